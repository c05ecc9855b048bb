"""One spelling for a short phrase, and the known words at its ends."""

from collections.abc import Container
from functools import cache

import regex
from opencc import OpenCC

from tgbot.language.parsing.folding import fold

# Anything longer is talk.
LONGEST_PHRASE = 80

_LETTER = r"[\p{L}--\p{Han}]"
# A space means something only between two words or two numbers.
_IDLE_SPACE = regex.compile(
    rf"(?<={_LETTER}) (?={_LETTER})(*SKIP)(*FAIL)|(?<=\d) (?=\d)(*SKIP)(*FAIL)| ", flags=regex.V1
)
_JOINED = regex.compile(rf"{_LETTER}{{2}}|\d\d", flags=regex.V1)
_APOSTROPHES = str.maketrans("", "", "'’‘ʼ")
# A question mark stays: "vote 3?" is talk.
_END_MARKS = ".!。~〜"


@cache
def _to_simplified() -> OpenCC:
    return OpenCC("t2s")


def simplified(text: str) -> str:
    return text if text.isascii() else str(_to_simplified().convert(text))


def spelling(text: str) -> str:
    """The same for phrases that differ in case, width, spacing, Chinese script or a full stop."""
    folded = simplified(fold(text)).translate(_APOSTROPHES)
    return _IDLE_SPACE.sub("", folded).rstrip(_END_MARKS)


def breaks_at(phrase: str, index: int) -> bool:
    """False inside a word or a number, so that "killed" is never "kill Ed"."""
    return not (index and _JOINED.fullmatch(phrase[index - 1 : index + 1]))


def after(phrase: str, words: Container[str]) -> list[str]:
    """What is left of the phrase once one of these words is taken off its front."""
    return [
        phrase[end:].lstrip(" :")
        for end in range(len(phrase), 0, -1)
        if phrase[:end] in words and breaks_at(phrase, end)
    ]


def before(phrase: str, words: Container[str]) -> list[str]:
    """What is left of the phrase once one of these words is taken off its end."""
    return [
        phrase[:start].rstrip()
        for start in range(len(phrase))
        if phrase[start:] in words and breaks_at(phrase, start)
    ]
