from game.computer.tactics import Mind, Record, Secrets, Tactics, best
from game.model.notices import Notice
from game.model.questions import Picks, Question
from game.rules.roles.gargoyle import Gargoyle


class GargoyleTactics(Tactics):
    role = Gargoyle.id

    def answer_pry(self, mind: Mind, question: Question) -> Picks:
        """Rival Seers first: one of them is his own side's."""
        seers = mind.record.claimants(mind.record.finder)
        return best(question, {s: e + (s in seers) for s, e in mind.enmity.items()})

    def learn_pried(self, secrets: Secrets, notice: Notice, record: Record) -> None:
        (seat,) = notice.whom
        secrets.learn(seat, notice.terms[0], notice.round - 1)
        if secrets.findings[seat].wolf and not secrets.in_pack:
            secrets.pack += (seat,)
