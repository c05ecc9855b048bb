from game.customs.sheriff import SHERIFF
from game.deck import Card
from game.offices import Election
from game.state import Game, Step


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
