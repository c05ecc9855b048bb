"""The scheduler's commands, and when a session next needs one."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.model.inputs import Timeout
from game.model.notices import Notice
from game.model.questions import Window
from tgbot.session.computers import players, turns
from tgbot.session.core import ending
from tgbot.session.core.events import DeadlineMoved, DowntimeMadeUp, Resumed
from tgbot.session.core.session import Command, Session
from tgbot.session.hosting.tools import Undo
from tgbot.session.lobby import gathering
from tgbot.session.seating import absence
from tgbot.session.timing import fairness, hearing, reminders, windows
from tgbot.session.timing.reminders import Reminder

# A shorter delay in delivery moves the deadline without a word.
_UNNOTICED_DELAY = 5
_ASK_AGAIN = 2
# However fast the game runs, asking more often would only slow the delivery that it waits for.
_ASK_AGAIN_AT_SPEED = 0.25
_NOTABLE_DOWNTIME = 600


def next_wake(session: Session) -> float | None:
    table = session.table
    if not session.is_open:
        return Undo.of(table).undo_until
    if table.pause:
        return table.pause.until
    deadline = table.deadline
    if session.awaits_delivery:
        deadline = session.now + max(session.seconds(_ASK_AGAIN), _ASK_AGAIN_AT_SPEED)
    reminding = [Reminder.of(table.player(seat)).due for seat in table.people]
    thinking = [each.until for each in players.timers(table)]
    return min([deadline, *filter(None, reminding + thinking)])


def needs_delivery(session: Session) -> bool:
    """Whether nothing but a `Delivered` keeps the window from closing."""
    table = session.table
    # Who gets a message in the small hours is a secret, which a delay in delivering it would show.
    if session.phase is None or session.phase.window == Window.SMALL_HOURS:
        return False
    return not table.window.counted and not table.pause and session.now >= table.deadline


@dataclass(frozen=True)
class Delivered(Command):
    """A window counts from the delivery of its messages, so a flood limit eats nobody's time."""

    at: float

    def run(self, session: Session) -> None:
        table, phase = session.table, session.phase
        if phase is None or table.window.counted or phase.window == Window.SMALL_HOURS:
            return
        table.window.counted = True
        delay = self.at - table.window.opened
        if delay > 0:
            windows.leave_out(session, table.window.opened, self.at)
            table.window.opened = self.at
        if delay > session.seconds(_UNNOTICED_DELAY):
            session.emit(DeadlineMoved())


@dataclass(frozen=True)
class Wake(Command):
    """Do whatever has fallen due."""

    # The game's notices so far, if it has computer players to think from them.
    history: Sequence[Notice] = ()

    def run(self, session: Session) -> None:
        table, phase = session.table, session.phase
        if table.pause:
            if table.pause.until <= session.now:
                _end_pause(session)
            return
        turns.take_due(session, self.history)
        for seat in table.people:
            reminder = Reminder.of(table.player(seat))
            if reminder.due and reminder.due <= session.now and session.phase is phase:
                reminder.due = None
                reminders.send_due(session, seat)
        if session.phase is not phase:
            return
        if table.tempo.minds_sleep:
            fairness.update(session, fairness.waits(session))
        if session.now < table.deadline:
            return
        if not table.is_timed:
            ending.call_off(session, "idle")
        elif needs_delivery(session):
            session.awaits_delivery = True
        elif phase and not hearing.hold(session, absence.last_acted_in(session)):
            absent = absence.absentees(session, phase)
            session.apply(Timeout(phase.id))
            absence.count(session, phase, absent)
        elif not phase:
            gathering.expire(session)


def _end_pause(session: Session) -> None:
    if session.table.locked_out:
        ending.call_off(session, "locked_out")
    else:
        session.emit(Resumed("expired"))
        windows.resume(session)


@dataclass(frozen=True)
class MakeUpDowntime(Command):
    since: float

    def run(self, session: Session) -> None:
        table = session.table
        if table.pause or table.window.scheduled:
            return
        notable = min(
            max(table.window.length, table.window.fairness.share) / 10,
            session.seconds(_NOTABLE_DOWNTIME),
        )
        lost = windows.make_up_for(session, self.since)
        # A restart of a few minutes is no news to a game that lasts all day.
        if lost > notable:
            session.emit(DowntimeMadeUp(lost), DeadlineMoved())
