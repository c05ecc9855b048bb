"""Make people's names and messages safe to show among the bot's own words."""

import functools
import unicodedata
from collections.abc import Iterable
from string import ascii_lowercase

import regex

from tgbot.language.parsing.folding import fold

_PICTURE = r"\p{Extended_Pictographic}"
# Invisible characters that do honest work: in emoji, and in Persian and Indic spelling.
_MEANINGFUL = (
    r"\U0001f3f4[\U000e0061-\U000e007a]{5}\U000e007f"
    rf"|(?<={_PICTURE}[\ufe0f\p{{Emoji_Modifier}}]?)\u200d(?={_PICTURE})"
    rf"|(?<={_PICTURE})[\ufe0e\ufe0f]|(?<=[0-9#*])\ufe0f(?=\u20e3)"
    r"|(?<=[\p{Arabic}\p{ccc=Virama}])[\u200c\u200d](?=[\p{L}--\p{DI}])"
)
_INVISIBLE = regex.compile(
    rf"({_MEANINGFUL})|[\p{{DI}}\p{{Cc}}\p{{Cf}}\p{{Cs}}\u2800\ufffc\U0001d159--\s]", flags=regex.V1
)
_STRAY_MARKS = regex.compile(r"(?<=^|\s)\p{M}+|(?<=\p{M}{3})\p{M}+")
_EMOJI = regex.compile(r"[\p{Emoji_Presentation}\ufe0f]")

# The bot marks seats with emoji, and sets out its lists and tallies with symbols and these signs.
_SIGNS = regex.compile(
    rf"[{_PICTURE}\p{{Emoji_Modifier}}\p{{Regional_Indicator}}\p{{So}}\p{{Block=Arrows}}"
    r"\ufe0e\ufe0f\u20e3\U000e0020-\U000e007f•|｜,，、×“”]|(?<!\p{Han})[·・]|[·・](?!\p{Han})"
)
# In folded text: a small number that is a word of its own, or that opens the name.
_SEAT_NUMBER = regex.compile(
    r"(?<![a-z0-9_])[0-9]{1,2}(?![0-9])|[一二两三四五六七八九十][号號]|^[一二三四五六七八九十]{1,3}$"
)
_LOOKALIKES = str.maketrans(
    "авеёкмнорстухіјѕԁһαβεζηικμνορτυχıi10", "abeekmhopctyxljsdhabezhlkmnoptyxlllo"
)
NAME_WIDTH = 20


def person_name(text: str) -> str:
    """A name that can pass for neither a seat's number nor one of the bot's marks.

    Symbols are dropped. What has a number in it, or nothing but symbols, is put in quotes.
    """
    name = clean_name(_SIGNS.sub(" ", _visible(text)))
    if name and not _SEAT_NUMBER.search(fold(name)):
        return name
    quoted = clean_name(name or regex.sub("[“”]", "", text), NAME_WIDTH - 2)
    return f"“{quoted}”" if quoted else ""


def distinct_name(name: str, taken: Iterable[str]) -> str:
    """`name`, with a letter after it if it looks like one that is taken."""
    if not name:
        return name
    shapes = set(map(_shape, taken))
    stem = clean_name(name, NAME_WIDTH - 4)
    suffixes = (letter * times for times in (1, 2) for letter in ascii_lowercase[1:])
    candidates = (name, *(f"{stem} ({suffix})" for suffix in suffixes))
    return next(candidate for candidate in candidates if _shape(candidate) not in shapes)


def _shape(name: str) -> str:
    """What is left of a name once case, accents, spacing and look-alike letters are ignored."""
    letters = regex.sub(r"[\p{M}\p{P}\s]", "", unicodedata.normalize("NFKD", fold(name)))
    return letters.translate(_LOOKALIKES)


@functools.lru_cache(maxsize=4096)  # every keyboard shortens the same names again
def clean_name(text: str, limit: int = NAME_WIDTH) -> str:
    """One line of at most `limit` columns, or "" if nothing in `text` is visible."""
    name = " ".join(_visible(text).split())
    clusters = regex.findall(r"\X", name)
    if sum(map(_columns, clusters)) <= limit:
        return name
    kept, room = "", limit - 1
    for cluster in clusters:
        room -= _columns(cluster)
        if room < 0:
            break
        kept += cluster
    return kept.rstrip(" \u200c\u200d") + "…"


def columns(text: str) -> int:
    return sum(map(_columns, regex.findall(r"\X", text)))


def clean_text(text: str) -> str:
    """A message of any length with its lines kept, and at most one blank line in a row."""
    lines = (" ".join(line.split()) for line in _visible(text).splitlines())
    return regex.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()


def _visible(text: str) -> str:
    text = _INVISIBLE.sub(lambda match: match[1] or "", text)
    return _STRAY_MARKS.sub("", text)


def _columns(cluster: str) -> int:
    wide = unicodedata.east_asian_width(cluster[0]) in "WF" or _EMOJI.search(cluster)
    # Telegram counts UTF-16 units, and 35 names must fit one message however they are built.
    return max(2 if wide else 1, (len(cluster.encode("utf-16-le")) + 2) // 4)
