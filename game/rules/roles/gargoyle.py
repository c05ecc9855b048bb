from collections.abc import Iterable

from game.kernel.rule import FIRST, Role, Stage, Verb, runs
from game.mechanics.powers import acting, choices
from game.model.questions import Answers, Question
from game.model.state import WOLVES, Game


class Gargoyle(Role):
    id = "gargoyle"
    camp = WOLVES
    in_pack = False
    position = 0
    may_confess = False
    strength = 0.12
    verbs = (Verb("pry"),)

    def ask(self, game: Game, stage: Stage) -> Iterable[Question]:
        if stage == Stage.NIGHT:
            for gargoyle in acting(game, self.id):
                question = Question("pry", gargoyle, game.others(gargoyle))
                question.drop(*game.memory.marked(f"pried.{gargoyle}"))
                yield question

    @runs(FIRST)
    def resolve(self, game: Game, stage: Stage, answers: Answers) -> None:
        for gargoyle, named, target in choices(game, answers, "pry"):
            game.memory.mark(f"pried.{gargoyle}", named)
            card = f"role.{game.role(target)}"
            game.tell((gargoyle,), "pried", [gargoyle], [named], [card], at_dawn=True)
