"""The end of the game."""

from enum import IntEnum, auto

from game.kernel.rule import ROLES, Rule, happen, rules, runs
from game.model.facts import Ended
from game.model.state import VILLAGE, Game, Outcome, Rank, Step

QUIET_DAYS_TO_DRAW = 5


class Line(IntEnum):
    """The victory table. A `judge` hook runs at its line, and the first that holds wins."""

    NOBODY_ALIVE = auto()
    MIXED_PAIR = auto()
    ALL_CHARMED = auto()
    SOLE_SURVIVOR = auto()
    OWN_AIM = auto()
    ONE_CAMP_LEFT = auto()
    OVERRUN = auto()
    PARITY = auto()
    STALEMATE = auto()


class Judge(Step, frozen=True, tag="judge"):
    rank = Rank.VICTORY

    def run(self, game: Game) -> None:
        judge(game, day_is_over=False)


def judge(game: Game, *, day_is_over: bool) -> None:
    if outcome := reached(game, day_is_over=day_is_over):
        finish(game, outcome)


def reached(game: Game, *, day_is_over: bool) -> Outcome | None:
    for rule in rules(game, Rule.judge):
        outcome = rule.judge(game, day_is_over)
        if outcome and not any(r.holds_off(game, outcome) for r in rules(game, Rule.holds_off)):
            return outcome
    return None


def finish(game: Game, outcome: Outcome) -> None:
    outcome.winners += [seat for seat in game.seats if game.camp(seat) == outcome.side]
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

    @runs(Line.NOBODY_ALIVE)
    def judge(self, game: Game, day_is_over: bool) -> Outcome | None:
        return None if game.living else Outcome("nobody", "all_dead")


class LastCampStanding(Rule):
    id = "last_camp_standing"

    @runs(Line.ONE_CAMP_LEFT)
    def judge(self, game: Game, day_is_over: bool) -> Outcome | None:
        if not game.wolves:
            return Outcome("village", "no_wolves")
        return None if game.non_wolves else Outcome("wolves", "only_wolves")


class SideWipedOut(Rule):
    id = "side_wiped_out"

    def active(self, game: Game) -> bool:
        return game.rules.win == "side"

    @runs(Line.OVERRUN)
    def judge(self, game: Game, day_is_over: bool) -> Outcome | None:
        # A side is the plain or the gifted among those in the village's camp as dusk ended.
        turned_in = game.memory.linked("turned_in")
        sides = {
            number: ROLES[seat.first_role].plain
            for number, seat in game.seats.items()
            if ROLES[seat.first_role].camp == VILLAGE and turned_in.get(number) != 0
        }
        had, loyal = set(sides.values()), [s for s in game.living if game.camp(s) == VILLAGE]
        if game.edition == 1:
            left = {game.is_plain(seat) for seat in loyal}
        else:
            left = {sides[seat] for seat in loyal if seat in sides}
        return Outcome("wolves", "side") if had - left else None


class Parity(Rule):
    id = "parity"

    @runs(Line.PARITY)
    def judge(self, game: Game, day_is_over: bool) -> Outcome | None:
        if day_is_over and game.rules.win == "parity" and len(game.wolves) >= len(game.non_wolves):
            return Outcome("wolves", "parity")
        return None


class Stalemate(Rule):
    id = "stalemate"

    @runs(Line.STALEMATE)
    def judge(self, game: Game, day_is_over: bool) -> Outcome | None:
        stalled = game.memory.count("quiet_days") >= QUIET_DAYS_TO_DRAW
        return Outcome("nobody", "stalemate") if stalled else None
