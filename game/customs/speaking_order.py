"""`speech=turns`: at the live pace each speaks in turn, and the Sheriff speaks last."""

from game.asking import Asking, solo
from game.customs.sheriff import SHERIFF
from game.day import instead_of
from game.questions import Answers, Phase, one_of
from game.rule import LAST, Rule, Stage, order
from game.state import Game, Step
from game.talk import Speeches, Talk


class SpeakingOrder(Rule):
    id = "speaking_order"

    def active(self, game: Game) -> bool:
        return game.rules.speech == "turns" and not game.slow

    @order(LAST)
    def plan(self, game: Game, stage: Stage, steps: list[Step]) -> list[Step]:
        return instead_of(steps, Talk(), Direction())


def _chair(game: Game) -> int | None:
    sheriff = game.offices.get(SHERIFF)
    return sheriff if sheriff in game.present else None


class Direction(Asking, frozen=True, tag="direction"):
    def open(self, game: Game) -> Phase | None:
        chair = _chair(game)
        if chair is None:
            game.push(Speeches(tuple(s for s in game.after_last_dead() if s in game.present)))
            return None
        question = one_of("direction", chair, ("way.left", "way.right"), may_pass=False)
        question.public = True
        return solo(game, "direction", question)

    def close(self, game: Game, answers: Answers) -> None:
        chair = game.offices[SHERIFF]
        speakers = [seat for seat in game.leftward(chair) if seat in game.present]
        if answers.word("direction") == "way.right":
            speakers.reverse()
        game.push(Speeches((*speakers, chair)))
