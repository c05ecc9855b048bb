"""A plan in words."""

from collections.abc import Sequence

from markupsafe import Markup

from game.model.questions import ANYONE, Question
from game.views import SeatView
from tgbot.language.language import Language
from tgbot.wording import answers
from tgbot.wording.scene import Scene

# A longer list gives only the seats' numbers, so that the largest table's page fits one message.
_MOST_NAMES = 6


def question_key(lang: Language, scene: Scene, offer: Question) -> str:
    """A night's question needs no text of its own to be planned."""
    return lang.first_of(f"plan.ask.{offer.verb}", answers.question_key(offer, scene.phase))


def question(scene: Scene, lang: Language, offer: Question) -> Markup:
    return lang(question_key(lang, scene, offer), offer.ranked or offer.most)


def title(scene: Scene, lang: Language, own: SeatView, offer: Question) -> Markup:
    """A plan leaves alone what has been answered by hand, and is then for the next time."""
    by_hand = (q for q in own.questions if q.answer is not None and not (q.planned or q.is_plan))
    asked = question(scene, lang, offer)
    is_next = any(other.verb == offer.verb for other in by_hand)
    return lang("screen.next_time", question=asked) if is_next else asked


def answer(scene: Scene, lang: Language, offer: Question) -> Markup:
    if offer.answer is None and offer.usual is not None and scene.game.slow:
        usual = answers.answer_in_words(scene, lang, offer, offer.usual)
        return lang("plan.usual", choice=usual)
    if offer.answer is None:
        return lang("plan.undecided")
    if len(offer.answer) > _MOST_NAMES and not offer.words and ANYONE not in offer.answer:
        return Markup(" › " if offer.ranked else ", ").join(map(str, offer.answer))
    if offer.ranked and offer.answer:
        return Markup(" › ").join(scene.name(lang, seat) for seat in offer.answer)
    return answers.answer_in_words(scene, lang, offer, offer.answer)


def status(scene: Scene, lang: Language, offers: Sequence[Question]) -> Markup | None:
    """It promises that no turn is lost only once everything is decided."""
    left = sum(offer.needed and offer.answer is None for offer in offers)
    if not scene.game.slow:
        return None
    return lang("plan.left", left) if left else lang("plan.whole")
