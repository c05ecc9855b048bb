from collections.abc import Mapping

from game.computer.tactics import NEVER, Mind, Tactics, best
from game.kernel.rule import EARLY, Role, Verb, runs
from game.mechanics.powers import acting
from game.mechanics.victory import Line
from game.model.questions import Picks, Question
from game.model.state import Game, Outcome, Pack
from game.rules.roles.werewolf import muster


class WhiteWerewolf(Role):
    id = "white_werewolf"
    camp = id
    wolf = True
    position = 0
    strength = 1.92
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


class WhiteWerewolfTactics(Tactics):
    """He needs the pack until the village is thin, and must be rid of it before it is gone."""

    role = WhiteWerewolf.id
    solo_odds = (-0.9, -0.59)

    def _spare_mates(self, mind: Mind) -> list[int]:
        living = mind.record.living
        mates = [seat for seat in living if seat in mind.pack and seat != mind.seat]
        ripe = len(living) <= 4 * len(mates) + 2
        return [mate for mate in mates if ripe and mate not in mind.secrets.beloved]

    def answer_betray(self, mind: Mind, question: Question) -> Picks:
        """The village can be left to deal with the most suspected."""
        return best(question, {mate: -mind.beliefs.wolf[mate] for mate in self._spare_mates(mind)})

    def lean(self, mind: Mind) -> Mapping[int, float]:
        return dict.fromkeys(mind.friends().intersection(self._spare_mates(mind)), -NEVER)
