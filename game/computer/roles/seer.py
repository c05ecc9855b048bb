from game.computer import night, speech
from game.computer.tactics import Mind, Record, Secrets, Tactics, best
from game.model.inputs import Claim
from game.model.notices import Notice
from game.model.questions import Picks, Question
from game.rules.roles.seer import Seer


class SeerTactics(Tactics):
    role = Seer.id
    menace = 2

    def answer_see(self, mind: Mind, question: Question) -> Picks:
        return night.look(mind, question)

    def answer_heir_sheriff(self, mind: Mind, question: Question) -> Picks:
        """The badge tells the table of one more whom she has cleared."""
        told = mind.record.visions.get(mind.seat, {})
        cleared = [seat for seat, wolf in mind.findings_on_the_living().items() if not wolf]
        return best(question, mind.trust | {seat: 2 for seat in cleared if seat not in told})

    def learn_saw(self, secrets: Secrets, notice: Notice, record: Record) -> None:
        # A look shows a role as it was at nightfall, before anything that night did.
        secrets.learn(notice.whom[0], notice.terms[0], notice.round - 1)

    def speak(self, mind: Mind) -> list[Claim]:
        """She speaks with a wolf to show, much of the table cleared, a rival, or a badge to win."""
        record, found = mind.record, mind.findings_on_the_living()
        if mind.pack:
            return []
        ripe = len(found) >= speech.WORTH_COMING_OUT * len(record.living)
        called_on = record.claimants(self.role) or record.rules.sheriff == "campaign"
        if any(found.values()) or ripe or called_on or speech.is_cornered(mind, mind.seat):
            return speech.reports(mind, found) or speech.come_out(mind)
        return []
