from game.computer import day
from game.computer.tactics import Mind, Tactics
from game.model.questions import Picks, Question
from game.rules.roles.scapegoat import Scapegoat


class ScapegoatTactics(Tactics):
    role = Scapegoat.id
    menace = 0

    def answer_allow(self, mind: Mind, question: Question) -> Picks:
        return day.trusted_half(mind, question)
