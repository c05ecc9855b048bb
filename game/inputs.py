"""Everything that can happen to a game from outside. A timeout is an input like any other."""

from typing import Literal

import msgspec

from game.questions import Picks


class _Input(msgspec.Struct, frozen=True, tag_field="kind", omit_defaults=True):
    pass


class Answer(_Input, frozen=True, tag="answer"):
    phase: int
    seat: int
    verb: str
    picks: Picks


class Timeout(_Input, frozen=True, tag="timeout"):
    phase: int


class Order(_Input, frozen=True, tag="order"):
    """An answer given ahead. `None` takes the order back."""

    seat: int
    verb: str
    picks: Picks | None


class Spoke(_Input, frozen=True, tag="spoke"):
    """A player wrote to the table. The game learns what kind of message it was, never its text."""

    seat: int
    says_me_or_wolf: bool = False
    shows_face: bool = False
    # An edit, or a further part of a message that was already reported.
    amends: bool = False


class Claim(_Input, frozen=True, tag="claim"):
    """A set remark to the table, true or not, in a form that computer players understand."""

    seat: int
    says: Literal["seen_wolf", "seen_good", "suspect"]
    about: int


class Idle(_Input, frozen=True, tag="idle"):
    """Whether phases may end early without this seat."""

    seat: int
    idle: bool


class Hearing(_Input, frozen=True, tag="hearing"):
    """Whether the moderator can hear what players say to the table."""

    hears_chat: bool


Input = Answer | Timeout | Order | Spoke | Claim | Idle | Hearing
