"""What a player may do in private while the table talks, such as confess or duel.

Everyone alive gets the same invitation, so that getting it shows no role. Its buttons name no
phase, because they have to last through a day of speeches.
"""

from markupsafe import Markup

from game.model.questions import Picks, Question
from game.views import SeatView
from tgbot.chat.core.pages.buttons import Action, Page, Rows, press
from tgbot.chat.questions.pages.keyboards import OPEN, offer_rows
from tgbot.chat.questions.pages.prompt import header, questions_text
from tgbot.language.language import Language, lines, paragraphs
from tgbot.platform.delivery.message import Button
from tgbot.wording.answers import answer_in_words
from tgbot.wording.scene import Scene


def _opener(scene: Scene, label: str) -> Button:
    return press(label, Action.OFFER, scene.id, OPEN, 0)


def _page(scene: Scene, lang: Language, text: Markup, buttons: Rows) -> Page:
    return Page(paragraphs(header(scene, lang, "☀️"), text), buttons)


def invitation(scene: Scene, lang: Language) -> Page:
    return _page(scene, lang, lang("offers.intro"), [[_opener(scene, lang.label("button.open"))]])


def opened(scene: Scene, lang: Language, own: SeatView) -> Page:
    offers = [question for question in own.questions if question.offer]
    text = questions_text(scene, lang, own, offers) if offers else lang("offers.none")
    buttons = [row for question in offers for row in offer_rows(scene, lang, question)]
    return _page(scene, lang, text, [*buttons, [_opener(scene, lang.label("button.look_again"))]])


def are_you_sure(scene: Scene, lang: Language, question: Question, picks: Picks) -> Page:
    """The button names the day, so that it cannot be pressed by mistake on another."""
    choice = lang("your_choice", choice=answer_in_words(scene, lang, question, picks))
    values = scene.id, question.verb, scene.game.round, *picks
    sure = press(lang.label("button.sure"), Action.CONFIRM_ANSWER, *values, style="danger")
    text = lines(lang(f"sure.{question.verb}"), None if question.words else choice)
    return Page(text, [[sure, _opener(scene, lang.label("button.not_now"))]])


def taken_up(lang: Language) -> Page:
    return Page(lang("offers.done"))
