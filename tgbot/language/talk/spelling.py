"""Cutting text into pieces: words, numbers, Chinese characters and signs."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Generic, TypeVar

from tgbot.language.parsing.folding import fold
from tgbot.language.parsing.phrases import simplified

T = TypeVar("T")
Phrase = tuple[str, ...]

_HAN = "\u3400-\u9fff"
_LETTER = rf"[^\W\d_{_HAN}]"
_APOSTROPHE = "['’‘ʼ`]"
_PIECE = re.compile(rf"@[a-z0-9_]+|'s|{_LETTER}+|\d+(?::\d\d|%)?|[^\s_]")
_LINK = re.compile(r"(?:https?://|www\.)[!-~]+")
# Before any letter but a final s it only joins a word, and many leave it out.
_APOSTROPHES = re.compile(rf"{_APOSTROPHE}(s(?!{_LETTER}))?")
_DRAWN_OUT = re.compile(r"([a-z])\1\1+")
# Chinese is typed with spaces for commas.
_PAUSE = re.compile(rf"(?:(?<=[{_HAN}])|(?<=[{_HAN}]\d)|(?<=[{_HAN}]\d\d)) (?=[{_HAN}])")


def pieces(text: str) -> list[str]:
    """The same for any case, width or Chinese script. A line ends as a sentence does."""
    text = simplified(fold(text.replace("\n", " . ")))
    text = _APOSTROPHES.sub(lambda found: " 's" if found[1] else "", _LINK.sub(".", text))
    return _PIECE.findall(_PAUSE.sub(",", _DRAWN_OUT.sub(r"\1", text)))


def is_han(piece: str) -> bool:
    return "\u3400" <= piece[:1] <= "\u9fff"


class Phrases(Generic[T]):
    """Known phrases, each with its meaning."""

    def __init__(self, meanings: Mapping[Phrase, T]) -> None:
        self.meanings = meanings
        self._beginnings = {phrase[:end] for phrase in meanings for end in range(1, len(phrase))}

    def longest(self, text: Sequence[str], start: int) -> tuple[int, T | None]:
        """The length and meaning of the longest phrase that starts there."""
        phrase: Phrase = ()
        found: tuple[int, T | None] = 0, None
        for at in range(start, len(text)):
            phrase += (text[at],)
            if phrase in self.meanings:
                found = len(phrase), self.meanings[phrase]
            if phrase not in self._beginnings:
                break
        return found


class NearMisses(Generic[T]):
    """Words that are one slip away from a known one, and begin like it."""

    def __init__(self, meanings: Iterable[tuple[str, T]]) -> None:
        self._meant: dict[str, set[T]] = {}
        self._longest = 0
        for word, meaning in meanings:
            self._longest = max(self._longest, len(word) + 1)
            for shorter in _less_a_letter(word):
                self._meant.setdefault(shorter, set()).add(meaning)

    def only(self, word: str) -> T | None:
        if len(word) > self._longest:
            return None
        # A letter left out is a likelier slip than one changed.
        near = [word] if word in self._meant else _less_a_letter(word)
        meant = {meaning for shorter in near for meaning in self._meant.get(shorter, ())}
        return meant.pop() if len(meant) == 1 else None


def _less_a_letter(word: str) -> Iterator[str]:
    return (word[:cut] + word[cut + 1 :] for cut in range(1, len(word) + 1))
