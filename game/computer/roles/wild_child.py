from game.computer.tactics import Mind, Tactics, best
from game.model.questions import Picks, Question
from game.rules.roles.wild_child import WildChild


class WildChildTactics(Tactics):
    role = WildChild.id
    menace = -0.5
    adds_wolf = 0.5
    alibi = False

    def answer_model(self, mind: Mind, question: Question) -> Picks:
        return best(question, mind.trust)
