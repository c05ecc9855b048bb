"""The spare life belongs to the power, not to the player, so it is counted for the game."""

from game.deaths import kill
from game.facts import Died, Fact
from game.notices import CHRONICLE
from game.powers import camp_of, power_of
from game.roles.idiot import Idiot, spared_idiots
from game.rule import Role, Rule
from game.state import BITE, VERDICT, Game, Harm, Rank, Step

CURSING = (VERDICT, "punishment", "shot", "poison")


class Elder(Role):
    id = "elder"
    position = 9

    def intercept(self, game: Game, harm: Harm, moment: list[Harm]) -> Harm | None:
        first_bite = harm.cause == BITE and not game.memory.count("elder_bitten")
        if not first_bite or power_of(game, harm.seat) != self.id:
            return harm
        game.memory.add("elder_bitten")
        game.tell(CHRONICLE, "elder_survived", [harm.seat])
        return None

    def react(self, game: Game, fact: Fact) -> None:
        if isinstance(fact, Died):
            for death in fact.deaths:
                if death.cause in CURSING and power_of(game, death.seat) == self.id:
                    game.follow(Curse())


class Accursed(Rule):
    id = "elders_curse"

    def active(self, game: Game) -> bool:
        return bool(game.memory.count("cursed"))

    def power(self, game: Game, seat: int | None, power: str | None) -> str | None:
        return None if power and camp_of(power) == "village" else power


class Curse(Step, frozen=True, tag="curse"):
    rank = Rank.LINKED

    def run(self, game: Game) -> None:
        game.memory.add("cursed")
        game.announce("curse")
        idiots = [seat for seat in spared_idiots(game) if game.role(seat) == Idiot.id]
        kill(game, *(Harm(seat, "curse") for seat in idiots))
