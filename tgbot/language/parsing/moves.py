"""Typed moves: "vote Ann", 刀3, 弃票. Only a text that can be nothing else is surely one.

No verb is named here. The words come from the catalogs, and the questions say what they mean.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

import regex

from game.model.questions import Picks
from tgbot.language.parsing.phrases import LONGEST_PHRASE, after, before, breaks_at, spelling
from tgbot.language.parsing.seats import LONGEST_SEAT, SeatReader

_SLASH = regex.compile(r"\s*[/／](?:([a-zA-Z_0-9]+)@(\w+))?")
# Chinese is often typed with spaces for commas, which `spelling` would drop.
_CLAUSE_END = regex.compile(r"[,，;；。!！\n…—]|\.(?!\d)|(?<=\p{Han})\s+(?=\p{Han})|(?<=[?？])")
_ORNAMENTS = regex.compile(
    r"(?:[\p{Extended_Pictographic}\p{Emoji_Modifier}\ufe0f\u200d~～]|[:;]-?[()DP])+"
)
_NAME_LIKE = regex.compile(r"@\w+|\p{Han}{2,4}|[\p{L}--\p{Han}]{2,}", flags=regex.V1)
_MOST_FILLERS = 3


@dataclass(frozen=True)
class MoveWords:
    """Every language's words together, in `spelling`."""

    # Each word's verbs. The lower the rank, the more the word is that verb's own.
    verbs: Mapping[str, Mapping[str, int]]
    # Likewise the verbs that each phrase declines, as "abstain" does "vote".
    declines: Mapping[str, Mapping[str, int]]
    # What may follow each verb's seats: "vote 3 out".
    endings: Mapping[str, frozenset[str]]
    # The terms that each name stands for, for questions whose options are words.
    terms: Mapping[str, frozenset[str]]
    # "I" and "change to", before a verb, and "for", after it.
    subjects: frozenset[str]
    lead_ins: frozenset[str]
    prepositions: frozenset[str]
    yes: frozenset[str]
    no: frozenset[str]
    # Ways to decline that may name whom they take back: "unvote 3".
    retractions: frozenset[str]
    # What joins two moves, and what opens the reason for one.
    then: frozenset[str]
    because: frozenset[str]
    # They leave a move recognisable, but no longer certain.
    fillers: frozenset[str]
    # Answers that are also everyday words: "shoot one", "not me".
    vague: frozenset[str]
    # Words after a verb that are no attempt at a name: "vote wisely".
    no_names: frozenset[str]


class Certainty(IntEnum):
    SURE = 0
    # The last words of a longer message, which is how a speech is ended.
    CLOSING = 1
    LIKELY = 2


class Reading(NamedTuple):
    """One way to take a text, before anything is known of the open questions."""

    # Empty if the text names none.
    verb: str
    declines: bool = False
    seats: Picks = ()
    terms: frozenset[str] = frozenset()
    rank: int = 0
    # The word is more another verb's, as "kill" is the bite's and not the poison's.
    borrowed: bool = False
    certainty: Certainty = Certainty.SURE
    # It has "I" for its subject, so it is no advice to somebody else.
    first_person: bool = False

    def at_best(self, certainty: Certainty) -> "Reading":
        return self._replace(certainty=max(self.certainty, certainty))


# In place of a seat: somebody whom the table does not have.
STRANGER = -1


class Clause(NamedTuple):
    words: str
    readings: list[Reading]


class Line(NamedTuple):
    """What looks like a move in one message."""

    clauses: Sequence[Clause] = ()
    # The message says nothing else.
    whole: bool = False
    # It opens with a slash, so it is meant for the bot.
    commanded: bool = False

    @property
    def readings(self) -> list[Reading]:
        return [reading for clause in self.clauses for reading in clause.readings]

    def doubted(self, *, but_first_person: bool = False) -> "Line":
        def doubt(reading: Reading) -> Reading:
            spared = but_first_person and reading.first_person
            return reading if spared else reading.at_best(Certainty.LIKELY)

        clauses = [Clause(words, [*map(doubt, readings)]) for words, readings in self.clauses]
        return self._replace(clauses=clauses)


