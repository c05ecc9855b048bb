"""What the game tells people. Every notice names its audience; nothing is public by default."""

from typing import Final, Literal

import msgspec

Audience = Literal["everyone"] | tuple[int, ...]

EVERYONE: Final = "everyone"
# Told to nobody while the game lasts; kept for the story at its end.
CHRONICLE: Final[tuple[int, ...]] = ()


class Vote(msgspec.Struct, frozen=True, array_like=True):
    voter: int
    target: int | None
    weight: float = 1


class Notice(msgspec.Struct, frozen=True, omit_defaults=True):
    kind: str
    to: Audience
    round: int
    who: tuple[int, ...] = ()
    whom: tuple[int, ...] = ()
    # Ids with their family in front, such as "role.seer" or "card.flood".
    terms: tuple[str, ...] = ()
    votes: tuple[Vote, ...] = ()
    totals: tuple[tuple[int, float], ...] = ()
    # A lot decided it, where a player might have.
    by_lot: bool = False
    # Of a statement that was heard, and not made on purpose: the id of that line of talk.
    line: int = 0

    @property
    def public(self) -> bool:
        return self.to == EVERYONE

    def reaches(self, seat: int) -> bool:
        return self.to == EVERYONE or seat in self.to
