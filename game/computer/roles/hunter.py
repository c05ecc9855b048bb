from game.computer import day
from game.computer.tactics import Mind, Tactics
from game.model.questions import Picks, Question
from game.rules.roles.hunter import Hunter


class HunterTactics(Tactics):
    role = Hunter.id
    menace = 0.3

    def answer_shoot(self, mind: Mind, question: Question) -> Picks:
        return day.shoot(mind, question)
