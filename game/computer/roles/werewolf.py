from game.computer import night
from game.computer.tactics import Mind, Tactics
from game.model.questions import Picks, Question
from game.rules.roles.werewolf import Werewolf


class WerewolfTactics(Tactics):
    role = Werewolf.id

    def answer_bite(self, mind: Mind, question: Question) -> Picks:
        return night.with_the_pack(mind, question)
