"""`confess=on`: during talk a wolf may show himself and die, which ends the day."""

from collections.abc import Iterable

from game.day import end_day_early
from game.deaths import kill
from game.questions import Answers, Picks, Question, button
from game.rule import LAST, Rule, Stage, order
from game.state import Game, Harm


class Confession(Rule):
    id = "confession"

    def active(self, game: Game) -> bool:
        return game.rules.confess == "on"

    def ask(self, game: Game, stage: Stage) -> Iterable[Question]:
        if stage == Stage.TALK:
            for wolf in game.wolves:
                if wolf not in game.away:
                    question = button("confess", wolf, needed=False)
                    question.decisive = True
                    yield question

    def resolve(self, game: Game, stage: Stage, answers: Answers) -> None:
        for wolf in answers.picks("confess"):
            end_day_early(game)
            game.today.votes.clear()
            kill(game, Harm(wolf, "confession"))

    @order(LAST)
    def disclose(self, game: Game, death: Harm, witnesses: Picks | None) -> Picks | None:
        return None if death.cause == "confession" else witnesses
