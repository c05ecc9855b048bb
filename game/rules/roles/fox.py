from collections.abc import Iterable

from game.kernel.rule import FIRST, Role, Stage, Verb, runs
from game.mechanics.powers import acting, choices, seems_wolf
from game.model.questions import Answers, Question
from game.model.state import Game


class Fox(Role):
    id = "fox"
    group = "hollow"
    position = 25
    strength = 0.63
    sight = 1
    verbs = (Verb("sniff"),)

    def ask(self, game: Game, stage: Stage) -> Iterable[Question]:
        if stage == Stage.NIGHT:
            for fox in acting(game, self.id):
                if fox not in game.memory.marked("lost_scent"):
                    yield Question("sniff", fox, tuple(game.living))

    @runs(FIRST)
    def resolve(self, game: Game, stage: Stage, answers: Answers) -> None:
        for fox, named, target in choices(game, answers, "sniff"):
            found = any(seems_wolf(game, seat) for seat in (target, *game.neighbours(target)))
            scent = "scent.wolf" if found else "scent.not_wolf"
            game.tell((fox,), "sniffed", [fox], [named], [scent], at_dawn=True)
            # A borrowed power lasts one night in any case.
            if not found and game.role(fox) == self.id:
                game.memory.mark("lost_scent", fox)
                game.tell((fox,), "lost_scent", [fox], at_dawn=True)
