from game.computer.tactics import Mind, Tactics, yes_if
from game.model.questions import Picks, Question
from game.rules.roles.judge import StutteringJudge


class StutteringJudgeTactics(Tactics):
    role = StutteringJudge.id

    def answer_appeal(self, mind: Mind, question: Question) -> Picks:
        """When there are two whom he wants condemned."""
        return yes_if(question, sum(case > 0.45 for case in mind.conviction.values()) > 1)
