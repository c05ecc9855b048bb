"""The host's commands. None of them shows a secret."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.model.inputs import Timeout
from game.model.notices import Notice
from game.views import public_phase
from tgbot.errors import Duration, Refusal
from tgbot.session.computers import players
from tgbot.session.core import ending
from tgbot.session.core.events import (
    DeadlineMoved,
    Event,
    Extended,
    HostChanged,
    Paused,
    PhaseOpened,
    Resumed,
    TableChanged,
)
from tgbot.session.core.parts import Part
from tgbot.session.core.people import Caller
from tgbot.session.core.preferences import Preferences
from tgbot.session.core.session import Command, Session
from tgbot.session.hosting.authority import is_granted, is_in_charge, require_host
from tgbot.session.seating import absence
from tgbot.session.seating.absence import Seating
from tgbot.session.timing import windows


class Undo(Part):
    key = "undo"

    # The game has been called off, and can be brought back until then.
    undo_until: float | None = None


@dataclass(frozen=True)
class Skipped(Event):
    pass


@dataclass(frozen=True)
class Reopened(Event):
    """A game that was called off goes on."""


@dataclass(frozen=True)
class Extend(Command):
    by: Caller
    # None for the pace's usual extension.
    seconds: int | None = None

    def run(self, session: Session) -> None:
        table = session.table
        wanted = table.tempo.extension if self.seconds is None else self.seconds
        left = table.tempo.max_extension - table.window.extended
        if not 0 < wanted <= left:
            raise Refusal("extension_range" if left else "extension_spent", most=Duration(left))
        if not table.is_timed:
            raise Refusal("no_clock")
        if is_granted(session, self.by, "extend"):
            table.window.extended += wanted
            windows.lengthen(session, session.seconds(wanted))
            session.emit(Extended(wanted), DeadlineMoved())


@dataclass(frozen=True)
class PauseGame(Command):
    by: Caller

    def run(self, session: Session) -> None:
        paused = session.table.pause
        if not session.dealt:
            raise Refusal("not_begun")
        if paused and (paused.by_host or not paused.locked_out):
            raise Refusal("paused")
        if windows.pause_left(session) <= 0:
            raise Refusal("pause_spent")
        if not is_granted(session, self.by, "pause"):
            return
        if paused:
            # The clock stands anyway. It will stay so once the bot is let back in.
            paused.by_host = True
        else:
            windows.pause(session)
            session.emit(Paused(), DeadlineMoved())


@dataclass(frozen=True)
class ResumeGame(Command):
    by: Caller

    def run(self, session: Session) -> None:
        paused = session.table.pause
        if not paused:
            raise Refusal("not_paused")
        if paused.locked_out and not paused.by_host:
            raise Refusal("locked_out")
        if not is_granted(session, self.by, "resume"):
            return
        if paused.locked_out:
            paused.by_host = False
        else:
            session.emit(Resumed())
            windows.resume(session)


@dataclass(frozen=True)
class Skip(Command):
    """Closes a public window as if its time had run out, but counts nobody as absent."""

    by: Caller
    # The phase that they had in mind, if they say.
    phase_id: int | None = None
    # The game's notices, from which the computers vote first if they have yet to.
    history: Sequence[Notice] = ()

    def run(self, session: Session) -> None:
        phase = session.phase
        if phase is None:
            raise Refusal("not_begun")
        if self.phase_id not in (None, phase.id):
            raise Refusal("already_closed")
        if not public_phase(phase).is_public:
            raise Refusal("secret_window")
        if session.table.pause:
            raise Refusal("locked_out" if session.table.locked_out else "resume_first")
        if is_granted(session, self.by, "skip"):
            session.emit(Skipped())
            players.play_all(session, self.history)
            if session.phase is phase:
                session.apply(Timeout(phase.id))


@dataclass(frozen=True)
class Cancel(Command):
    by: Caller

    def run(self, session: Session) -> None:
        if is_granted(session, self.by, "cancel"):
            table = session.table
            Undo.of(table).undo_until = session.now + session.seconds(table.tempo.undo_cancel)
            ending.call_off(session, "cancelled")


@dataclass(frozen=True)
class UndoCancel(Command):
    """Calling a game off shows no secret, so it can go on with the time that it had."""

    by: Caller

    def run(self, session: Session) -> None:
        table = session.table
        stands_in = absence.host_is_gone(session) and table.seat_played_by(self.by.id)
        if not stands_in and not is_in_charge(self.by, table.host_id):
            raise Refusal("host_only")
        undo = Undo.of(table)
        assert undo.undo_until is not None
        if not table.pause and not table.window.scheduled:
            cancelled_at = undo.undo_until - session.seconds(table.tempo.undo_cancel)
            windows.make_up_for(session, cancelled_at)
        undo.undo_until = None
        session.emit(Reopened(), TableChanged(), DeadlineMoved())
        if session.phase:
            session.emit(PhaseOpened(session.phase.id))


@dataclass(frozen=True)
class CallOff(Command):
    """The operator's way to end a game."""

    def run(self, session: Session) -> None:
        ending.call_off(session, "cancelled")


@dataclass(frozen=True)
class HandOver(Command):
    by: Caller
    user_id: int

    def run(self, session: Session) -> None:
        table = session.table
        seat = table.seat_played_by(self.user_id)
        if seat is None:
            raise Refusal("not_at_table")
        if is_granted(session, self.by, f"host {self.user_id}"):
            table.host_id, table.host_name = self.user_id, table.player(seat).name
            Seating.of(table).host_missed = 0
            session.emit(HostChanged(seat), TableChanged())


@dataclass(frozen=True)
class ChangePreferences(Command):
    by: Caller
    preferences: Preferences
    # Names a change that the players' majority may make if the host is gone.
    request: str = ""

    def run(self, session: Session) -> None:
        old, new = session.table.preferences, self.preferences
        if not self.request:
            require_host(session, self.by)
        if session.dealt and new.game_setup != old.game_setup:
            raise Refusal("rules_fixed")
        if not is_granted(session, self.by, self.request):
            return
        windows.adopt_preferences(session, new)
        session.emit(TableChanged())


@dataclass(frozen=True)
class KeepDailyDeadline(Command):
    """Brings back a ballot that a pause or an extension has moved off the group's time of day."""

    def run(self, session: Session) -> None:
        windows.keep_daily_deadline(session)
