"""What a command caused. Events hold secrets: a front end shows each to its audience alone."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, TypeVar

from game.model.notices import Notice
from game.model.questions import Phase, Picks, Question
from game.views import Outcome
from tgbot.session.core.people import Person


@dataclass(frozen=True)
class Event:
    pass


E = TypeVar("E", bound=Event)


def of_kind(events: Iterable[Event], kind: type[E]) -> list[E]:
    return [event for event in events if isinstance(event, kind)]


# The course of the game


@dataclass(frozen=True)
class LobbyOpened(Event):
    pass


@dataclass(frozen=True)
class Dealt(Event):
    # The group's line-up did not fit those who came.
    with_default_lineup: bool = False


@dataclass(frozen=True)
class Noticed(Event):
    notice: Notice


@dataclass(frozen=True)
class PhaseOpened(Event):
    phase_id: int


@dataclass(frozen=True)
class PhaseClosed(Event):
    phase: Phase
    round: int


@dataclass(frozen=True)
class Answered(Event):
    phase: Phase
    question: Question
    # It takes the place of an answer that the same player gave.
    is_change: bool = False


@dataclass(frozen=True)
class AnswerVoided(Event):
    """It named somebody who has since left the game."""

    seat: int


@dataclass(frozen=True)
class Ticked(Event):
    question: Question
    ticks: Picks


@dataclass(frozen=True)
class Finished(Event):
    outcome: Outcome


@dataclass(frozen=True)
class CalledOff(Event):
    why: str


# The clock


@dataclass(frozen=True)
class DeadlineMoved(Event):
    pass


@dataclass(frozen=True)
class Extended(Event):
    seconds: float


@dataclass(frozen=True)
class Paused(Event):
    pass


@dataclass(frozen=True)
class Resumed(Event):
    why: Literal["asked", "expired"] = "asked"


@dataclass(frozen=True)
class DowntimeMadeUp(Event):
    seconds: float


@dataclass(frozen=True)
class ReminderDue(Event):
    seat: int


# The people


@dataclass(frozen=True)
class TableChanged(Event):
    """The players, the host or the preferences are not what they were."""


@dataclass(frozen=True)
class HostChanged(Event):
    seat: int


@dataclass(frozen=True)
class MajorityPending(Event):
    """The host is gone, and not enough players have asked for the same thing yet."""

    asked: int
    needed: int


@dataclass(frozen=True)
class FoundAbsent(Event):
    seat: int


@dataclass(frozen=True)
class SeatOffered(Event):
    seat: int


@dataclass(frozen=True)
class SeatReclaimed(Event):
    seat: int


@dataclass(frozen=True)
class SeatTaken(Event):
    seat: int
    # Who held it, unless they had left.
    previous: Person | None


@dataclass(frozen=True)
class SpokeOutOfPlace(Event):
    """A seat that must keep quiet wrote to the table."""

    seat: int
    why: str


@dataclass(frozen=True)
class VoteForfeited(Event):
    seat: int
    why: str
