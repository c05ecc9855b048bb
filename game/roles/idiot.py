from game.deaths import show
from game.facts import Disgraced, Fact, Revived
from game.powers import power_of
from game.questions import Purpose
from game.rule import Role, happen
from game.state import VERDICT, Game, Harm


def spared_idiots(game: Game) -> list[int]:
    return game.memory.marked("spared_idiot")


class Idiot(Role):
    id = "idiot"
    position = 8

    def intercept(self, game: Game, harm: Harm, moment: list[Harm]) -> Harm | None:
        first_verdict = harm.cause == VERDICT and harm.seat not in spared_idiots(game)
        if not first_verdict or power_of(game, harm.seat) != self.id:
            return harm
        game.memory.mark("spared_idiot", harm.seat)
        show(game, harm.seat, self.id)
        game.announce("idiot_spared", [harm.seat])
        happen(game, Disgraced(harm.seat))
        return None

    def silences(self, game: Game, purpose: Purpose) -> dict[int, str]:
        return dict.fromkeys(spared_idiots(game), "idiot")

    def react(self, game: Game, fact: Fact) -> None:
        if isinstance(fact, Revived):
            game.memory.unmark("spared_idiot", fact.seat)
