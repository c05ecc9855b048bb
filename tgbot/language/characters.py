"""The characters that computer players play. A voice goes with a name, so never with a role."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import NamedTuple

from tgbot.language.catalog import catalog

VOICES = ("terse", "anxious", "pompous", "warm")


class Character(NamedTuple):
    # By language.
    names: Mapping[str, str]
    voice: str

    def name(self, languages: Iterable[str]) -> str:
        return " ".join(dict.fromkeys(self.names[code] for code in languages))


@cache
def cast() -> list[Character]:
    """The catalogs list the names in the same order."""
    langs = catalog().by_code
    lists = (map(str.strip, lang.label("computer.names").split(",")) for lang in langs.values())
    return [
        Character(dict(zip(langs, names, strict=True)), VOICES[number % len(VOICES)])
        for number, names in enumerate(zip(*lists, strict=True))
    ]


def character_called(name: str) -> Character | None:
    first = name.partition(" ")[0]
    return next((each for each in cast() if first in each.names.values()), None)
