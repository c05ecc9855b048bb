from game.computer import day
from game.computer.tactics import Mind, Tactics
from game.kernel.rule import Role, Verb
from game.model.questions import Picks, Question
from game.model.state import POISON, Game, Harm


class Hunter(Role):
    id = "hunter"
    position = 3
    house_rules = ("hunter_grief",)
    armed = True
    strength = 0.59
    verbs = (Verb("shoot"),)

    def shoots(self, game: Game, death: Harm) -> bool:
        grieving = death.cause == "grief" and game.rules.hunter_grief == "silent"
        return death.cause != POISON and not grieving


class HunterTactics(Tactics):
    role = Hunter.id
    menace = 0.3

    def answer_shoot(self, mind: Mind, question: Question) -> Picks:
        return day.shoot(mind, question)
