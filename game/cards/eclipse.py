from game.deck import Card
from game.facts import Fact
from game.inputs import Spoke
from game.state import Game
from game.voters import lose_vote


class Eclipse(Card):
    id = "eclipse"
    listens = True

    def react(self, game: Game, fact: Fact) -> None:
        if isinstance(fact, Spoke) and fact.shows_face:
            lose_vote(game, fact.seat, "showed_face")
