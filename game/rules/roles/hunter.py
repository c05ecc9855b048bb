from game.kernel.rule import Role, Verb
from game.model.state import POISON, Game, Harm


class Hunter(Role):
    id = "hunter"
    position = 3
    house_rules = ("hunter_grief",)
    armed = True
    strength = 0.27
    verbs = (Verb("shoot"),)

    def shoots(self, game: Game, death: Harm) -> bool:
        grieving = death.cause == "grief" and game.rules.hunter_grief == "silent"
        return death.cause != POISON and not grieving
