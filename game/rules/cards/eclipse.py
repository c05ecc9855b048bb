from game.mechanics.voters import lose_vote
from game.model.facts import Fact
from game.model.inputs import Spoke
from game.model.state import Game
from game.round.deck import Card


class Eclipse(Card):
    id = "eclipse"
    listens = True

    def react(self, game: Game, fact: Fact) -> None:
        if isinstance(fact, Spoke) and fact.shows_face:
            lose_vote(game, fact.seat, "showed_face")
