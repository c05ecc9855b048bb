"""The seats that a phrase names: for certain, or at a guess."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache

import regex

from game.model.questions import Picks
from tgbot.language.parsing.errors import Unreadable
from tgbot.language.parsing.folding import NUMBER, parse_number
from tgbot.language.parsing.phrases import after, breaks_at, spelling

# An @username with its sign.
LONGEST_SEAT = 33
# Room for every seat of the largest table, and little enough to read by recursion.
_LONGEST_LIST = 300
_SEPARATORS = " ,、&+"
_NUMBER = regex.compile(NUMBER)
# People leave these out of a name, or put them in. Any other sign, such as "?", is no part of it.
_LOOSE = regex.compile(r"""[ ._\-·"“”「」()]""")
_HAN = regex.compile(r"\p{Han}")


@dataclass(frozen=True)
class SeatWords:
    """The small words around seats, in `spelling`."""

    before: frozenset[str]
    # "No. 3" is a seat, and "no one" is not.
    before_digits: frozenset[str]
    behind: frozenset[str]
    between: frozenset[str]
    oneself: frozenset[str]


def _keys(name: str) -> set[str]:
    spelled = spelling(name)
    return {_LOOSE.sub("", spelled), "".join(filter(str.isalnum, spelled))} - {""}


def _key(word: str) -> str:
    return _LOOSE.sub("", word.removeprefix("@"))


class SeatReader:
    """Reads "3", "三号", "Ann", "3 Ann" and "Ann and 5". What could be two seats names nobody."""

    def __init__(
        self, names: Iterable[tuple[int, str]], words: SeatWords, speaker: int = 0
    ) -> None:
        """A seat can have several names. A username comes with its "@"."""
        self._words = words
        self._speaker = speaker
        self._seats: set[int] = set()
        self._usernames: dict[str, int] = {}
        self._whole: defaultdict[str, set[int]] = defaultdict(set)
        self._parts: defaultdict[str, set[int]] = defaultdict(set)
        for seat, name in names:
            self._seats.add(seat)
            if name.startswith("@"):
                self._usernames[name.lower()] = seat
            for key in _keys(name.removeprefix("@")):
                (self._parts if name.startswith("@") else self._whole)[key].add(seat)
            for key in (key for part in name.split() for key in _keys(part)):
                self._parts[key].add(seat)

    def read(self, phrase: str) -> Picks | None:
        """The seats, if the phrase is nothing but seats. A number need not be at this table."""

        @cache
        def rest(text: str) -> Picks | None:
            for end in range(min(len(text), LONGEST_SEAT), 0, -1):
                if not breaks_at(text, end) or len(meant := self._meant(text[:end])) != 1:
                    continue
                if end == len(text):
                    return tuple(meant)
                tail = text[end:].lstrip(_SEPARATORS)
                for following in filter(None, (*after(tail, self._words.between), tail)):
                    if others := rest(following):
                        return *meant, *others
            return None

        seats = rest(phrase) if len(phrase) <= _LONGEST_LIST else None
        # A button shows a seat as its number and its name, and people copy that.
        return tuple(dict.fromkeys(seats)) if seats else None

    def guess(self, word: str) -> Picks:
        """Whom a word may mean: it can be a name that is shared, shortened or misspelt."""
        key, known = _key(word), {*self._whole, *self._parts}
        if meant := self._meant(word):
            return tuple(sorted(meant))
        if not key.isalpha() or len(key) > LONGEST_SEAT:
            return ()
        if _HAN.match(key):
            near = [name for name in known if len(key) > 1 and key in name]
        else:
            near = [name for name in known if len(key) > 2 and name.startswith(key)]
        near = near or get_close_matches(key, known, cutoff=0.65 if _HAN.match(key) else 0.75)
        return tuple(sorted({seat for name in near for seat in self._named(name)}))

    def _meant(self, word: str) -> set[int]:
        if word in self._usernames:
            return {self._usernames[word]}
        if self._speaker and word in self._words.oneself:
            return {self._speaker}
        number = self._number(word)
        if number is not None and any(map(str.isdigit, word)):
            return {number}
        # "1.2" is no name, whatever anybody is called.
        named = set() if _key(word).isdigit() else self._named(_key(word))
        return named | {number} if number and (number in self._seats or not named) else named

    def _named(self, key: str) -> set[int]:
        return self._whole.get(key) or self._parts.get(key) or set()

    def _number(self, word: str) -> int | None:
        found, words = _NUMBER.search(word), self._words
        if found is None or found[0] in ("a", "an"):
            return None
        before, behind = word[: found.start()].strip(), word[found.end() :]
        marked = found[0].isdigit() and before.rstrip(".") in words.before_digits
        if not (marked or before in ("", *words.before)) or behind not in ("", *words.behind):
            return None
        try:
            return parse_number(found[0])
        except Unreadable:
            return None
