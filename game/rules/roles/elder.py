from game.kernel.rule import LAST, ROLES, Role, Rule, runs
from game.mechanics.deaths import kill
from game.mechanics.powers import anyone_may_turn, camp_of, owner, power_of
from game.model.facts import Died, Fact
from game.model.notices import CHRONICLE
from game.model.state import BITE, POISON, SHOT, VERDICT, VILLAGE, Game, Harm, Rank, Step
from game.rules.roles.idiot import Idiot, spared_idiots

CURSING = (VERDICT, "punishment", SHOT, POISON)


def has_spare_life(game: Game, seat: int) -> bool:
    if power_of(game, seat) != Elder.id:
        return False
    return owner(game, Elder.id, seat) not in game.memory.linked("elder_bitten")


class Elder(Role):
    id = "elder"
    position = 9
    strength = 0.26

    def intercept(self, game: Game, harm: Harm, moment: list[Harm]) -> Harm | None:
        if harm.cause != BITE or not has_spare_life(game, harm.seat):
            return harm
        game.memory.link("elder_bitten", owner(game, self.id, harm.seat), 1)
        game.tell(CHRONICLE, "elder_survived", [harm.seat])
        return None

    def react(self, game: Game, fact: Fact) -> None:
        if isinstance(fact, Died):
            for death in fact.deaths:
                by_a_wolf = death.source is not None and game.is_wolf(death.source)
                if (
                    death.cause in CURSING
                    and not by_a_wolf
                    and power_of(game, death.seat) == self.id
                ):
                    game.follow(Curse())


class Accursed(Rule):
    id = "elders_curse"

    def active(self, game: Game) -> bool:
        return "cursed" in game.memory.marks

    @runs(LAST)
    def power(self, game: Game, seat: int | None, power: str | None) -> str | None:
        if seat:
            return None if seat in game.memory.marked("cursed") else power
        # A seat that had turned was spared, and the table cannot tell which power it has.
        gone = power and power in ROLES and camp_of(power) == VILLAGE and not anyone_may_turn(game)
        return None if gone else power


class Curse(Step, frozen=True, tag="curse"):
    rank = Rank.LINKED

    def run(self, game: Game) -> None:
        struck = [seat for seat in game.seats if game.camp(seat) == VILLAGE]
        game.memory.mark("cursed", *struck)
        game.announce("curse")
        idiots = [s for s in spared_idiots(game) if s in struck and game.role(s) == Idiot.id]
        kill(game, *(Harm(seat, "curse") for seat in idiots))
