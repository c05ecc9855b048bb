from game.kernel.rule import Role, Stage, runs
from game.mechanics.deaths import show
from game.mechanics.openings import CARDS_SETTLED
from game.model.questions import Answers
from game.model.state import Game


class TrueVillager(Role):
    id = "true_villager"
    plain = True
    group = "hollow"
    position = 24
    strength = -0.11

    @runs(CARDS_SETTLED)
    def resolve(self, game: Game, stage: Stage, answers: Answers) -> None:
        if stage == Stage.DUSK:
            for seat in game.with_role(self.id):
                show(game, seat, self.id)
