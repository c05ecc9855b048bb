from game.mechanics.offices import Election
from game.model.state import Game, Step
from game.round.deck import Card
from game.rules.customs.sheriff import SHERIFF


class SaintPhilip(Card):
    id = "saint_philip"

    def drawn(self, game: Game) -> None:
        dismissed = (game.offices.pop(SHERIFF),) if SHERIFF in game.offices else ()
        if dismissed:
            game.announce("dismissed", dismissed)
        game.push(Election(SHERIFF, cannot_stand=dismissed), Oath())


class Oath(Step, frozen=True, tag="oath"):
    def run(self, game: Game) -> None:
        if SHERIFF in game.offices:
            game.announce("oath", [game.offices[SHERIFF]])
