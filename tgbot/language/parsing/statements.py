"""The plain typed forms of statements: "I suspect Ann", 我是预言家, 查杀5."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.mechanics.statements import Said
from tgbot.language.parsing.phrases import LONGEST_PHRASE, breaks_at, spelling
from tgbot.language.parsing.seats import LONGEST_SEAT, SeatReader

WHO, WHAT = "{who}", "{what}"

_PART = re.compile(r"(\{who\}|\{what\})")


class Form(NamedTuple):
    says: str
    # Words in `spelling`, WHO for a seat and WHAT for a term.
    parts: tuple[str, ...]

    @classmethod
    def of(cls, says: str, template: str) -> "Form":
        parts = (
            part if _PART.fullmatch(part) else spelling(part) for part in _PART.split(template)
        )
        return cls(says, tuple(filter(None, parts)))


@dataclass(frozen=True)
class StatementWords:
    forms: Sequence[Form]
    # For each kind of statement, the term that each name stands for.
    terms: Mapping[str, Mapping[str, str]]


def read_statement(text: str, words: StatementWords, seats: SeatReader) -> Said | None:
    """None unless the text is wholly one statement."""
    if len(text) > LONGEST_PHRASE:
        return None
    phrase = spelling(text)

    def fits(said: Said, parts: tuple[str, ...], rest: str) -> Iterator[Said]:
        rest = rest.lstrip(" ,:")
        if not parts:
            if not rest:
                yield said
            return
        if parts[0] not in (WHO, WHAT):
            if rest.startswith(parts[0]) and breaks_at(rest, len(parts[0])):
                yield from fits(said, parts[1:], rest[len(parts[0]) :])
            return
        for end in range(min(len(rest), LONGEST_SEAT), 0, -1):
            # Looking for the next word first spares reading seats out of ordinary talk.
            if not breaks_at(rest, end) or not any(fits(said, parts[1:], rest[end:])):
                continue
            if parts[0] == WHAT and (term := words.terms[said.says].get(rest[:end])):
                yield from fits(said._replace(term=term), parts[1:], rest[end:])
            elif parts[0] == WHO and len(named := seats.read(rest[:end]) or ()) == 1:
                yield from fits(said._replace(about=named[0]), parts[1:], rest[end:])

    found = (said for form in words.forms for said in fits(Said(form.says), form.parts, phrase))
    return next(found, None)