def without_slash(text: str) -> str | None:
    """What follows a leading slash, less the bot's name. None if there is no slash."""
    slash = _SLASH.match(text)
    return (slash[1] or "") + text[slash.end() :] if slash else None


def addressee(text: str) -> str:
    """The bot that a command names, if it does."""
    slash = _SLASH.match(text)
    return (slash[2] or "").lower() if slash else ""


class MoveReader:
    def __init__(self, words: MoveWords, seats: SeatReader) -> None:
        self._words = words
        self._seats = seats

    def read(self, text: str) -> Line:
        command = without_slash(text)
        commanded, text = command is not None, text if command is None else command
        phrase = spelling(text) if len(text) <= LONGEST_PHRASE else ""
        whole = self._moves(phrase) if phrase else []
        if whole and not any(_names_a_stranger(clause) for clause in whole):
            return Line(whole, True, commanded)
        if hidden := self._among_other_words(text):
            return Line(hidden, False, commanded)
        return Line(whole, commanded, commanded)

    def mentioned(self, text: str) -> list[Reading]:
        """Each verb in the text, with any seat after it, whatever is said of them."""
        phrase = spelling(text)
        return [
            reading
            for start in self._verb_starts(phrase)
            for end in range(start + 1, min(len(phrase), start + LONGEST_SEAT) + 1)
            if breaks_at(phrase, end)
            for reading in self._with_verb(phrase[start:end])
            if reading.certainty == Certainty.SURE
        ]

    def _verb_starts(self, phrase: str) -> list[int]:
        verbs, declines = self._words.verbs, self._words.declines
        return [
            start
            for start in range(len(phrase))
            if breaks_at(phrase, start)
            for head in [phrase[start : start + LONGEST_SEAT]]
            if after(head, verbs) or after(head, declines)
        ]

    def _moves(self, phrase: str) -> list[Clause]:
        readings = self._readings(phrase)
        pair = [] if _sure(readings) else self._pair(phrase)
        return pair or ([Clause(phrase, readings)] if readings else [])

    def _pair(self, phrase: str) -> list[Clause]:
        """Two moves in a row: "cure 7 and poison 3"."""
        if not self._opens_with_verb(phrase):
            return []
        for start in self._verb_starts(phrase):
            head, tail = phrase[:start].rstrip(" ,;、&+"), phrase[start:]
            for first in filter(None, (*before(head, self._words.then), head)):
                pair = [Clause(half, self._named(half)) for half in (first.rstrip(","), tail)]
                # A verb with nothing after it runs into the next by chance: 看看.
                apart = first != phrase[:start].rstrip() or _is_complete(pair[0])
                if apart and not any(map(_names_a_stranger, pair)):
                    return pair
        return []

    def _opens_with_verb(self, phrase: str) -> bool:
        words, head = self._words, phrase[:LONGEST_SEAT]
        openers = words.verbs, words.declines, words.subjects, words.lead_ins
        return any(after(head, known) for known in openers)

    def _among_other_words(self, text: str) -> list[Clause]:
        """Moves among a short message's clauses, or at a long one's ends, less any fillers."""
        if text.rstrip()[-1:] in ("?", "？"):
            return []
        if len(text) <= LONGEST_PHRASE:
            clauses = [*filter(str.strip, _CLAUSE_END.split(text))]
        else:
            ending = [*filter(str.strip, _CLAUSE_END.split(text[-LONGEST_PHRASE - 1 :]))][-1:]
            clauses = [_CLAUSE_END.split(text[: LONGEST_PHRASE + 1])[0], *ending]
        found: dict[str, Clause] = {}
        for clause in (clause for clause in clauses if len(clause) <= LONGEST_PHRASE):
            for words, readings in self._trimmed(spelling(_ORNAMENTS.sub(" ", clause))):
                closes = clause is clauses[-1] and words == spelling(clause)
                certainty = Certainty.CLOSING if closes else Certainty.LIKELY
                found[words] = Clause(words, [reading.at_best(certainty) for reading in readings])
        return list(found.values())

    def _trimmed(self, clause: str) -> list[Clause]:
        words = self._words
        reasons = (at for word in words.because if (at := clause.find(word)) > 0)
        phrases = [clause, *(clause[:at].rstrip() for at in sorted(reasons))]
        for _ in range(_MOST_FILLERS + 1):
            for phrase in phrases:
                found = [Clause(phrase, self._named(phrase))]
                found = found if not _names_a_stranger(found[0]) else self._pair(phrase)
                if found:
                    return found
            shorter = (cut(phrase, words.fillers) for phrase in phrases for cut in (after, before))
            phrases = [*dict.fromkeys(rest for some in shorter for rest in some if rest)]
        return []

    def _readings(self, phrase: str) -> list[Reading]:
        bare = [Reading("")] if phrase in self._words.yes else self._objects(phrase)
        return [*self._named(phrase), *bare]

    def _named(self, phrase: str) -> list[Reading]:
        words = self._words
        found = [
            reading._replace(first_person=rest != phrase)
            for rest in (phrase, *after(phrase, words.subjects))
            for move in (rest, *after(rest, words.lead_ins))
            for reading in self._with_verb(move)
        ]
        return _sure(found) or found

    def _with_verb(self, phrase: str) -> Iterator[Reading]:
        words = self._words
        for verb, rank in words.declines.get(phrase, {}).items():
            yield Reading(verb, declines=True, rank=rank, certainty=self._certainty(phrase))
        for rest in after(phrase, words.retractions):
            if rest and self._seats.read(rest):
                yield from self._with_verb(phrase.removesuffix(rest).rstrip())
        ends = (n for n in range(len(phrase), 0, -1) if phrase[:n] in words.verbs)
        for shorter, end in enumerate(n for n in ends if breaks_at(phrase, n)):
            rest = phrase[end:].lstrip(" :")
            targets = [*after(rest, words.prepositions), rest]
            # After 投 in 投票小明, the rest is no name to guess at.
            found = self._targets(targets, guess=not shorter) if rest else [Reading("")]
            ranks = words.verbs[phrase[:end]]
            for verb, rank in ranks.items():
                cut = [seats for each in targets for seats in before(each, words.endings[verb])]
                for reading in (*found, *self._targets(cut, guess=bool(cut))):
                    borrowed = rank > min(ranks.values())
                    named = reading._replace(verb=verb, rank=rank, borrowed=borrowed)
                    yield named.at_best(self._certainty(phrase[:end]))

    def _targets(self, phrases: list[str], *, guess: bool) -> list[Reading]:
        found = [reading for phrase in phrases if phrase for reading in self._objects(phrase)]
        return self._guesses(phrases[0]) if guess and not found else found

    def _objects(self, phrase: str) -> list[Reading]:
        words = self._words
        named, terms = self._seats.read(phrase), words.terms.get(phrase)
        return [
            *([Reading("", seats=named, certainty=self._certainty(phrase))] if named else []),
            *([Reading("", terms=terms)] if terms else []),
            *([Reading("", declines=True)] if phrase in words.no else []),
        ]

    def _certainty(self, phrase: str) -> Certainty:
        return Certainty.LIKELY if phrase in self._words.vague else Certainty.SURE

    def _guesses(self, phrase: str) -> list[Reading]:
        no_names = self._words.no_names
        unspaced = (word for word in no_names if not word.isascii())
        if phrase in no_names or not _NAME_LIKE.fullmatch(phrase):
            return []
        seats = self._seats.guess(phrase)
        if not seats and any(word in phrase for word in unspaced):
            return []
        return [
            Reading("", seats=(seat,), certainty=Certainty.LIKELY) for seat in seats or [STRANGER]
        ]


def _sure(readings: list[Reading]) -> list[Reading]:
    return [reading for reading in readings if reading.certainty == Certainty.SURE]


def _is_complete(clause: Clause) -> bool:
    return any(reading.seats or reading.declines for reading in clause.readings)


def _names_a_stranger(clause: Clause) -> bool:
    """Or nothing at all."""
    return all(reading.seats == (STRANGER,) for reading in clause.readings)
