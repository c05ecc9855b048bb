"""Statements that were heard in talk. They go into the record, and are not posted again."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.mechanics import statements
from game.mechanics.statements import Said, Statement
from game.model.notices import Notice
from game.views import knowledge
from tgbot.errors import Refusal
from tgbot.session.core.events import Event
from tgbot.session.core.session import Command, Session
from tgbot.session.talk.speech import Statements

# Far more than anybody argues. It bounds the journal.
HEARD_A_DAY = 200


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
        game, today = session.game, Statements.today(session, self.seat)
        if today.heard >= 2 * HEARD_A_DAY or knowledge.must_keep_quiet(game, self.seat):
            return
        # Past the limit, an edit still takes back what its line said before.
        said = self.said if today.heard < HEARD_A_DAY else ()
        notices = statements.heard(game, self.seat, self.line, said)
        replaced = [statements.struck(game, self.seat, self.line)] if self.edited else []
        if notices or replaced:
            today.heard += len(notices) or 1
            today.heard_since |= bool(notices)
            session.keep(replaced + notices)
            made = tuple(statements.public_record(notices))
            session.emit(Heard(self.seat, self.line, made, self.edited))


@dataclass(frozen=True)
class Strike(Command):
    """Its speaker says that the bot misread them.

    It goes from every line of `history` that it was heard in, or an earlier one would stand.
    """

    user_id: int
    said: tuple[str, int, str]
    history: Sequence[Notice]

    def run(self, session: Session) -> None:
        seat = session.seat_of(self.user_id)
        # From one who has to keep quiet it would be a signal.
        if why := knowledge.must_keep_quiet(session.game, seat):
            raise Refusal(why)
        for each in heard_from(seat, self.history):
            if each.said == self.said:
                session.keep([statements.struck(session.game, seat, each.line, each.said)])
                session.emit(Struck(seat, each.line, each.said))


def heard_from(seat: int, history: Sequence[Notice]) -> list[Statement]:
    own = (notice for notice in history if notice.line and notice.who == (seat,))
    return [each for notice in own for each in statements.stated_in(notice)]
