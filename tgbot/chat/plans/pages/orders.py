"""The pages of `/orders`."""

from markupsafe import Markup

from game.model.questions import Picks, Question
from game.views import SeatView
from tgbot.chat.core.pages.buttons import CLEAR, PASS, Action, Page, Rows, grid, press, ticked
from tgbot.chat.questions.pages import prompt
from tgbot.chat.questions.pages.keyboards import option_rows
from tgbot.language.language import Language, Languages, filled, lines, paragraphs
from tgbot.platform.delivery.message import Button
from tgbot.wording.answers import answer_in_words, pass_key
from tgbot.wording.scene import Scene

_RANKS = "①②③④⑤⑥⑦⑧⑨⑩"


def listed(own: SeatView) -> list[Question]:
    """The orders, and the plans that have no column on the plan's page."""
    return [*own.offers, *own.plans[2:]]


def ranked(label: str, option: int, ranking: Picks | None) -> str:
    if not ranking or option not in ranking:
        return label
    return f"{_RANKS[ranking.index(option) :][:1] or '✅'} {label}"


def in_words(scene: Scene, lang: Language, offer: Question) -> Markup:
    if offer.answer is None:
        return lang("orders.none")
    if offer.ranked and offer.answer:
        return Markup(" › ").join(scene.name(lang, seat) for seat in offer.answer)
    return answer_in_words(scene, lang, offer, offer.answer)


def _title(lang: Language, offer: Question) -> str:
    """A night's question needs no text of its own to be planned."""
    return lang.first_of(f"order.{offer.verb}", f"ask.{offer.verb}")


def standing(scene: Scene, lang: Language, offer: Question) -> Markup:
    title, value = _title(lang, offer), in_words(scene, lang, offer)
    if title.startswith("order."):
        return lang("pair", name=lang(title), value=value)
    return filled("{} → {}", lang(title, offer.ranked or 1), value)


def summary(scene: Scene, lang: Language, own: SeatView) -> Markup | None:
    """Every order and plan that stands."""
    left = [offer for offer in (*own.plans, *own.offers) if offer.answer is not None]
    entries = (standing(scene, lang, offer) for offer in left)
    return lines(lang("orders.standing"), *entries) if left else None


def plan_row(scene: Scene, lang: Language, own: SeatView) -> Rows:
    return [[press(lang.label("button.plan"), Action.PLAN, scene.id)]] if own.plans else []


def overview(scene: Scene, lang: Language, own: SeatView) -> Page:
    offers = listed(own)
    nothing = "orders.only_plan" if own.plans else "orders.nothing"
    text = paragraphs(
        prompt.header(scene, lang, "📌"),
        lang("orders.intro" if offers else nothing),
        lines(*(standing(scene, lang, offer) for offer in offers)),
    )
    buttons = [
        [press(lang.label(_title(lang, offer)), Action.ORDER_FORM, scene.id, offer.verb)]
        for offer in offers
    ]
    return Page(text, buttons + plan_row(scene, lang, own))


def form(scene: Scene, lang: Language, offer: Question, chosen: Picks | None) -> Page:
    verb = offer.verb

    def make(label: str, option: object) -> Button:
        return press(label, Action.ORDER, scene.id, verb, option)

    if offer.ranked:
        buttons = grid([make(ranked(scene.tag(o, 16), o, chosen), o) for o in offer.legal], 2)
        if offer.may_pass:
            buttons.append([make(ticked(lang.label(pass_key(lang, verb)), chosen == ()), PASS)])
    else:
        buttons = option_rows(scene, Languages(lang), offer, offer.legal, make, chosen)
    back = press(lang.label("button.back"), Action.ORDER_FORM, scene.id, "")
    buttons.append([make(lang.label("button.no_order"), CLEAR), back])
    how = lang(lang.first_of(f"order.{verb}.how", f"ask.{verb}"), offer.ranked or offer.most)
    text = paragraphs(
        prompt.header(scene, lang, "📌"),
        lines(how, lang("plan.rank") if offer.ranked else None),
        filled("→ {}", in_words(scene, lang, offer)),
    )
    return Page(text, buttons)
