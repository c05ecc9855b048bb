"""What players say to the table. A session learns the kind of a message, never its text."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, get_args, get_type_hints

import msgspec

from game.mechanics.statements import Said, is_whole
from game.model.inputs import Claim, Spoke
from game.model.notices import Notice
from game.rules.rulebook import CARDS
from game.views import knowledge
from game.views.reasons import reasons
from tgbot.errors import Refusal
from tgbot.session.core.events import SpokeOutOfPlace, VoteForfeited
from tgbot.session.core.parts import Part
from tgbot.session.core.session import Command, Session

CLAIMS: tuple[Any, ...] = get_args(get_type_hints(Claim)["says"])
CLAIMS_A_DAY = 8
_LAST_WORDS_GRACE = 30


class Album(Part):
    """The latest in the group. Its parts count as one message."""

    key = "album"

    id: str = ""


class Statements(Part):
    """What a player has stated in one round: each one's kind, seat, and term or reason."""

    key = "statements"

    round: int = 0
    made: list[tuple[str, int, str]] = msgspec.field(default_factory=list)
    # How many were heard in their talk, and whether any came after the last that was made.
    heard: int = 0
    heard_since: bool = False

    @classmethod
    def today(cls, session: Session, seat: int) -> "Statements":
        part = cls.of(session.table.player(seat))
        if part.round != session.game.round:
            part.round, part.made, part.heard = session.game.round, [], 0
        return part


@dataclass(frozen=True)
class Speak(Command):
    user_id: int
    says_me_or_wolf: bool = False
    shows_face: bool = False
    edited: bool = False
    # A move, or a command's argument, is judged by its words but is no turn to speak.
    takes_turn: bool = True
    # The parts of one album count as one message.
    album: str = ""

    def run(self, session: Session) -> None:
        table, game = session.table, session.dealt
        seat = table.seat_of(self.user_id)
        # A room judges its own talk.
        if game is None or seat is None or table.tempo.in_room:
            return
        if why := knowledge.must_keep_quiet(game, seat):
            if not self._is_last_words(session, seat):
                session.emit(SpokeOutOfPlace(seat, why))
        elif seat in game.present and any(CARDS[card].listens for card in game.cards):
            same_album = bool(self.album and self.album == Album.of(table).id)
            amends = self.edited or same_album or not self.takes_turn
            Album.of(table).id, had_vote = self.album, seat not in game.today.muted
            session.apply(Spoke(seat, self.says_me_or_wolf, self.shows_face, amends))
            if had_vote and (why := game.today.muted.get(seat)):
                session.emit(VoteForfeited(seat, why))

    def _is_last_words(self, session: Session, seat: int) -> bool:
        """They may be corrected, and may arrive a moment after their turn."""
        turn = knowledge.last_words_ended_with(session.game, seat)
        just_ended = session.now - session.table.window.opened < session.seconds(_LAST_WORDS_GRACE)
        in_time = turn == session.game.phases_opened - 1 and just_ended
        return turn is not None and (in_time or self.edited)


@dataclass(frozen=True)
class MakeClaim(Command):
    """A statement, as `Claim` has it. A second tap on the same one does nothing."""

    user_id: int
    says: str
    about: int = 0
    term: str = ""
    reason: str = ""
    # The game's notices, with what was heard. They have to bear the reason out.
    history: Sequence[Notice] = ()

    def run(self, session: Session) -> None:
        seat = session.seat_of(self.user_id)
        says = next((kind for kind in CLAIMS if kind == self.says), None)
        if says is None:
            raise Refusal("unknown_button")
        true = (reason.term for reason in reasons(self.history, says, self.about))
        if self.reason and self.reason not in true:
            raise Refusal("untrue_reason")
        today = Statements.today(session, seat)
        statement = says, self.about, self.term or self.reason
        if [statement] == today.made[-1:] and not today.heard_since:
            return
        if len(today.made) >= CLAIMS_A_DAY:
            raise Refusal("too_many_claims", CLAIMS_A_DAY)
        session.apply(Claim(seat, says, self.about, self.term, self.reason))
        today.made.append(statement)
        today.heard_since = False


@dataclass(frozen=True)
class MakeClaims(Command):
    """All of them, or none."""

    user_id: int
    said: tuple[Said, ...]

    def run(self, session: Session) -> None:
        seat = session.seat_of(self.user_id)
        left = CLAIMS_A_DAY - len(Statements.today(session, seat).made)
        if 0 < left < len(self.said):
            raise Refusal("too_many_at_once", left, count=len(self.said))
        if not all(is_whole(session.game, Claim(seat, *said)) for said in self.said):
            raise Refusal("unfit_statement")
        for said in self.said:
            MakeClaim(self.user_id, *said).run(session)
