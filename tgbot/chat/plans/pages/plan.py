"""The page of `/plan`, which is also the message before bedtime."""

from collections.abc import Sequence

from markupsafe import Markup

from game.model.questions import Question
from game.views import SeatView
from tgbot.chat.core.pages import app_links
from tgbot.chat.core.pages.buttons import CLEAR, PASS, Action, Page, Rows, press, ticked
from tgbot.chat.core.pages.paging import covered
from tgbot.chat.plans.pages import orders
from tgbot.chat.questions.pages import prompt
from tgbot.language.language import Language, filled, lines, paragraphs
from tgbot.platform.delivery.message import Button
from tgbot.wording.scene import Scene

# A button names its column and not its verb, which would be the role.
COLUMNS = ("night", "vote")
_ICONS = ("🌙", "🗳")


def page(scene: Scene, lang: Language, own: SeatView, intro: Markup | None, *, veil: bool) -> Page:
    """Two columns of players to rank. The buttons are the same whatever the role."""
    night, vote, *others = own.plans
    opening = lines(prompt.header(scene, lang, "📝"), intro, lang("plan.how"))
    secret = paragraphs(
        _ranking(scene, lang, night),
        _ranking(scene, lang, vote),
        lines(*(orders.standing(scene, lang, offer) for offer in (*others, *own.offers))),
    )
    text = covered(lang, opening, secret) if veil else paragraphs(opening, secret)
    return Page(
        text, _keyboard(scene, lang, own.seat, (night, vote)) + app_links.to_own_seat(scene, lang)
    )


def _ranking(scene: Scene, lang: Language, offer: Question) -> Markup:
    short = 0 < len(offer.answer or ()) <= offer.ranked < len(offer.legal)
    return lines(
        lang(lang.first_of(f"plan.ask.{offer.verb}", f"ask.{offer.verb}"), offer.ranked),
        filled("→ {}", orders.in_words(scene, lang, offer)),
        lang("plan.short") if short else None,
    )


def _keyboard(scene: Scene, lang: Language, seat: int, offers: Sequence[Question]) -> Rows:
    def button(column: int, option: int | None) -> Button:
        ranking, value = offers[column].answer, PASS if option is None else option
        if option is None:
            label = ticked(lang.label(("pass", "pass.vote")[column]), ranking == ())
        else:
            label = orders.ranked(scene.tag(option, 12), option, ranking)
        return press(f"{_ICONS[column]} {label}", Action.PLAN, scene.id, COLUMNS[column], value)

    return [
        *([button(0, other), button(1, other)] for other in scene.game.others(seat)),
        [button(0, seat)],
        [button(0, None), button(1, None)],
        [
            press(lang.label("button.more_orders"), Action.ORDER_FORM, scene.id, ""),
            press(lang.label("button.clear_plan"), Action.PLAN, scene.id, CLEAR),
        ],
    ]
