"""The Wolf's Lure: a bite infects instead of killing."""

from game.kernel.rule import LAST, LATE, Rule, runs
from game.mechanics.victory import Line
from game.model.facts import Changed, Fact, Revived
from game.model.state import BITE, Game, Harm, Outcome, Pack
from game.round.deck import Variant


def _infected(game: Game) -> list[int]:
    return game.memory.marked("infected")


class Lure(Variant):
    id = "lure"
    card = "sunny_sunday"

    @runs(LATE)
    def packs(self, game: Game, packs: list[Pack]) -> list[Pack]:
        for pack in packs:
            if pack.bound:
                pack.prey = tuple(seat for seat in pack.prey if seat not in _infected(game))
        return packs

    @runs(LAST)
    def intercept(self, game: Game, harm: Harm, moment: list[Harm]) -> Harm | None:
        if harm.cause != BITE or not any(
            p.bound for p in game.tonight.packs if p.victim == harm.seat
        ):
            return harm
        if harm.seat in _infected(game):
            return None
        game.memory.mark("infected", harm.seat)
        game.tonight.mark("infected", harm.seat)
        game.tell((harm.seat,), "infected", [harm.seat], at_dawn=True)
        return None


class Infection(Rule):
    """It outlasts a Lure that came with a card."""

    id = "infection"

    def active(self, game: Game) -> bool:
        return bool(_infected(game))

    @runs(LAST)
    def power(self, game: Game, seat: int | None, power: str | None) -> str | None:
        return None if seat in _infected(game) else power

    def react(self, game: Game, fact: Fact) -> None:
        if isinstance(fact, Revived) or (isinstance(fact, Changed) and game.is_wolf(fact.seat)):
            game.memory.unmark("infected", fact.seat)

    @runs(Line.OVERRUN)
    def judge(self, game: Game, day_is_over: bool) -> Outcome | None:
        overrun = sum(seat not in _infected(game) for seat in game.non_wolves) <= 1
        # Only an infection wins this way. The win is remembered, as it may have to wait.
        earned = game.tonight.marked("infected") or game.memory.count("lure_won")
        game.memory.counts["lure_won"] = int(overrun and bool(earned))
        return Outcome("wolves", "lure") if overrun and earned else None
