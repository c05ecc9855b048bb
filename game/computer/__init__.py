"""Computer players.

`view` is the only module here that reads a `Game`. The rest think from one seat's `View`, so they
cannot cheat. What is particular to a role is in `roles`: see `tactics`.
"""

from collections.abc import Collection, Sequence

from game.computer import floor, roles
from game.computer.counsel import Counsel, advise
from game.computer.mind import Mind
from game.computer.players import sensible
from game.computer.view import Recollection, View, view_from, view_of
from game.mechanics.statements import notice_of, standing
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
    views = _views(game, [seat], _recollect(game, history), humans)
    return sensible(views[0]) if views else []


def next_utterance(game: Game, history: Sequence[Notice], humans: Collection[int]) -> list[Claim]:
    """The one thing that the computers have most cause to say now. Apply it, and ask again."""
    recollection = _recollect(game, history)
    views = _views(game, [seat for seat in game.seats if seat not in humans], recollection, humans)
    first = floor.most_pressing([Mind(view) for view in views])
    if first is None or first.urgency != floor.Urgency.BRIEF:
        return first.claims if first else []
    # Those who share a line each hear the ones before, or they would all think again after it.
    chorus = []
    for view in views:
        for claim in floor.in_brief(Mind(view)):
            recollection.hear([notice_of(game, claim)])
            chorus.append(claim)
    return chorus


def confer(
    game: Game, seat: int, history: Sequence[Notice], humans: Collection[int], proposed: int = 0
) -> Counsel | None:
    """What this seat tells its pack or its lover in private, of a proposal or for want of one."""
    views = _views(game, [seat], _recollect(game, history), humans)
    return advise(Mind(views[0]), proposed) if views else None


def _recollect(game: Game, history: Sequence[Notice]) -> Recollection:
    recollection = Recollection(game)
    recollection.hear(standing(history))
    recollection.look_round(public_view(game).living)
    return recollection


def _views(
    game: Game, seats: Sequence[int], recollection: Recollection, humans: Collection[int]
) -> list[View]:
    public = public_view(game)
    views = (view_from(public, seat_view(game, seat), recollection, humans) for seat in seats)
    return [view for view in views if view]
