"""All that one seat may know: public facts, its own questions, and the notices that reach it."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from hashlib import blake2b

import msgspec

from game.computer.record import Record
from game.computer.secrets import Secrets
from game.house_rules import HouseRules
from game.knowledge import has_the_word
from game.notices import EVERYONE, Notice, Vote
from game.questions import Picks, Question
from game.state import Game


class Recollection:
    """Notices, digested by audience. It can be kept and fed as a game goes on."""

    def __init__(self, game: Game) -> None:
        costumes = {number: seat.costume for number, seat in game.seats.items()}
        self.record = Record(costumes, game.lineup)
        self.secrets: defaultdict[int, Secrets] = defaultdict(Secrets)

    def hear(self, notices: Iterable[Notice]) -> None:
        for notice in notices:
            if notice.to == EVERYONE:
                self.record.read(notice)
            else:
                for seat in notice.to:
                    self.secrets[seat].read(notice, self.record)


class View(msgspec.Struct, frozen=True):
    seat: int
    record: Record
    secrets: Secrets
    rules: HouseRules
    humans: Collection[int]
    phase: int
    # Whom the phase concerns, such as the accused.
    whom: Picks
    questions: list[Question]
    # Final votes that the table has seen cast in this ballot.
    votes_cast: list[Vote]
    may_speak: bool

    def dice(self, topic: str, *, shared: bool = False) -> bytes:
        """Random bytes, one for each seat, that stay the same all round.

        They make a player repeatable without a memory. Shared dice fall alike for every seat.
        """
        thrower = 0 if shared else self.seat
        return blake2b(
            f"{self.record.seed}/{self.record.round}/{thrower}/{topic}".encode()
        ).digest()

    def happens(self, topic: str, chance: float, *, shared: bool = False) -> bool:
        return self.dice(topic, shared=shared)[0] < chance * 256


def view_of(
    game: Game, seat: int, recollection: Recollection, humans: Collection[int] = ()
) -> View | None:
    """`None` while no phase is open."""
    phase = game.phase
    if phase is None or phase.ended or game.outcome:
        return None
    return View(
        seat,
        recollection.record,
        recollection.secrets[seat],
        game.rules,
        humans,
        phase.id,
        phase.whom,
        phase.asked_of(seat),
        game.today.votes,
        has_the_word(game, seat),
    )
