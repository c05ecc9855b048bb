from game.kernel.rule import EARLY, Role, Verb, runs
from game.mechanics.powers import acting
from game.mechanics.victory import Line
from game.model.state import Game, Outcome, Pack
from game.rules.roles.werewolf import muster


class WhiteWerewolf(Role):
    id = "white_werewolf"
    camp = id
    wolf = True
    position = 0
    strength = 1.41
    solo_odds = (-1.52, -0.47)
    verbs = (Verb("betray"),)

    @runs(EARLY + 2)
    def packs(self, game: Game, packs: list[Pack]) -> list[Pack]:
        for wolf in acting(game, self.id) if game.round % 2 else ():
            betrayal = muster(game, [wolf], (seat for seat in game.pack if seat != wolf), "betray")
            betrayal.bound = False
            packs = [*packs, betrayal]
        return packs

    @runs(Line.SOLE_SURVIVOR)
    def judge(self, game: Game, day_is_over: bool) -> Outcome | None:
        alone = len(game.living) == 1 and game.in_camp(self.camp)
        return Outcome(self.camp, "sole_survivor") if alone else None

    def holds_off(self, game: Game, outcome: Outcome) -> bool:
        return outcome.reason in ("parity", "side", "lure") and bool(game.in_camp(self.camp))
