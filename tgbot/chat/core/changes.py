"""What a transaction's events add up to, for those who show the game as it now stands."""

from collections.abc import Sequence

from tgbot.session.core.events import (
    Answered,
    DeadlineMoved,
    Event,
    Noticed,
    PhaseClosed,
    PhaseOpened,
    TableChanged,
    of_kind,
)
from tgbot.session.core.session import Session


class Changes:
    def __init__(self, session: Session, events: Sequence[Event]) -> None:
        self.events = events
        self.notices = [event.notice for event in of_kind(events, Noticed)]
        self.answers = of_kind(events, Answered)
        self.opened = bool(of_kind(events, PhaseOpened))
        # The phase that was on the screen. Any others opened and closed unseen.
        self.closed = next(iter(of_kind(events, PhaseClosed)), None)
        if self.closed is None and session.phase and not session.is_open:
            self.closed = PhaseClosed(session.phase, session.game.round)
        self.deadline = bool(of_kind(events, DeadlineMoved))
        self.board = bool(of_kind(events, TableChanged)) or any(
            notice.kind == "lost_vote" for notice in self.notices
        )
