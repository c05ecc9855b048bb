"""How a room's night ends: a fixed while after the last answer, whether or not the pack agrees."""

from game import engine
from tgbot.session.core.events import DeadlineMoved
from tgbot.session.core.session import Session
from tgbot.session.timing import windows

# Seconds in which anybody can still change their mind.
LAST_CALL = 10


def move_on(session: Session) -> None:
    table, phase = session.table, session.phase
    if phase is None or table.pause or not session.is_held(phase):
        return
    if not table.is_timed and engine.has_all_answers(session.game, phase):
        windows.start_timer(session, LAST_CALL)
        session.emit(DeadlineMoved())
