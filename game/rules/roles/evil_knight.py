from game.kernel.rule import FIRST, Role, Stage, runs
from game.mechanics.powers import power_of
from game.model.facts import Fact, Looked
from game.model.questions import Answers
from game.model.state import BITE, POISON, WOLVES, Game, Harm
from game.rules.roles.dreamer import DREAM


class EvilKnight(Role):
    id = "evil_knight"
    camp = WOLVES
    position = 0
    may_confess = False
    expendable = False
    strength = -0.1

    @runs(FIRST)
    def intercept(self, game: Game, harm: Harm, moment: list[Harm]) -> Harm | None:
        immune = harm.cause in (BITE, POISON, DREAM) and power_of(game, harm.seat) == self.id
        return None if immune else harm

    def react(self, game: Game, fact: Fact) -> None:
        if isinstance(fact, Looked):
            self._strike_back(game, fact.target, fact.seer)

    def resolve(self, game: Game, stage: Stage, answers: Answers) -> None:
        for harm in list(game.tonight.harms) if stage == Stage.DAWN else ():
            if harm.cause == POISON and harm.source:
                self._strike_back(game, harm.seat, harm.source)

    def _strike_back(self, game: Game, target: int, attacker: int) -> None:
        if power_of(game, target) == self.id and target not in game.memory.marked("struck_back"):
            game.memory.mark("struck_back", target)
            game.tonight.harms.append(Harm(attacker, "retaliation", source=target))
