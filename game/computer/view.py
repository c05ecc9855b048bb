"""All that one seat may know: public facts, its own questions, and the notices that reach it."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from hashlib import blake2b

import msgspec

from game.computer.debate import Debate
from game.computer.record import Record
from game.computer.secrets import Secrets
from game.model.house_rules import HouseRules
from game.model.notices import EVERYONE, Notice, Vote
from game.model.questions import Picks, Question
from game.model.state import Game
from game.views import PublicView, SeatView, knowledge


def _key(game: Game, owner: int | str) -> bytes:
    """One-way, so that a player's dice tell nothing of the deal or of anyone else's dice."""
    return blake2b(f"{game.chance.seed}/computer/{owner}".encode(), digest_size=16).digest()


class Recollection:
    """Notices, digested by audience. It can be kept and fed as a game goes on."""

    def __init__(self, game: Game) -> None:
        costumes = {number: seat.costume for number, seat in game.seats.items()}
        self.debate = Debate()
        self.record = Record(costumes, sorted(game.lineup), game.rules, self.debate.conduct)
        self.secrets: defaultdict[int, Secrets] = defaultdict(Secrets)
        self._keys = {seat: _key(game, seat) for seat in game.seats}
        self._pack_key = _key(game, "pack")

    def hear(self, notices: Iterable[Notice]) -> None:
        for notice in notices:
            if notice.to == EVERYONE:
                self.record.read(notice)
                self.debate.read(notice)
            else:
                for seat in notice.to:
                    self.secrets[seat].read(notice, self.record)

    def look_round(self, living: Iterable[int]) -> None:
        """A history with a gap in it makes for worse moves, but must not make for illegal ones."""
        self.record.living = list(living)

    def keys(self, seat: int) -> tuple[bytes, bytes]:
        """What seeds this seat's own dice, and those that it shares. Only the pack shares any."""
        own = self._keys[seat]
        return own, self._pack_key if self.secrets[seat].in_pack else own


class View(msgspec.Struct, frozen=True):
    seat: int
    record: Record
    debate: Debate
    secrets: Secrets
    rules: HouseRules
    humans: Collection[int]
    # The living who take no part in the day.
    away: Collection[int]
    phase: int
    # Whom the phase concerns, such as the accused.
    whom: Picks
    questions: list[Question]
    # Votes that the table has seen cast in this ballot, and that can no longer change.
    votes_cast: list[Vote]
    # A person may speak whenever they have the word. A computer argues only if the table debates.
    has_the_word: bool
    may_speak: bool
    keys: tuple[bytes, bytes] = (b"", b"")
    # Other players' open questions whose answers this seat sees.
    team_answers: Sequence[Question] = ()

    def dice(self, topic: str, *, shared: bool = False) -> bytes:
        """Random bytes, one for each seat, that stay the same all round.

        They make a player repeatable without a memory. Shared dice fall alike for the whole pack.
        """
        return blake2b(self.keys[shared] + f"{self.record.round}/{topic}".encode()).digest()

    def happens(self, topic: str, chance: float, *, shared: bool = False) -> bool:
        return self.dice(topic, shared=shared)[0] < chance * 256


def view_from(
    public: PublicView, own: SeatView, recollection: Recollection, humans: Collection[int] = ()
) -> View | None:
    """A computer player's view, from what a person in its seat is shown."""
    phase = public.phase
    if phase is None or public.outcome:
        return None
    changeable = {question.seat for question in phase.questions if question.answer is not None}
    return View(
        own.seat,
        recollection.record,
        recollection.debate,
        recollection.secrets[own.seat],
        public.rules,
        humans,
        public.away,
        phase.id,
        phase.whom,
        own.questions,
        [vote for vote in public.open_votes if vote.voter not in changeable],
        own.may_speak,
        own.may_speak and (phase.talk or bool(phase.floor)),
        recollection.keys(own.seat),
        own.team_answers,
    )


def view_of(
    game: Game, seat: int, recollection: Recollection, humans: Collection[int] = ()
) -> View | None:
    """What `view_from` gives, without building the parts that only a page needs.

    `None` while no phase is open.
    """
    phase = game.phase
    if phase is None or phase.ended or game.outcome:
        return None
    questions, has_the_word = phase.asked_of(seat), knowledge.has_the_word(game, seat)
    return View(
        seat,
        recollection.record,
        recollection.debate,
        recollection.secrets[seat],
        game.rules,
        humans,
        game.away,
        phase.id,
        phase.whom,
        questions,
        game.today.votes,
        has_the_word,
        has_the_word and phase.may_speak(seat),
        recollection.keys(seat),
        knowledge.team_answers(game, seat) if phase.kind == "night" else [],
    )
