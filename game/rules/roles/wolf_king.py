from game.kernel.rule import Role
from game.model.state import BITE, SHOT, VERDICT, WOLVES, Game, Harm
from game.rules.customs.confession import Confession


class WolfKing(Role):
    id = "wolf_king"
    camp = WOLVES
    position = 0
    armed = True
    strength = -0.22
    verbs = Confession.verbs

    def shoots(self, game: Game, death: Harm) -> bool:
        return death.cause in (VERDICT, SHOT, BITE) and bool(game.wolves)

    def hides_shooters(self, game: Game) -> bool:
        return game.rules.reveal == "off"
