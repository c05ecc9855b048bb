from game.computer import night
from game.computer.tactics import Mind, Tactics
from game.model.questions import Picks, Question
from game.rules.roles.magician import Magician


class MagicianTactics(Tactics):
    role = Magician.id
    menace = 0.9
    shields = True

    def answer_switch(self, mind: Mind, question: Question) -> Picks:
        """The pack's likely victim with the third suspect. A look or poison may await the first."""
        worth = night.worth_saving(mind)
        ward = max(question.legal, key=worth.__getitem__)
        case, spoken_for = mind.conviction, {ward, *mind.record.next_looks.values()}
        free = [s for s in question.legal if s not in spoken_for and case[s] > 0.2]
        if worth[ward] < 0 or not free:
            return ()
        return ward, sorted(free, key=case.__getitem__)[-3:][0]
