from game.kernel.rule import Role, Stage
from game.mechanics.deaths import kill
from game.mechanics.powers import power_of
from game.model.facts import Died, Fact
from game.model.notices import CHRONICLE
from game.model.state import BITE, Game, Harm, Step


class RustyKnight(Role):
    id = "rusty_knight"
    group = "hollow"
    position = 27
    strength = 0.27

    def react(self, game: Game, fact: Fact) -> None:
        for death in fact.deaths if isinstance(fact, Died) else ():
            if death.cause == BITE and power_of(game, death.seat) == self.id:
                for wolf in [seat for seat in game.leftward(death.seat) if game.is_wolf(seat)][:1]:
                    game.today.link("rusted", wolf, death.seat)
                    game.tell(CHRONICLE, "rusted", [death.seat], [wolf])

    def arrange(self, game: Game, stage: Stage, steps: list[Step]) -> list[Step]:
        return [*steps, Rust()] if stage == Stage.SUNSET and game.today.linked("rusted") else steps


class Rust(Step, frozen=True, tag="rust"):
    def run(self, game: Game) -> None:
        cuts = game.today.links.pop("rusted").items()
        kill(game, *(Harm(wolf, "rust", source=knight, disarms=True) for wolf, knight in cuts))
