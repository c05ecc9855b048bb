from game.computer import night
from game.computer.tactics import Mind, Tactics
from game.model.questions import Picks, Question
from game.rules.roles.big_bad_wolf import BigBadWolf


class BigBadWolfTactics(Tactics):
    role = BigBadWolf.id

    def answer_maul(self, mind: Mind, question: Question) -> Picks:
        return night.besides_the_packs_victim(mind, question)
