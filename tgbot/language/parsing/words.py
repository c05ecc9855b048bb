"""Known names at the start of typed text."""

from collections.abc import Mapping
from typing import TypeVar

from tgbot.language.parsing.folding import fold

T = TypeVar("T")


def leading_name(text: str, aliases: Mapping[str, T]) -> tuple[T | None, str]:
    """The meaning of the longest alias that the text starts with, and the rest of the text."""
    folded = fold(text)
    for alias in sorted(filter(None, aliases), key=len, reverse=True):
        rest = folded.removeprefix(alias)
        runs_on = alias[-1].isascii() and rest[:1].isascii() and rest[:1].isalpha()
        if rest != folded and not runs_on:
            return aliases[alias], rest.strip(" ,:")
    return None, folded
