"""What a session knows of a person, beyond their seat."""

from dataclasses import dataclass

import msgspec

from tgbot.session.core.hours import Hours, waking


class Person(msgspec.Struct, frozen=True):
    id: int
    name: str
    language: str
    zone: str | None = None
    sleep: Hours | None = None
    # They have opened the private chat, and have not blocked the bot since.
    reachable: bool = True
    username: str = ""

    def is_asleep(self, when: float) -> bool:
        return waking(when, [self.sleep]).is_resting(when)


@dataclass(frozen=True, slots=True)
class Caller:
    """Whoever asks for something that not everybody may do."""

    id: int
    # An admin of the game's group.
    is_admin: bool = False
