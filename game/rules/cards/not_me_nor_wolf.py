from game.mechanics.voters import lose_vote
from game.model.facts import Fact
from game.model.inputs import Spoke
from game.model.state import Game
from game.round.deck import Card


class NotMeNorWolf(Card):
    id = "not_me_nor_wolf"
    listens = True

    def react(self, game: Game, fact: Fact) -> None:
        if isinstance(fact, Spoke) and fact.says_me_or_wolf:
            lose_vote(game, fact.seat, "said_me_or_wolf")
