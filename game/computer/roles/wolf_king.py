from game.computer.tactics import Mind, Record, Tactics
from game.model.notices import Notice
from game.model.questions import Picks, Question
from game.rules.roles.wolf_king import WolfKing


class WolfKingTactics(Tactics):
    role = WolfKing.id

    def answer_confess(self, mind: Mind, question: Question) -> Picks:
        """Never: a verdict gives him a shot."""
        return ()

    def hear_shot(self, record: Record, notice: Notice) -> None:
        """A shooter who is not shown is as likely he as the Hunter, unless the pack bit him."""
        (shooter,) = notice.who
        if self.role in record.lineup and shooter not in {*record.shown, *record.died_at_night}:
            record.odds[shooter] *= 3
