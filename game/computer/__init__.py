"""Computer players.

`view` is the only module here that reads a `Game`. The rest think from one seat's `View`, so they
cannot cheat. What is particular to a role is in that role's file: see `tactics`.
"""

from collections.abc import Collection, Sequence

from game.computer.players import sensible
from game.computer.view import Recollection, view_from, view_of
from game.model.inputs import Input
from game.model.notices import Notice
from game.model.state import Game
from game.views import public_view, seat_view

__all__ = ["Recollection", "moves", "sensible", "view_from", "view_of"]


def moves(
    game: Game, seat: int, history: Sequence[Notice], humans: Collection[int] = ()
) -> list[Input]:
    """What this seat wants to add or change now, to be applied in order.

    `history` is all of the game's notices so far. Call again after applying the moves, as an
    answer can bring a follow-up question, and whenever the seat has heard something new.
    """
    recollection = Recollection(game)
    recollection.hear(notice for notice in history if notice.reaches(seat))
    public = public_view(game)
    recollection.look_round(public.living)
    view = view_from(public, seat_view(game, seat), recollection, humans)
    return sensible(view) if view else []
