"""One guess a round at a wolf, for the dead and for onlookers. Nobody is told until the end."""

from dataclasses import dataclass
from typing import NamedTuple

import msgspec

from game.model.state import WOLVES
from game.views.knowledge import works_for
from tgbot.errors import Refusal
from tgbot.session.core.events import Event
from tgbot.session.core.parts import Part
from tgbot.session.core.session import Command, Session
from tgbot.session.seating.seats import knows_secrets

MAX_GUESSERS = 100


class Guess(msgspec.Struct, frozen=True, array_like=True):
    seat: int
    # None if the guesser knew the wolves, so that it scores nothing.
    right: bool | None


class Guesses(Part):
    key = "guesses"

    # By user, and then by round.
    by_user: dict[int, dict[int, Guess]] = msgspec.field(default_factory=dict)


class Score(NamedTuple):
    user_id: int
    right: int
    guessed: int


@dataclass(frozen=True)
class GuessesScored(Event):
    # The best first.
    scores: list[Score]


def check_may_guess(session: Session, user_id: int) -> None:
    if session.dealt is None or session.game.round == 0:
        raise Refusal("not_begun")
    if session.table.seat_of(user_id) in session.game.living:
        raise Refusal("guess_alive")


def guess_of(session: Session, user_id: int) -> int | None:
    guess = Guesses.of(session.table).by_user.get(user_id, {}).get(session.game.round)
    return guess.seat if guess else None


def _knows_the_wolves(session: Session, user_id: int) -> bool:
    game, seat = session.game, session.table.seat_of(user_id)
    if seat is None:
        # Whoever gave up a seat may have been one of them.
        return knows_secrets(session, user_id)
    return game.is_wolf(seat) or works_for(game, seat) == WOLVES


@dataclass(frozen=True)
class GuessWolf(Command):
    user_id: int
    seat: int

    def run(self, session: Session) -> None:
        check_may_guess(session, self.user_id)
        game, guesses = session.game, Guesses.of(session.table).by_user
        if guess_of(session, self.user_id):
            raise Refusal("guess_made")
        if self.seat not in game.living:
            raise Refusal("not_an_option")
        if self.user_id not in guesses and len(guesses) >= MAX_GUESSERS:
            raise Refusal("too_many_guessers", MAX_GUESSERS)
        right = None if _knows_the_wolves(session, self.user_id) else game.is_wolf(self.seat)
        guesses.setdefault(self.user_id, {})[game.round] = Guess(self.seat, right)


def score_guesses(session: Session) -> None:
    """Once the game is closed. The table keeps no onlooker's id after that."""
    guesses, Guesses.of(session.table).by_user = Guesses.of(session.table).by_user, {}
    scores = [
        Score(user_id, sum(marks), len(marks))
        for user_id, by_round in guesses.items()
        if (marks := [guess.right for guess in by_round.values() if guess.right is not None])
    ]
    if scores:
        session.emit(GuessesScored(sorted(scores, key=lambda s: (-s.right, s.guessed))))
