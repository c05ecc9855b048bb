"""What a finished game means for each person who played in it."""

from typing import NamedTuple

from game.model.state import VILLAGE, WOLVES
from tgbot.records.chronicle import Chronicle
from tgbot.session.core.table import Table
from tgbot.session.seating.absence import Seating


class Result(NamedTuple):
    user_id: int
    seat: int
    won: bool
    # The side that it is rated on, if it is.
    side: str | None
    # They gave the seat up, so its deeds are somebody else's.
    quit: bool = False


def side_of(chronicle: Chronicle, seat: int) -> str | None:
    """None for a loner or a mixed pair, and for everybody if one of those won."""
    winner = chronicle.outcome.side
    if winner not in (VILLAGE, WOLVES):
        return None
    if seat in chronicle.winners:
        return winner
    loser = WOLVES if winner == VILLAGE else VILLAGE
    plays_for = WOLVES if seat in chronicle.in_the_know else chronicle.game.camp(seat)
    return loser if plays_for == loser and chronicle.game.camp(seat) in (VILLAGE, WOLVES) else None


def results(table: Table, chronicle: Chronicle) -> list[Result]:
    """A substitute is rated only for a win, and whoever gave up a seat only for a loss."""
    found = []
    for seat, user_id in table.people.items():
        won, is_substitute = seat in chronicle.winners, seat in chronicle.substitutes
        side = side_of(chronicle, seat) if won or not is_substitute else None
        found.append(Result(user_id, seat, won, side))
    return found + [
        Result(user_id, seat, False, side_of(chronicle, seat), quit=True)
        for seat, user_id in Seating.of(table).quitters.items()
        if user_id and seat not in chronicle.winners and not table.seat_of(user_id)
    ]


def votes_of(chronicle: Chronicle, seat: int) -> dict[str, int]:
    if seat in chronicle.in_the_know:
        return {"votes": 0, "good_votes": 0}
    cast, good = chronicle.votes_cast(), chronicle.votes_against_wolves()
    return {"votes": cast[seat], "good_votes": good[seat]}
