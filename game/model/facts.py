"""Things that have just happened, for rules to react to."""

from dataclasses import dataclass

from game.model.inputs import Spoke
from game.model.questions import Picks
from game.model.state import Harm, Outcome


@dataclass(frozen=True)
class Opened:
    """Everyone has been told their role, and dusk comes next."""


@dataclass(frozen=True)
class NightFell:
    pass


@dataclass(frozen=True)
class PackMet:
    """The pack has just been told who belongs to it."""


@dataclass(frozen=True)
class Looked:
    """The holder of the Seer's power has looked at a seat."""

    seer: int
    target: int


@dataclass(frozen=True)
class NightSettled:
    """The night's harms are down to those that kill. Nothing is public yet."""


@dataclass(frozen=True)
class Dawned:
    """The dawn is announced; its deaths come next."""


@dataclass(frozen=True)
class Condemned:
    """These seats got the verdict. Steps pushed now run before the execution."""

    seats: Picks


@dataclass(frozen=True)
class Disgraced:
    """A living seat is no longer fit to lead the village."""

    seat: int


@dataclass(frozen=True)
class Died:
    """One moment's deaths, in seat order."""

    deaths: tuple[Harm, ...]


@dataclass(frozen=True)
class Revived:
    seat: int


@dataclass(frozen=True)
class Changed:
    """The seat holds a new role."""

    seat: int


@dataclass(frozen=True)
class Ended:
    outcome: Outcome


Fact = (
    Opened
    | NightFell
    | PackMet
    | Looked
    | NightSettled
    | Dawned
    | Condemned
    | Disgraced
    | Died
    | Revived
    | Changed
    | Spoke
    | Ended
)
