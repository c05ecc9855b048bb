"""Everything that can happen to a game from outside. A timeout is an input like any other."""

from typing import Literal

import msgspec

from game.model.questions import Picks


class _Input(msgspec.Struct, frozen=True, tag_field="kind", omit_defaults=True):
    pass


class Answer(_Input, frozen=True, tag="answer"):
    phase: int
    seat: int
    verb: str
    picks: Picks


class Timeout(_Input, frozen=True, tag="timeout"):
    phase: int


class Plan(_Input, frozen=True, tag="plan"):
    """An answer given ahead, best choice first. `None` takes it back."""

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
    """A statement to the table, true or not. `statements` says which forms are whole.

    "seen_wolf" and "seen_good" are a Seer's report: "am" and "saw" in one line.
    """

    seat: int
    says: Literal["seen_wolf", "seen_good", "suspect", "trust", "am", "saw", "vote", "ask"]
    # Another seat. "am" has none.
    about: int = 0
    # For "am" a role, such as "role.witch"; for "saw" that, "seen.wolf" or "seen.not_wolf".
    # For "ask" the question, such as "query.role".
    term: str = ""
    # What in the public record it rests on, such as "reason.vote".
    reason: str = ""
    # What prompts it, one of `statements.CUES`, and the seat that it replies to.
    cue: str = ""
    to: int = 0


class Idle(_Input, frozen=True, tag="idle"):
    """Whether phases may end early without this seat."""

    seat: int
    idle: bool


class Leave(_Input, frozen=True, tag="leave"):
    """Whether this seat is without a player."""

    seat: int
    gone: bool = True


class Substitute(_Input, frozen=True, tag="substitute"):
    """Somebody else plays this seat from now on."""

    seat: int


class Remove(_Input, frozen=True, tag="remove"):
    """A death that triggers nothing. It waits for a dusk, night, talk or ballot to be open."""

    seat: int


class Hearing(_Input, frozen=True, tag="hearing"):
    """Whether the moderator can hear what players say to the table."""

    hears_chat: bool


class Hands(_Input, frozen=True, tag="hands"):
    """A show of hands, which closes the open vote: each voter's choice, or else just who leads."""

    phase: int
    votes: dict[int, int] = {}
    leaders: Picks | None = None


Input = (
    Answer | Timeout | Plan | Spoke | Claim | Idle | Leave | Substitute | Remove | Hearing | Hands
)
