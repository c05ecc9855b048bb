"""Taking down what is no longer true: what passes with its phase, and menus, which outlast it.

A menu has one slot in a person's chat, and names the facts that it rests on. It goes when the game
changes one of them, or stops.
"""

from collections.abc import Callable, Iterable
from enum import StrEnum

from game import snapshot
from game.model.inputs import Plan
from game.model.state import Game
from game.views import knowledge
from tgbot.chat.core.changes import Changes
from tgbot.chat.core.output import Output, Passing
from tgbot.repository import people, slots


class Menu(StrEnum):
    """The values are the names of slots."""

    GUESS = "guess"
    SAY = "say"
    # Another player's question.
    ASKED = "asked"
    PLAN = "plan"
    # "Did you mean this move?"
    MOVE = "move"


def _left_ahead(game: Game, seat: int) -> object:
    return seat in game.living, game.seats[seat].plan


def _asked(game: Game, seat: int) -> object:
    asked = game.phase.asked_of(seat) if game.phase else []
    return game.round, game.daylight, [question.verb for question in asked]


_RESTS_ON: dict[Menu, Callable[[Game, int], object]] = {
    Menu.GUESS: lambda game, seat: seat in game.living,
    Menu.SAY: lambda game, seat: (knowledge.has_the_word(game, seat), game.daylight),
    Menu.ASKED: lambda game, seat: (game.round, seat in game.living),
    Menu.PLAN: _left_ahead,
    Menu.MOVE: _asked,
}


async def take_down(out: Output, changes: Changes) -> None:
    if changes.closed:
        _take_down_passing(out)
    await _take_down_menus(out, changes)


def _take_down_passing(out: Output) -> None:
    for slot in Passing.of(out.chat).slots:
        out.take_down(slot)
    Passing.of(out.chat).slots = []
    for seat, person in out.session.playing.items():
        passing = Passing.of(out.chat.seat(seat))
        for slot in passing.slots:
            out.withdraw(person, slot)
        passing.slots = []


async def _take_down_menus(out: Output, changes: Changes) -> None:
    is_open = out.session.is_open
    outdated = _outdated(out, changes) if is_open else set()
    if is_open and not outdated:
        return
    menus = {out.slot(menu): menu for menu in Menu}
    shown = {(user, menus[slot]) for user, slot in await slots.shown(out.session.id, list(menus))}
    closing = shown & outdated if is_open else shown
    owners = await people.load({user for user, _ in closing})
    for user, menu in sorted(closing):
        if user in owners:
            out.withdraw(owners[user], menu)


def _outdated(out: Output, changes: Changes) -> set[tuple[int, Menu]]:
    """By user, whether or not they have the menu on their screen."""
    session, stored = out.session, out.game.row.snapshot
    # Whoever has just changed a plan is looking at its new page.
    editing = {e.input.seat for e in session.journal if isinstance(e.input, Plan)}
    seats = session.playing.keys() & set(_touched(out, changes)) - editing
    if not seats or stored is None:
        return set()
    # The game is saved after its listeners, so its row still has it as it was.
    before = snapshot.loads(stored)
    return {
        (session.playing[seat].id, menu)
        for seat in seats
        for menu, facts in _RESTS_ON.items()
        if facts(before, seat) != facts(session.game, seat)
    }


def _touched(out: Output, changes: Changes) -> Iterable[int]:
    if changes.closed or any(notice.kind.startswith("died") for notice in changes.notices):
        return out.session.game.seats
    # A vote by hand does away with the plan for it.
    return out.game.had_plans.intersection(answer.question.seat for answer in changes.answers)
