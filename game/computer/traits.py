"""What everybody knows about a role before the game starts."""

from typing import ClassVar

from game.rules.rulebook import ROLES


class Traits:
    """The figures by which all players reckon with a role. `Tactics` is how a role sets them."""

    # How much the wolves want its holder dead, if the role has a power. A Seer is 2.
    menace: ClassVar[float] = 0.5
    # The chance that it adds a wolf to those dealt, in the course of a game.
    adds_wolf: ClassVar[float] = 0
    # It can keep the pack's victim alive, so the obvious victim may be a wasted night.
    shields: ClassVar[bool] = False
    # It can put a claim to the proof by day, which makes posing as the Seer a poor bet.
    calls_bluffs: ClassVar[bool] = False
    # What it has to say is worth the day's last line.
    brings_proof: ClassVar[bool] = False
    # Naming this role is a way out of a verdict, for its holder and for a wolf.
    alibi: ClassVar[bool] = True
    # A wolf whom those who look take for innocent.
    passes_looks: ClassVar[bool] = False
    # A side that it brings, other than its own camp.
    side: ClassVar[str] = ""


TRAITS: dict[str, Traits] = {}
_USUAL = Traits()


def traits(role: str) -> Traits:
    return TRAITS.get(role, _USUAL)


def is_wolf_card(role: str) -> bool:
    return ROLES[role].wolf


def is_plain(role: str) -> bool:
    return ROLES[role].plain
