"""What a typed move means, given the questions that its writer can answer."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.model.questions import ANYONE, FIRST_WORD, Picks, Purpose, Question
from game.model.verbs import DONE
from tgbot.language.parsing.moves import STRANGER, Certainty, Reading


class Move(NamedTuple):
    question: Question
    # They may still break a rule. The engine says which.
    picks: Picks
    # The words can mean nothing else.
    sure: bool = True


def meanings(readings: Iterable[Reading], questions: Sequence[Question]) -> list[Move]:
    """The moves that fit the words best. If there are several, none of them is sure."""
    fits = [
        ((not reading.verb, reading.rank), Move(question, picks, _is_sure(reading, question)))
        for reading in readings
        for question in questions
        if _is_meant(question, reading) and (picks := _picks(reading, question)) is not None
    ]
    best = min((rank for rank, _ in fits), default=None)
    moves = {(m.question.verb, m.picks): m for rank, m in reversed(fits) if rank == best}
    return [move._replace(sure=move.sure and len(moves) == 1) for move in reversed(moves.values())]


def is_final(question: Question) -> bool:
    """The answer falls on somebody and cannot be taken back, as giving up the floor does not."""
    return (question.final or question.decisive) and not (question.public and question.words)


def _is_sure(reading: Reading, question: Question) -> bool:
    if reading.certainty == Certainty.CLOSING:
        return question.verb == DONE
    # "Vote!" calls on others, even where its writer has only one choice, and "ok" says little.
    unaimed = not (question.words or reading.seats or reading.declines)
    calls = unaimed and (question.public or not reading.verb)
    misnamed = reading.borrowed and question.purpose == Purpose.KILL
    return reading.certainty == Certainty.SURE and not (calls or misnamed)


def _is_meant(question: Question, reading: Reading) -> bool:
    if reading.verb:
        return question.verb == reading.verb
    # A stray number or "ok" neither takes up an offer, such as a duel, nor gives up the floor.
    if question.public:
        return question.may_pass or len(question.options) > 1 or not question.words
    return question.needed and not question.offer


def _picks(reading: Reading, question: Question) -> Picks | None:
    options = question.options
    if reading.declines:
        return () if question.may_pass or (reading.verb and not question.words) else None
    if question.words:
        return _word_picks(reading, question)
    if reading.terms:
        return None
    if reading.seats:
        # Nought and the numbers of word options are no seats, but would pass for options.
        return tuple(seat if 0 < seat < FIRST_WORD else STRANGER for seat in reading.seats)
    if reading.verb and ANYONE in options:
        return (ANYONE,)
    return options if (reading.verb or not question.public) and len(options) == 1 else None


def _word_picks(reading: Reading, question: Question) -> Picks | None:
    options = question.options
    if reading.terms:
        named = (option for option in options if question.word(option) in reading.terms)
        return tuple(named)[:1] or None
    if len(options) == 1:
        return None if reading.seats else options
    if len(reading.seats) == 1 and 1 <= reading.seats[0] <= len(options):
        return (options[reading.seats[0] - 1],)
    return None
