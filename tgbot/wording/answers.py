"""Answers in words."""

from markupsafe import Markup

from game.model.questions import ANYONE, Picks, Purpose, Question
from game.model.verbs import ELECT
from game.views import PublicPhase
from tgbot.language.language import Language, filled
from tgbot.session.answering.answers import ReadyWithoutAnswer
from tgbot.wording.scene import Scene


def pass_key(lang: Language, verb: str) -> str:
    return lang.first_of(f"pass.{verb}", "pass")


def question_key(question: Question, phase: PublicPhase | None) -> str:
    """An election names its office. Only the Sheriff's can share another phase."""
    if question.verb != ELECT:
        return f"plan.ask.{question.verb}" if question.is_plan else f"ask.{question.verb}"
    has_own_phase = phase is not None and phase.kind.startswith("elect_")
    return "ask." + (phase.kind.replace("_", ".") if phase and has_own_phase else "elect.sheriff")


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
    vote = "not_voted.elect" if ready.question.purpose == Purpose.ELECT else "not_voted"
    missing = vote if ready.question.public else "not_chosen"
    return missing, "ready.counted" if ready.counted else "ready.again"
