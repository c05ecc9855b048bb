"""What the bot may do in a game's group. While it cannot write there, the game's clock stands."""

from dataclasses import dataclass

from game.model.inputs import Hearing
from tgbot.session.core.events import DeadlineMoved, Event, Resumed, TableChanged
from tgbot.session.core.session import Command, Session
from tgbot.session.timing import windows


@dataclass(frozen=True)
class ClockHeld(Event):
    """The game has begun to wait for the bot to be let back in."""


@dataclass(frozen=True)
class LockedOut(Command):
    """The bot has been removed or muted, or the group is locked."""

    def run(self, session: Session) -> None:
        table, paused = session.table, session.table.pause
        if table.locked_out:
            return
        if paused:
            table.paused_for += session.now - paused.since
        windows.pause(session, locked_out=True)
        assert table.pause is not None
        table.pause.by_host = paused is not None
        session.emit(ClockHeld())


@dataclass(frozen=True)
class LetIn(Command):
    """The bot can write to the group again. A pause of the host's goes on."""

    def run(self, session: Session) -> None:
        table, paused = session.table, session.table.pause
        if paused is None or not paused.locked_out:
            return
        if paused.by_host:
            paused.locked_out = paused.by_host = False
            # The lock-out is not taken from the time for which the host may pause.
            table.paused_for -= session.now - paused.since
            paused.until = paused.since + windows.pause_left(session)
            session.emit(DeadlineMoved())
        else:
            session.emit(Resumed())
            windows.resume(session)


@dataclass(frozen=True)
class HearingChanged(Command):
    hears_chat: bool

    def run(self, session: Session) -> None:
        table = session.table
        if table.hears_chat != self.hears_chat and not table.tempo.in_room:
            table.hears_chat = self.hears_chat
            session.emit(TableChanged())
            if session.dealt:
                session.apply(Hearing(self.hears_chat))


@dataclass(frozen=True)
class GroupMoved(Command):
    """The group has become a supergroup, and its old posts did not come along."""

    def run(self, session: Session) -> None:
        session.emit(TableChanged())
        LetIn().run(session)
