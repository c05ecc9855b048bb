"""The machine's clock being set back."""

from dataclasses import dataclass

from tgbot.session.computers import players
from tgbot.session.core.events import DeadlineMoved
from tgbot.session.core.session import Command, Session


@dataclass(frozen=True)
class ClockSetBack(Command):
    """A live window or pause that now seems to begin in the future moves back with the clock.

    A slow game keeps the deadline that its players have been told, and their sleep with it.
    """

    seconds: float

    def run(self, session: Session) -> None:
        table, paused = session.table, session.table.pause
        began = paused.since if paused else table.window.opened
        if table.tempo.minds_sleep or table.window.scheduled or began <= session.now:
            return
        table.window.opened -= self.seconds
        if paused:
            paused.since -= self.seconds
            paused.until -= self.seconds
        for thinking in players.timers(table):
            if thinking.until:
                thinking.until -= self.seconds
        session.emit(DeadlineMoved())
