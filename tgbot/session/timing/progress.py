"""When a slow ballot's post shows who has answered. An edit for each answer would cost too much."""

from dataclasses import dataclass

from game.model.questions import Purpose
from game.views import PublicPhase, public_phase
from tgbot.session.core.events import Answered, Event, PhaseOpened, of_kind
from tgbot.session.core.pace import MINUTE
from tgbot.session.core.session import Session

# While people are likely to be watching, every answer is shown.
_WATCHED = MINUTE
_EDITS_A_SHARE = 2
# The last few are named once they have held the table up for this part of their time.
_LAST_FEW = 2
_HOLD_UP = 1 / 12


@dataclass(frozen=True)
class ProgressDue(Event):
    pass


def yet_to_vote(phase: PublicPhase) -> list[int]:
    ballot = [question for question in phase.questions if question.purpose != Purpose.OTHER]
    return [q.seat for q in ballot if q.verb == ballot[0].verb and not q.answered]


def not_ready(phase: PublicPhase) -> list[int]:
    return [q.seat for q in phase.questions if q.verb == "ready" and not q.answered]


def update(session: Session) -> None:
    table, now = session.table, session.now
    if not table.pace.slow:
        return
    if of_kind(session.events, PhaseOpened):
        table.progress_due, table.progress_shown = None, now
    elif any(a.question.is_watched and not a.is_change for a in of_kind(session.events, Answered)):
        table.progress_due = _due_after_an_answer(session)
    if table.progress_due is not None and table.progress_due <= now:
        table.progress_due, table.progress_shown = None, now
        session.emit(ProgressDue())


def _due_after_an_answer(session: Session) -> float:
    table, now = session.table, session.now
    if session.phase is None or now < table.fairness.since + session.seconds(_WATCHED):
        return now
    usual = table.progress_shown + table.fairness.share / _EDITS_A_SHARE
    phase = public_phase(session.phase)
    if len(yet_to_vote(phase) or not_ready(phase)) > _LAST_FEW:
        return usual
    return min(usual, now + table.fairness.share * _HOLD_UP)
