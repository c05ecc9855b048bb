"""Erasing a person from a game, whose every feature may have kept something of theirs."""

from dataclasses import dataclass

from tgbot.session.computers import names
from tgbot.session.core.session import Command, Session
from tgbot.session.core.table import Player
from tgbot.session.hosting.authority import Requests
from tgbot.session.seating.absence import Seating
from tgbot.session.seating.seats import replace, unseat
from tgbot.session.talk.guesses import Guesses
from tgbot.session.talk.side_talk import Graveyard

# A user id that is no person's, and no computer player's either.
NOBODY, NAMELESS = 0, "👤"


@dataclass(frozen=True)
class Forget(Command):
    """Nothing of theirs may stay in the game, so a computer takes their seat at once."""

    user_id: int

    def run(self, session: Session) -> None:
        table, user_id = session.table, self.user_id
        seat = table.seat_of(user_id)
        Guesses.of(table).by_user.pop(user_id, None)
        Graveyard.of(table).held = [
            held for held in Graveyard.of(table).held if held.line.seat != seat
        ]
        Requests.of(table).asking = {
            request: others
            for request, asking in Requests.of(table).asking.items()
            if str(user_id) not in request.split()
            if (others := [user for user in asking if user != user_id])
        }
        if seat and session.dealt:
            # The seat is never empty, so no window closes for want of its answer.
            replace(session, seat, names.recruit(table))
        elif seat or table.host_id == user_id:
            unseat(session, user_id)
        quitters = Seating.of(table).quitters
        quitters |= {seat: 0 for seat, quitter in quitters.items() if quitter == user_id}


@dataclass(frozen=True)
class ForgetInHistory(Command):
    """A game that was played out stays whole for the others, with nobody's name on that seat."""

    user_id: int

    def run(self, session: Session) -> None:
        table = session.table
        table.parts, table.window_parts = {}, {}
        if seat := table.seat_of(self.user_id):
            table.players[seat - 1] = Player(NOBODY, NAMELESS)
        if table.host_id == self.user_id:
            table.host_id, table.host_name = None, ""
