"""The end of the game. A `judge` hook's order is its line in the victory table."""

from game.facts import Ended
from game.powers import camp_of
from game.rule import Rule, happen, order, rules
from game.state import VILLAGER, Game, Outcome, Rank, Step

QUIET_DAYS_TO_DRAW = 5


class Judge(Step, frozen=True, tag="judge"):
    rank = Rank.VICTORY

    def run(self, game: Game) -> None:
        judge(game, day_is_over=False)


def judge(game: Game, *, day_is_over: bool) -> None:
    for rule in rules(game, Rule.judge):
        outcome = rule.judge(game, day_is_over)
        if outcome and not any(r.holds_off(game, outcome) for r in rules(game, Rule.holds_off)):
            _finish(game, outcome)
            return


def _finish(game: Game, outcome: Outcome) -> None:
    outcome.winners += [seat for seat in game.seats if camp_of(game.role(seat)) == outcome.side]
    for rule in rules(game, Rule.share):
        rule.share(game, outcome)
    outcome.winners = sorted(set(outcome.winners))
    game.outcome = outcome
    game.agenda.clear()
    game.announce("ended", outcome.winners, terms=[f"side.{outcome.side}"])
    happen(game, Ended(outcome))


def count_quiet_day(game: Game) -> None:
    counts = game.memory.counts
    quiet = game.toll == game.memory.count("toll_yesterday")
    counts["quiet_days"] = game.memory.count("quiet_days") + 1 if quiet else 0
    counts["toll_yesterday"] = game.toll


class EmptyVillage(Rule):
    id = "empty_village"

    @order(1)
    def judge(self, game: Game, day_is_over: bool) -> Outcome | None:
        return None if game.living else Outcome("nobody", "all_dead")


class LastCampStanding(Rule):
    id = "last_camp_standing"

    @order(4)
    def judge(self, game: Game, day_is_over: bool) -> Outcome | None:
        if not game.wolves:
            return Outcome("village", "no_wolves")
        return None if game.non_wolves else Outcome("wolves", "only_wolves")


class SideWipedOut(Rule):
    id = "side_wiped_out"

    def active(self, game: Game) -> bool:
        return game.rules.win == "side"

    @order(5.5)
    def judge(self, game: Game, day_is_over: bool) -> Outcome | None:
        def sides(roles: list[str]) -> set[bool]:
            return {role == VILLAGER for role in roles if camp_of(role) == "village"}

        had = sides([seat.first_role for seat in game.seats.values()])
        left = sides([game.role(seat) for seat in game.living])
        return Outcome("wolves", "side") if had - left else None


class Parity(Rule):
    id = "parity"

    @order(6)
    def judge(self, game: Game, day_is_over: bool) -> Outcome | None:
        if day_is_over and game.rules.win == "parity" and len(game.wolves) >= len(game.non_wolves):
            return Outcome("wolves", "parity")
        return None


class Stalemate(Rule):
    id = "stalemate"

    @order(7)
    def judge(self, game: Game, day_is_over: bool) -> Outcome | None:
        stalled = game.memory.count("quiet_days") >= QUIET_DAYS_TO_DRAW
        return Outcome("nobody", "stalemate") if stalled else None
