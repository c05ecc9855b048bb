from game.computer import choosing
from game.computer.tactics import Mind, Tactics
from game.model.questions import Picks, Question
from game.rules.roles.wolf_hound import WolfHound


class WolfHoundTactics(Tactics):
    role = WolfHound.id
    menace = 0
    adds_wolf = 0.5
    alibi = False

    def answer_side(self, mind: Mind, question: Question) -> Picks:
        """By the toss of a coin, or the table would know his side from the line-up."""
        return choosing.at_random(mind.view, question)
