from game.deck import Card, Moon
from game.facts import Dawned, Fact
from game.roles.seer import Seer
from game.state import Game


class Somnambulism(Card):
    id = "somnambulism"
    moon = Moon.DARK

    def playable(self, game: Game) -> bool:
        return game.at_large(Seer.id)

    def react(self, game: Game, fact: Fact) -> None:
        if isinstance(fact, Dawned) and (vision := game.tonight.words.get("vision")):
            game.announce("sleep_talk", terms=vision.split())
