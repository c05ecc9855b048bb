"""Answers in words."""

from markupsafe import Markup

from game.questions import ANYONE, Picks, Question
from tgbot.i18n.language import Language, filled
from tgbot.session.answers import ReadyWithoutAnswer
from tgbot.wording.scene import Scene


def pass_key(lang: Language, verb: str) -> str:
    return lang.first_of(f"pass.{verb}", "pass")


def answer_in_words(scene: Scene, lang: Language, question: Question, picks: Picks) -> Markup:
    if not picks:
        return lang(pass_key(lang, question.verb))
    if question.words:
        return lang.join(lang(question.word(pick)) for pick in picks)
    return lang("anyone") if ANYONE in picks else scene.names(lang, picks)


def team_answer(scene: Scene, lang: Language, question: Question) -> Markup:
    picks = question.answer
    choice = "…" if picks is None else answer_in_words(scene, lang, question, picks)
    return filled("{} → {}", scene.name(lang, question.seat), choice)


def ready_warning(ready: ReadyWithoutAnswer) -> tuple[str, str]:
    """The keys of its two lines."""
    missing = "not_voted" if ready.public else "not_chosen"
    return missing, "ready.counted" if ready.counted else "ready.again"
