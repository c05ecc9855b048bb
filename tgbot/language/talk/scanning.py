"""From a message to its signs: which words it has, and which of them are seats."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from tgbot.language.talk.grammar import COMMA, QUERY, SEAT, SELF, STOP, TURN, UNKNOWN, Grammar, Word
from tgbot.language.talk.spelling import NearMisses, Phrase, Phrases, is_han, pieces

_SIGNS = {"?": QUERY} | dict.fromkeys(".!。;", STOP) | dict.fromkeys(",:()—–…~-", COMMA)
_BY_CLASS = {"PAUSE": COMMA, "BUT": TURN}
_NUMERALS = {numeral: value for value, numeral in enumerate("一二三四五六七八九十", 1)}
# The signs of a number until it is known whether it is a seat.
_DIGITS, _NUMERAL = "0", "1"
_HUMP = re.compile("(?<=[a-z])(?=[A-Z])")
_SHORTEST_NICKNAME, _SHORTEST_MISSPELT = 3, 4


@dataclass(slots=True)
class Token:
    sign: str
    word: Word | None = None
    seat: int = 0

    def is_a(self, name: str) -> bool:
        return self.word is not None and name in self.word.classes


class Names:
    """What the players of one table can be called. What could be two of them names nobody."""

    def __init__(self, names: Iterable[tuple[int, str]]) -> None:
        whole: dict[Phrase, set[int]] = {}
        short: dict[Phrase, set[int]] = {}
        for seat, name in names:
            spelt = tuple(piece for piece in pieces(name) if piece.isalnum() or piece[1:])
            whole.setdefault(spelt, set()).add(seat)
            for part in _short_forms(tuple(pieces(_HUMP.sub(" ", name.removeprefix("@"))))):
                short.setdefault(part, set()).add(seat)
        self.seats = {seat for seats in whole.values() for seat in seats}
        known = {
            name: min(seats)
            for name, seats in (short | whole).items()
            if len(seats) == 1 and not all(piece.isdigit() or piece in _NUMERALS for piece in name)
        }
        self.known = Phrases(known)
        words = [(name[0], seat) for name, seat in known.items() if len(name) == 1]
        self._near = NearMisses((word, seat) for word, seat in words)
        self._begun: dict[str, set[int]] = {}
        for word, seat in words:
            for end in range(_SHORTEST_NICKNAME, len(word)):
                self._begun.setdefault(word[:end], set()).add(seat)

    def guess(self, word: str) -> int:
        """The seat whose name this shortens or misspells, or 0."""
        word = word.removeprefix("@")
        if begun := self._begun.get(word):
            return min(begun) if len(begun) == 1 else 0
        if len(word) < _SHORTEST_MISSPELT and (word,) not in self.known.meanings:
            return 0
        return self._near.only(word) or 0


def _short_forms(name: Phrase) -> Iterator[Phrase]:
    """Each word of a name, and a Chinese name without its surname."""
    yield from ((piece,) for piece in name if piece.isalpha() and len(piece) > 1)
    if len(han := tuple(filter(is_han, name))) > 1:
        yield from (han, han[-2:])


def scan(text: str, grammar: Grammar, names: Names, speaker: int) -> list[Token]:
    """Less the words that change no meaning."""
    found = list(_tokens(pieces(text), grammar, names))
    has_digits = any(token.sign == _DIGITS for token in found)
    around = [Token(STOP), *found, Token(STOP)]
    tokens: list[Token] = []
    for before, token, after in zip(around, found, around[2:], strict=False):
        if token.sign in (_DIGITS, _NUMERAL):
            is_seat = _is_a_seat(before, token, after, has_digits=has_digits)
            token.sign, token.seat = (SEAT, token.seat) if is_seat else (UNKNOWN, 0)
        if token.seat == speaker:
            token.sign, token.seat = token.word.sign if token.word else SELF, 0
        # A button shows a seat as its number and its name, and people copy that.
        is_repeated = token.sign == SEAT and tokens and tokens[-1] == token
        if not is_repeated and (token.seat or not token.is_a("FILLER")):
            tokens.append(token)
    return tokens


def _is_a_seat(before: Token, number: Token, after: Token, *, has_digits: bool) -> bool:
    """And not a count, a day, or the 一 that so many words begin with."""
    if after.is_a("AFTER_SEAT"):
        return True
    if number.sign == _NUMERAL and (has_digits or (number.seat == 1 and after.sign == UNKNOWN)):
        return False
    return not (before.is_a("BEFORE_COUNT") or after.is_a("AFTER_COUNT"))


def _tokens(text: Sequence[str], grammar: Grammar, names: Names) -> Iterator[Token]:
    at, has_han = 0, any(map(is_han, text))
    while at < len(text):
        length, word = grammar.words.longest(text, at)
        name_length, seat = names.known.longest(text, at)
        if seat and name_length >= length:
            word, length = word if name_length == length else None, name_length
            yield Token(word.as_seat if word else SEAT, word, seat)
        elif word:
            breaks = (sign for name, sign in _BY_CLASS.items() if name in word.classes)
            yield Token(next(breaks, word.sign), word)
        elif text[at] in _NUMERALS or text[at].isdecimal():
            sign = _DIGITS if text[at].isdecimal() else _NUMERAL
            length, seats = _number(text, at, len(names.seats), may_run_on=has_han)
            yield from [Token(sign, seat=seat) for seat in seats] or [Token(UNKNOWN)]
        elif token := _unknown(text[at], grammar, names):
            yield token
        at += length or 1


def _number(text: Sequence[str], at: int, seats: int, *, may_run_on: bool) -> tuple[int, list[int]]:
    """How many pieces it has, and the seats that it may be. In Chinese, 357 is three seats."""
    piece, following = text[at], "".join(text[at + 1 : at + 2])
    if piece == "十" and following in _NUMERALS and 10 + _NUMERALS[following] <= seats:
        return 2, [10 + _NUMERALS[following]]
    if len(piece) > 9:
        return 1, []
    if 0 < (value := _NUMERALS.get(piece) or int(piece)) <= seats:
        return 1, [value]
    digits = [int(digit) for digit in piece] if piece.isdecimal() and may_run_on else []
    are_seats = len(set(digits)) == len(digits) and all(0 < digit <= seats for digit in digits)
    return 1, digits if are_seats else []


def _unknown(piece: str, grammar: Grammar, names: Names) -> Token | None:
    if not piece[-1].isalnum() and len(piece) == 1:
        return Token(_SIGNS[piece]) if piece in _SIGNS else None
    if is_han(piece):
        return Token(UNKNOWN)
    if seat := names.guess(piece):
        return Token(SEAT, seat=seat)
    word = grammar.misspelt.only(piece)
    return Token(word.sign, word) if word else Token(UNKNOWN)
