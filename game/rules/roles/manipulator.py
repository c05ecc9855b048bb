from collections.abc import Iterable

from game.kernel.rule import Role, runs
from game.mechanics.outings import men, women
from game.mechanics.victory import Line
from game.model.notices import Notice
from game.model.state import Game, Outcome


def _other_sex(game: Game, seat: int) -> list[int]:
    return men(game) if game.seats[seat].costume.woman else women(game)


class Manipulator(Role):
    id = "manipulator"
    camp = id
    position = 31
    survives_turning = False
    strength = -0.05
    solo_odds = (-3.05, -0.73)

    @runs(Line.OWN_AIM)
    def judge(self, game: Game, day_is_over: bool) -> Outcome | None:
        if any(not _other_sex(game, seat) for seat in game.in_camp(self.camp)):
            return Outcome(self.camp, "other_sex_dead")
        return None

    def recall(self, game: Game, seat: int) -> Iterable[Notice]:
        if seat in game.in_camp(self.camp) and (left := _other_sex(game, seat)):
            yield Notice("must_outlive", (seat,), game.round, whom=tuple(left))
