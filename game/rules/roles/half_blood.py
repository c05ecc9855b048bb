from game.kernel.rule import EARLY, runs
from game.mechanics.openings import Follower
from game.model.state import VILLAGE, WOLVES, Game, Outcome


class HalfBlood(Follower):
    id = "half_blood"
    plain = True
    group = "langrensha"
    position = 16
    survives_turning = False
    strength = 0.03

    # Before love or a Double Agent's allegiance, which overrule it.
    @runs(EARLY)
    def share(self, game: Game, outcome: Outcome) -> None:
        for seat, model in self.models(game).items():
            if game.role(seat) != self.id or game.is_wolf(seat) or not game.is_wolf(model):
                continue
            if outcome.side == WOLVES:
                outcome.winners.append(seat)
            elif outcome.side == VILLAGE:
                outcome.winners.remove(seat)
