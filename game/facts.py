"""Things that have just happened, for rules to react to."""

from dataclasses import dataclass

from game.inputs import Spoke
from game.questions import Picks
from game.state import Harm, Outcome


@dataclass(frozen=True)
class NightFell:
    pass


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


Fact = NightFell | Dawned | Condemned | Disgraced | Died | Revived | Changed | Spoke | Ended
