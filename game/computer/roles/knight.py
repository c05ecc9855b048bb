from game.computer import day, speech
from game.computer.tactics import Mind, Record, Tactics
from game.model.notices import Notice
from game.model.questions import Picks, Question
from game.rules.roles.knight import Knight


class KnightTactics(Tactics):
    role = Knight.id
    menace = 0.8
    calls_bluffs = True

    def answer_duel(self, mind: Mind, question: Question) -> Picks:
        """He stakes his life on even odds, or on less if it is forfeit anyway."""
        if not mind.view.may_speak:
            return ()
        return day.if_sure(mind, question, 0.35 if speech.is_cornered(mind, mind.seat) else 0.5)

    def hear_duel(self, record: Record, notice: Notice) -> None:
        record.notes["duel"] = [notice]

    def hear_died_duel(self, record: Record, notice: Notice) -> None:
        record.prove(notice.who[0], wolf=True)

    def hear_died_lost_duel(self, record: Record, notice: Notice) -> None:
        for duel in record.notes["duel"]:
            record.prove(duel.whom[0], wolf=False)
