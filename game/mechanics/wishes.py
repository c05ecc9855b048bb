"""A private yes that stands for the day. It can be taken back in any phase that offers it."""

from game.kernel.rule import Stage
from game.model.questions import YES, Answers, Question, as_offer, yes_or_no
from game.model.state import Game

OPEN_IN = (Stage.TALK, Stage.PLEAS, Stage.BALLOT)


def wishing(game: Game, verb: str) -> list[int]:
    return game.today.marked(f"wish.{verb}")


def wish(game: Game, verb: str, seat: int) -> Question:
    question = as_offer(yes_or_no(verb, seat))
    question.answer = (YES,) if seat in wishing(game, verb) else None
    return question


def record_wishes(game: Game, verb: str, answers: Answers) -> None:
    for question in answers.given(verb):
        (game.today.mark if question.answer else game.today.unmark)(f"wish.{verb}", question.seat)
