from game.model.facts import Dawned, Fact
from game.model.state import Game
from game.round.deck import Card, Moon
from game.rules.roles.seer import Seer


class Somnambulism(Card):
    id = "somnambulism"
    moon = Moon.DARK

    def playable(self, game: Game) -> bool:
        return game.at_large(Seer.id)

    def react(self, game: Game, fact: Fact) -> None:
        if isinstance(fact, Dawned) and (vision := game.tonight.words.get("vision")):
            game.announce("sleep_talk", terms=vision.split())
