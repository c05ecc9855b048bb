from game.kernel.rule import LAST, Stage, runs
from game.mechanics.powers import become
from game.model.facts import Dawned, Fact
from game.model.questions import Answers
from game.model.state import WEREWOLF, Game, Harm, Pack
from game.round import plans
from game.round.deck import Card, Moon
from game.rules.roles.werewolf import unprotected_prey


class Backfire(Card):
    id = "backfire"
    moon = Moon.NEW

    def packs(self, game: Game, packs: list[Pack]) -> list[Pack]:
        for pack in packs:
            pack.split_by_lot = False
        return packs

    # Just before the pack learns who belongs to it.
    @runs(LAST - 1)
    def resolve(self, game: Game, stage: Stage, answers: Answers) -> None:
        if stage == Stage.NIGHT:
            for pack, victim in unprotected_prey(game):
                pack.victim = None
                game.tonight.mark("backfired", victim)
                if game.is_plain(victim):
                    game.tonight.mark("turning", victim)
                else:
                    wolf = next(seat for seat in game.leftward(victim) if game.is_wolf(seat))
                    game.tonight.harms.append(Harm(wolf, "backfire"))
        elif stage == Stage.DAWN:
            for seat in game.tonight.marked("turning"):
                become(game, seat, WEREWOLF)

    def react(self, game: Game, fact: Fact) -> None:
        if isinstance(fact, Dawned) and game.tonight.marked("backfired"):
            self.strike(game)
            plans.forget_nights(game)
