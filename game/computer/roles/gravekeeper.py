from game.computer import speech
from game.computer.beliefs import common_beliefs
from game.computer.tactics import Mind, Record, Secrets, Tactics
from game.model.inputs import Claim
from game.model.notices import Notice
from game.rules.roles.gravekeeper import Gravekeeper


class GravekeeperTactics(Tactics):
    role = Gravekeeper.id
    menace = 1
    brings_proof = True

    def learn_exhumed(self, secrets: Secrets, notice: Notice, record: Record) -> None:
        secrets.learn(notice.whom[0], notice.terms[0], notice.round)

    def speak(self, mind: Mind) -> list[Claim]:
        """He speaks once a grave has told him something that the table doubts."""
        wolf = common_beliefs(mind.record).wolf
        graves = {seat: finding.wolf for seat, finding in mind.secrets.findings.items()}
        # Once he is known, he has nothing to lose by confirming what is only likely.
        doubt = 0.05 if mind.seat in mind.record.claimed else 0.25
        news = {seat: was for seat, was in graves.items() if abs(wolf[seat] - was) > doubt}
        if told := speech.reports(mind, news):
            return speech.come_out(mind) + told
        return speech.as_anyone(mind)
