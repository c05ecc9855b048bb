"""Computer players.

`view` is the only module here that reads a `Game`. The rest think from one seat's `View`, so they
cannot cheat. What is particular to a role is in `roles`: see `tactics`.
"""

from collections.abc import Collection, Sequence

from game.computer import roles, speech
from game.computer.counsel import Counsel, advise
from game.computer.mind import Mind
from game.computer.players import sensible
from game.computer.view import Recollection, View, view_from, view_of
from game.mechanics.statements import standing
from game.model.inputs import Claim, Input
from game.model.notices import Notice
from game.model.state import Game
from game.views import public_view, seat_view

__all__ = [
    "Counsel",
    "Recollection",
    "confer",
    "moves",
    "next_utterance",
    "roles",
    "sensible",
    "view_from",
    "view_of",
]


def moves(
    game: Game, seat: int, history: Sequence[Notice], humans: Collection[int] = ()
) -> list[Input]:
    """What this seat wants to add or change now, to be applied in order.

    `history` is all of the game's notices so far. Call again after applying the moves, as an
    answer can bring a follow-up question, and whenever the seat has heard something new.
    """
    views = _views(game, [seat], history, humans)
    return sensible(views[0]) if views else []


def next_utterance(game: Game, history: Sequence[Notice], humans: Collection[int]) -> list[Claim]:
    """The one thing that the computers have most cause to say now. Apply it, and ask again."""
    seats = [seat for seat in game.seats if seat not in humans]
    minds = [Mind(view) for view in _views(game, seats, history, humans) if view.may_speak]
    return next(filter(None, map(speech.claims, minds)), [])


def confer(
    game: Game, seat: int, history: Sequence[Notice], humans: Collection[int], proposed: int = 0
) -> Counsel | None:
    """What this seat tells its pack or its lover in private, of a proposal or for want of one."""
    views = _views(game, [seat], history, humans)
    return advise(Mind(views[0]), proposed) if views else None


def _views(
    game: Game, seats: Sequence[int], history: Sequence[Notice], humans: Collection[int]
) -> list[View]:
    recollection = Recollection(game)
    recollection.hear(standing(history))
    public = public_view(game)
    recollection.look_round(public.living)
    views = (view_from(public, seat_view(game, seat), recollection, humans) for seat in seats)
    return [view for view in views if view]
