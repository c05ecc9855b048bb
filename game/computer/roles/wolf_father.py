from game.computer.tactics import Mind, Tactics, yes_if
from game.model.questions import Picks, Question
from game.rules.roles.wolf_father import WolfFather


class WolfFatherTactics(Tactics):
    role = WolfFather.id
    adds_wolf = 0.85

    def answer_turn(self, mind: Mind, question: Question) -> Picks:
        """At once: he may not live to have another chance."""
        return yes_if(question, True)
