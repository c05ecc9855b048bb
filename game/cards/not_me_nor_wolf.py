from game.deck import Card
from game.facts import Fact
from game.inputs import Spoke
from game.state import Game
from game.voters import lose_vote


class NotMeNorWolf(Card):
    id = "not_me_nor_wolf"
    listens = True

    def react(self, game: Game, fact: Fact) -> None:
        if isinstance(fact, Spoke) and fact.says_me_or_wolf:
            lose_vote(game, fact.seat, "said_me_or_wolf")
