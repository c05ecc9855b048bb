"""`knife_first=on`: if the bites alone would win the game, nothing else that night counts."""

from copy import deepcopy

from msgspec.structs import replace

from game.kernel.rule import LAST, Rule, Stage, runs
from game.mechanics.deaths import landing
from game.mechanics.love import mixed_pair
from game.mechanics.victory import finish, reached
from game.model.facts import Died, Fact, NightFell
from game.model.questions import Answers
from game.model.state import BITE, WOLVES, Game, Harm, Outcome, Rank, Step
from game.round.night import Dawn

DECISIVE = ("only_wolves", "side")


def _win_by(game: Game, bites: list[Harm]) -> str | None:
    """The reason for which the wolves would have won, with these seats dead and no others."""
    bitten = [bite.seat for bite in bites]
    living = [seat for seat in game.living if seat not in bitten]
    memory = replace(game.memory, counts=dict(game.memory.counts))
    outcome = reached(replace(game, living=living, memory=memory), day_is_over=False)
    return outcome.reason if bites and outcome and outcome.reason in DECISIVE else None


def _would_land(game: Game, bites: list[Harm]) -> list[Harm]:
    """Rules change what they remember when they stop a bite, so they are given a copy."""
    trial = replace(game, memory=deepcopy(game.memory), tonight=deepcopy(game.tonight), news=[])
    return [harm for harm in landing(trial, bites) if harm.cause == BITE]


class KnifeFirst(Rule):
    id = "knife_first"

    def active(self, game: Game) -> bool:
        return game.rules.knife_first == "on" and not game.daylight

    # Once the bites have been added to the night's harms.
    @runs(LAST + 5)
    def resolve(self, game: Game, stage: Stage, answers: Answers) -> None:
        if stage != Stage.DAWN or game.tonight.count("mixed_pair"):
            return
        bites = [harm for harm in game.tonight.harms if harm.cause == BITE]
        worth_a_trial = len(bites) > 1 or _win_by(game, bites)
        if worth_a_trial and (reason := _win_by(game, _would_land(game, bites))):
            game.tonight.words["knife_won"] = reason

    @runs(LAST)
    def arrange(self, game: Game, stage: Stage, steps: list[Step]) -> list[Step]:
        return [Dawn()] if stage == Stage.DAWN and "knife_won" in game.tonight.words else steps

    @runs(LAST)
    def react(self, game: Game, fact: Fact) -> None:
        if isinstance(fact, NightFell):
            pair = mixed_pair(game)
            game.tonight.counts["mixed_pair"] = int(bool(pair) and pair <= set(game.living))
        elif isinstance(fact, Died) and (reason := game.tonight.words.get("knife_won")):
            game.push(KnifeWins(reason))


class KnifeWins(Step, frozen=True, tag="knife_wins"):
    rank = Rank.LINKED

    reason: str

    def run(self, game: Game) -> None:
        plain = reached(game, day_is_over=False)
        won_anyway = plain is not None and plain.side == WOLVES
        finish(game, Outcome(WOLVES, self.reason if won_anyway else "knife_first"))
