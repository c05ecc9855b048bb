from game.computer import night
from game.computer.tactics import Mind, Tactics, best
from game.model.questions import Picks, Question
from game.rules.roles.defender import Defender


class DefenderTactics(Tactics):
    role = Defender.id
    menace = 0.9
    shields = True

    def answer_guard(self, mind: Mind, question: Question) -> Picks:
        """On the first night a guess would more likely spoil the Witch's cure than save anyone."""
        if mind.record.round == 1 and mind.view.rules.guard_and_cure == "dies":
            return ()
        return best(question, night.worth_saving(mind))
