from game.computer import day, night
from game.computer.tactics import Mind, Tactics
from game.model.questions import Picks, Question
from game.rules.roles.white_wolf_king import WhiteWolfKing


class WhiteWolfKingTactics(Tactics):
    role = WhiteWolfKing.id

    def answer_confess(self, mind: Mind, question: Question) -> Picks:
        """Never alone."""
        return ()

    def answer_drag(self, mind: Mind, question: Question) -> Picks:
        """When he is lost anyway, or now and then for the Seer, if the pack lives on."""
        record = mind.record
        if not (mind.view.may_speak and record.daylight and day.leaves_a_pack(mind)):
            return ()
        choice = night.at_the_most_dangerous(mind, question)
        lost = mind.beliefs.wolf[mind.seat] > 0.6
        prize = any(mind.beliefs.seer.get(seat, 0) > 0.5 for seat in choice)
        return choice if lost or (prize and mind.view.happens("drag", 0.3)) else ()
