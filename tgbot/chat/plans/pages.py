"""The one page on which a player plans. It is also the message before bedtime."""

from collections.abc import Sequence

from markupsafe import Markup

from game.model.questions import ANYONE, Picks, Purpose, Question
from game.views import SeatView
from tgbot.chat.core.pages import app_links
from tgbot.chat.core.pages.buttons import (
    CLEAR,
    MOST_BUTTONS,
    PASS,
    Action,
    Page,
    Rows,
    grid,
    press,
    ticked,
)
from tgbot.chat.core.pages.paging import covered
from tgbot.chat.questions.pages import prompt
from tgbot.language.language import Language, filled, lines, paragraphs
from tgbot.platform.delivery.message import Button
from tgbot.wording import plans
from tgbot.wording.answers import pass_key
from tgbot.wording.scene import Scene

# These buttons are on the cover, so they name their column and not their verb, which is the role.
COLUMNS = ("night", "vote")
# Ends the data of a button on a list that has taken the page.
FOCUSED = "f"
HIDE = "hide"
_RANKS = "①②③④⑤⑥⑦⑧⑨⑩"


def columns(scene: Scene, own: SeatView) -> list[Question]:
    return own.plans[: len(COLUMNS)] if scene.game.slow else []


def page(
    scene: Scene,
    lang: Language,
    own: SeatView,
    intro: Markup | None = None,
    *,
    veil: bool,
    focus: str = "",
) -> Page:
    """Until its owner taps it, it looks alike for every role. Then the rest appears below.

    A table may be too large for every list to fit. The one in `focus` then takes the page.
    """
    lang, shared = scene.speaking(lang), columns(scene, own)
    opening = lines(prompt.header(scene, lang, "📝"), intro)
    opening = lines(opening, lang("plan.how" if shared else "plan.how.live"))
    status = plans.status(scene, lang, own.plans) if own.plans else lang("plan.nothing")
    secret = paragraphs(*(_entry(scene, lang, own, offer) for offer in own.plans), status)
    others = own.plans[len(shared) :]
    # Everybody has an election or nobody, so it can be on the cover too.
    elections = [offer for offer in others if offer.purpose == Purpose.ELECT]
    rows = _columns(scene, lang, own.seat, shared)
    rows += _lists(scene, lang, elections, rows)
    rows.append(_foot_of_cover(scene, lang, veil=veil))
    if focused := [offer for offer in others if offer.verb == focus]:
        back = press(lang.label("button.back"), Action.PLAN, scene.id)
        rows = [*_list(scene, lang, focused[0], focus), [back]]
    elif not veil:
        rows += _lists(scene, lang, [offer for offer in others if offer not in elections], rows)
    text = covered(lang, opening, secret) if veil else paragraphs(opening, secret)
    return Page(text, rows + app_links.to_own_seat(scene, lang))


def _foot_of_cover(scene: Scene, lang: Language, *, veil: bool) -> list[Button]:
    """It keeps its place, so that a second tap on Open cannot land on something else."""
    clear = press(lang.label("button.clear_plan"), Action.PLAN, scene.id, CLEAR)
    if veil:
        return [clear, press(lang.label("button.open"), Action.PLAN, scene.id)]
    return [clear, press(lang.label("button.hide"), Action.PLAN, scene.id, HIDE)]


def summary(scene: Scene, lang: Language, own: SeatView) -> Markup | None:
    left = [_entry(scene, lang, own, offer) for offer in own.plans if offer.answer is not None]
    return lines(lang("plan.standing"), *left) if left else None


def _entry(scene: Scene, lang: Language, own: SeatView, offer: Question) -> Markup:
    title = plans.title(scene, lang, own, offer)
    return filled("{}\n→ {}", title, plans.answer(scene, lang, offer))


def _marked(label: str, option: int | None, offer: Question) -> str:
    chosen: Picks | None = offer.answer
    if option is None or not chosen or option not in chosen:
        return ticked(label, option is None and chosen == ())
    rank = _RANKS[chosen.index(option) :][:1] if offer.ranked else ""
    return f"{rank or '✅'} {label}"


def _columns(scene: Scene, lang: Language, seat: int, offers: Sequence[Question]) -> Rows:
    def button(column: int, option: int | None) -> Button:
        label = scene.tag(option, 12) if option else lang.label(("pass", "pass.vote")[column])
        label = f"{'🌙🗳'[column]} {_marked(label, option, offers[column])}"
        return press(label, Action.PLAN, scene.id, COLUMNS[column], option or PASS)

    if not offers:
        return []
    others = ([button(0, other), button(1, other)] for other in scene.game.others(seat))
    return [*others, [button(0, seat)], [button(0, None), button(1, None)]]


def _lists(scene: Scene, lang: Language, offers: Sequence[Question], above: Rows) -> Rows:
    rows: Rows = []
    for offer in offers:
        block = _list(scene, lang, offer)
        if sum(map(len, (*above, *rows, *block))) > MOST_BUTTONS:
            title = lang.label(plans.question_key(lang, scene, offer), offer.ranked or offer.most)
            block = [[press(title, Action.ORDER_FORM, scene.id, offer.verb)]]
        rows += block
    return rows


def _list(scene: Scene, lang: Language, offer: Question, focus: str = "") -> Rows:
    """Each button bears its question's emoji, which tells one list from the next."""
    icon = plans.question(scene, lang, offer).split()[0]

    def name(option: int) -> str:
        if offer.words:
            return lang.label(offer.word(option))
        return lang.label("anyone") if option == ANYONE else scene.tag(option, 8)

    def button(label: str, option: int | None) -> Button:
        values = offer.verb, PASS if option is None else option, *[FOCUSED] * bool(focus)
        return press(f"{icon} {_marked(label, option, offer)}", Action.ORDER, scene.id, *values)

    buttons = [button(name(option), option) for option in offer.legal]
    buttons += [button(lang.label(pass_key(lang, offer.verb)), None)] * offer.may_pass
    return grid(buttons, 2 if offer.words else 3)
