from game.kernel.rule import FIRST, runs
from game.mechanics.openings import Follower
from game.mechanics.powers import holders, turn
from game.model.facts import Died, Fact
from game.model.state import Game
from game.rules.roles.werewolf import Introductions


class WildChild(Follower):
    id = "wild_child"
    group = "hollow"
    position = 20
    strength = -0.63

    # At once, so that grief and the curse find a wolf.
    @runs(FIRST)
    def react(self, game: Game, fact: Fact) -> None:
        if isinstance(fact, Died):
            dead = [death.seat for death in fact.deaths]
            for child in holders(game, self.id):
                if self.models(game).get(child) in dead and not game.is_wolf(child):
                    turn(game, child)
                    game.follow(Introductions())
