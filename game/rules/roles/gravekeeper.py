from game.kernel.rule import FIRST, Role, Stage, runs
from game.mechanics.powers import holders
from game.model.facts import Died, Fact
from game.model.questions import Answers
from game.model.state import VERDICT, Game


class Gravekeeper(Role):
    id = "gravekeeper"
    group = "langrensha"
    position = 14
    strength = 0.14

    def react(self, game: Game, fact: Fact) -> None:
        for death in fact.deaths if isinstance(fact, Died) else ():
            if death.cause == VERDICT:
                game.memory.counts["last_executed"] = death.seat

    @runs(FIRST)
    def resolve(self, game: Game, stage: Stage, answers: Answers) -> None:
        if stage == Stage.NIGHT and (buried := game.memory.counts.pop("last_executed", None)):
            finding = "seen.wolf" if game.is_wolf(buried) else "seen.not_wolf"
            for keeper in holders(game, self.id):
                game.tell((keeper,), "exhumed", [keeper], [buried], [finding], at_dawn=True)
