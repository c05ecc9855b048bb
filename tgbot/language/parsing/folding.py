"""One spelling for text that differs only in case, width or spacing, and the numbers in it."""

import re
import unicodedata

import regex

from tgbot.language.parsing.errors import Unreadable

LONGEST_INPUT = 500
MOST_DIGITS = 6

_INVISIBLE = regex.compile(
    r"[\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cs}\u2800--\s]", flags=regex.V1
)
# Normalising a run of combining marks takes quadratic time.
_MARK_FLOOD = regex.compile(r"(?<=[\p{M}\uff9e\uff9f]{8})[\p{M}\uff9e\uff9f]+")

_ENGLISH = {
    word: value
    for value, word in enumerate(
        re.findall(
            r"\w+",
            "zero one two three four five six seven eight nine ten eleven twelve thirteen "
            "fourteen fifteen sixteen seventeen eighteen nineteen",
        )
    )
}
_ENGLISH_TENS = {"twenty": 20, "thirty": 30, "forty": 40, "fifty": 50, "sixty": 60, "ninety": 90}
_CHINESE = str.maketrans("零〇一二两兩俩倆三四五六七八九", "001222223456789")

_WORDS = "|".join(
    [
        rf"(?:{'|'.join(_ENGLISH_TENS)})(?:[ -]?(?:{'|'.join(list(_ENGLISH)[1:10])}))?",
        *_ENGLISH,
        "an?",
    ]
)
NUMBER = rf"(?:[0-9]+|[零〇一二两兩俩倆三四五六七八九十]+|(?<![a-z])(?:{_WORDS})(?![a-z]))"
"""A pattern for whatever looks like a whole number in folded text."""


def fold(text: str) -> str:
    """Lower case, plain width, ASCII digits, single spaces and nothing invisible."""
    text = _MARK_FLOOD.sub("", _INVISIBLE.sub("", text))
    text = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", text).casefold())
    text = re.sub(r"\d", lambda digit: str(int(digit[0])), text)
    return " ".join(text.split())


def fold_input(text: str) -> str:
    """Fold a command's argument, refusing one that is empty or absurdly long."""
    if len(text) > LONGEST_INPUT:
        raise Unreadable("too_long")
    if not (folded := fold(text)):
        raise Unreadable("empty")
    return folded


def parse_number(text: str) -> int:
    """Read digits, or a number below a hundred in Chinese or English words."""
    word = fold_input(text)
    if re.fullmatch(rf"[0-9]{{1,{MOST_DIGITS}}}", word):
        return int(word)
    if word in ("a", "an"):
        return 1
    if word in _ENGLISH:
        return _ENGLISH[word]
    for name, tens in _ENGLISH_TENS.items():
        units = word.removeprefix(name).lstrip(" -")
        if word == name or (word.startswith(name) and 0 < _ENGLISH.get(units, 0) < 10):
            return tens + _ENGLISH.get(units, 0)
    digits = word.translate(_CHINESE)
    if re.fullmatch("0?[0-9]", digits):
        return int(digits)
    if match := re.fullmatch("([1-9])?十([1-9])?", digits):
        return int(match[1] or 1) * 10 + int(match[2] or 0)
    raise Unreadable("bad_number", word)
