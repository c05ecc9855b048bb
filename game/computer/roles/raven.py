from game.computer import day
from game.computer.tactics import Mind, Record, Tactics
from game.model.notices import Notice
from game.model.questions import Picks, Question
from game.rules.roles.raven import Raven


class RavenTactics(Tactics):
    role = Raven.id

    def answer_mark(self, mind: Mind, question: Question) -> Picks:
        """A mark on a mere guess would more likely hang a villager."""
        return day.if_sure(mind, question, 0.35)

    def hear_marked(self, record: Record, notice: Notice) -> None:
        record.marked_today[notice.whom[0]] = float(record.rules.raven_votes)
