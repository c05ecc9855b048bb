"""When a slow ballot's post shows who has answered. An edit for each answer would cost too much."""

from dataclasses import dataclass

from tgbot.session.events import Answered, Event, PhaseOpened, of_kind
from tgbot.session.state import Session
from tgbot.table.pace import MINUTE

# While people are likely to be watching, every answer is shown.
_WATCHED = MINUTE
_EDITS_A_SHARE = 2


@dataclass(frozen=True)
class ProgressDue(Event):
    pass


def update(session: Session) -> None:
    table, now = session.table, session.now
    if not table.pace.slow:
        return
    if of_kind(session.events, PhaseOpened):
        table.progress_due, table.progress_shown = None, now
    elif any(a.question.public and not a.is_change for a in of_kind(session.events, Answered)):
        watched = now < table.fairness.since + session.seconds(_WATCHED)
        table.progress_due = (
            now if watched else table.progress_shown + table.fairness.share / _EDITS_A_SHARE
        )
    if table.progress_due is not None and table.progress_due <= now:
        table.progress_due, table.progress_shown = None, now
        session.emit(ProgressDue())
