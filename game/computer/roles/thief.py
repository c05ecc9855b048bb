from game.computer.tactics import Mind, Tactics, bare, best
from game.kernel.rule import ROLES
from game.model.questions import Picks, Question
from game.rules.roles.thief import Thief


class ThiefTactics(Tactics):
    role = Thief.id
    menace = 0
    alibi = False

    def answer_take(self, mind: Mind, question: Question) -> Picks:
        """A power of the village's if there is one, and else a wolf."""
        cards = {option: ROLES[bare(question.word(option))] for option in question.legal}
        return best(question, {o: 0 if c.plain else 1 if c.wolf else 2 for o, c in cards.items()})
