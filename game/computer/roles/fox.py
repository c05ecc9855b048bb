from math import prod

from game.computer import speech
from game.computer.tactics import Mind, Record, Secrets, Tactics, best
from game.model.inputs import Claim
from game.model.notices import Notice
from game.model.questions import Picks, Question
from game.rules.roles.fox import Fox


class FoxTactics(Tactics):
    role = Fox.id
    menace = 1.2

    def answer_sniff(self, mind: Mind, question: Question) -> Picks:
        """Where a wolf is likely, to keep his power, but not so sure that he learns nothing."""
        wolf, record = mind.beliefs.wolf, mind.record

        def worth(seat: int) -> float:
            empty = prod(1 - wolf[sniffed] for sniffed in (seat, *record.neighbours(seat)))
            return -abs(empty - 0.3)

        return best(question, {seat: worth(seat) for seat in question.legal})

    def learn_sniffed(self, secrets: Secrets, notice: Notice, record: Record) -> None:
        three = [*notice.whom, *record.neighbours(notice.whom[0])]
        secrets.learn_of_group(three, notice.terms == ("scent.wolf",), notice.round - 1)

    def speak(self, mind: Mind) -> list[Claim]:
        """Having cleared three he has no power left to hide."""
        if cleared := speech.reports(mind, mind.findings_on_the_living()):
            return speech.come_out(mind) + cleared
        return speech.as_anyone(mind)
