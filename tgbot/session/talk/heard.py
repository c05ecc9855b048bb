"""Statements that were heard in talk. They go into the record, and are not posted again."""

from dataclasses import dataclass

from game.mechanics import statements
from game.mechanics.statements import Said, Statement
from game.views import knowledge
from tgbot.session.core.events import Event
from tgbot.session.core.parts import Part
from tgbot.session.core.session import Command, Session

# Far more than anybody argues. It bounds the journal.
HEARD_A_DAY = 200


class HeardToday(Part):
    key = "heard"

    round: int = 0
    count: int = 0


@dataclass(frozen=True)
class Heard(Event):
    """All that a line of talk is now taken to say. After an edit that may be nothing."""

    seat: int
    line: int
    statements: tuple[Statement, ...]
    edited: bool = False


@dataclass(frozen=True)
class Struck(Event):
    seat: int
    line: int
    said: Said


@dataclass(frozen=True)
class Hear(Command):
    """`line` is the message's id. An edit replaces what was heard in it."""

    seat: int
    line: int
    said: tuple[Said, ...]
    edited: bool = False

    def run(self, session: Session) -> None:
        game, today = session.game, HeardToday.of(session.table.player(self.seat))
        if today.round != game.round:
            today.round, today.count = game.round, 0
        if today.count >= HEARD_A_DAY or knowledge.must_keep_quiet(game, self.seat):
            return
        notices = statements.heard(game, self.seat, self.line, self.said)
        replaced = [statements.struck(game, self.seat, self.line)] if self.edited else []
        if notices or replaced:
            today.count += len(notices) or 1
            session.keep(replaced + notices)
            made = tuple(statements.public_record(notices))
            session.emit(Heard(self.seat, self.line, made, self.edited))


@dataclass(frozen=True)
class Strike(Command):
    """Its speaker says that the bot misread them."""

    user_id: int
    line: int
    said: Said

    def run(self, session: Session) -> None:
        seat = session.seat_of(self.user_id)
        session.keep([statements.struck(session.game, seat, self.line, self.said)])
        session.emit(Struck(seat, self.line, self.said))
