"""`/plan` and `/away`: fitting a game around people's days."""

import re

from tgbot.chat.core import menus
from tgbot.chat.core.call import Call
from tgbot.chat.core.outdated import Menu
from tgbot.chat.core.own_games import each_own_game
from tgbot.chat.core.pages.buttons import CLEAR, CONFIRM, PASS, Page
from tgbot.chat.plans import pages
from tgbot.chat.plans.alerts import offer_plan
from tgbot.errors import Duration, Refusal
from tgbot.language.parsing import Unreadable
from tgbot.language.parsing.folding import fold
from tgbot.language.parsing.times import means_off, parse_duration, parse_times_of_day
from tgbot.repository.games import LoadedGame
from tgbot.session.core.hours import next_time
from tgbot.session.core.pace import HOUR
from tgbot.session.plans.planning import SetPlan, Toggle
from tgbot.session.timing.rest import StepAway
from tgbot.wording.plans import answer

_LONGEST_AWAY = 24 * HOUR
_UNTIL = re.compile(r"^(?:until |till |til |to |for |直?到)", re.IGNORECASE)
# `2h` and `1h30` are also times of day, but here only after "until".
_HOURS = re.compile(r"(?:for )?[0-9]+ ?h")


async def show(call: Call) -> None:
    async def send(game: LoadedGame) -> None:
        offer_plan(call.output(game), call.own(game).seat, None)

    await each_own_game(call, send)


async def _turn_to(call: Call, game: LoadedGame, focus: str = "", *, veil: bool = False) -> None:
    if game.session.is_open:
        page = pages.page(call.scene(game), call.lang, call.own(game), veil=veil, focus=focus)
        await menus.turn_to(call, game, Menu.PLAN, page)


def _toggle(call: Call, game: LoadedGame, verb: str) -> None:
    if all(offer.verb != verb for offer in call.own(game).plans):
        raise Refusal("no_such_order")
    if call.value(2) == CLEAR:
        game.run(SetPlan(call.user_id, verb, None))
    elif call.value(2) != CONFIRM:
        game.run(Toggle(call.user_id, verb, None if call.value(2) == PASS else call.number(2)))
    for offer in call.own(game).plans if game.session.is_open else ():
        if offer.verb == verb and offer.answer is None:
            call.toast(call.lang("orders.cleared"))
        elif offer.verb == verb:
            call.toast(call.lang("plan.saved", ranking=answer(call.scene(game), call.lang, offer)))


async def press(call: Call) -> None:
    """On one of the two columns. With no more than the game named, it opens the page."""
    async with call.game(call.number(0)) as game:
        own = call.own(game)
        columns = dict(zip(pages.COLUMNS, pages.columns(call.scene(game), own), strict=False))
        hides = call.values[1:] == [pages.HIDE]
        if call.values[1:] == [CLEAR]:
            for offer in own.plans:
                game.run(SetPlan(call.user_id, offer.verb, None))
            call.toast(call.lang("plan.cleared"))
        elif call.values[1:] and not hides:
            if call.value(1) not in columns:
                raise Refusal("unknown_button")
            _toggle(call, game, columns[call.value(1)].verb)
        await _turn_to(call, game, veil=hides)


async def press_on_list(call: Call) -> None:
    async with call.game(call.number(0)) as game:
        _toggle(call, game, call.value(1))
        await _turn_to(call, game, call.value(1) if call.values[3:] == [pages.FOCUSED] else "")


async def focus(call: Call) -> None:
    async with call.game(call.number(0)) as game:
        if call.value(1) not in ("", *(offer.verb for offer in call.own(game).plans)):
            raise Refusal("no_such_order")
        await _turn_to(call, game, call.value(1))


async def away(call: Call) -> None:
    """`/away 17:00`, `/away 2h` or `/away off`, for every slow game that the caller is in."""
    if not call.text:
        raise Refusal("away_usage")
    until = None if means_off(call.text) else _read_return(call)

    async def step_away(game: LoadedGame) -> None:
        table, lang = game.session.table, call.lang
        try:
            game.run(StepAway(call.user_id, until))
        except Refusal as refusal:
            await call.refuse(refusal)
            return
        if until is None:
            call.send(Page(lang("away.back", title=table.title)))
            return
        key = "away.set" if table.preferences.fair_windows else "away.set.unwaited"
        said = lang(key, time=lang.moment(until, call.person.zone or "UTC", with_day=True))
        if (own := call.own(game)).plans:
            offer_plan(call.output(game), own.seat, said)
        else:
            call.send(Page(said))

    await each_own_game(call, step_away)


def _read_return(call: Call) -> float:
    text = _UNTIL.sub("", call.text).strip()
    if _HOURS.match(fold(call.text)):
        return _return_after(call, text)
    try:
        readings = parse_times_of_day(text)
    except Unreadable:
        return _return_after(call, text)
    if call.person.zone is None:
        raise Refusal("away_needs_zone")
    return min(next_time(call.person.zone, at, call.work.now) for at in readings)


def _return_after(call: Call, duration: str) -> float:
    try:
        seconds = parse_duration(duration)
    except Unreadable:
        raise Refusal("away_usage") from None
    if not 0 < seconds <= _LONGEST_AWAY:
        raise Refusal("away_range", most=Duration(_LONGEST_AWAY))
    return call.work.now + seconds
