from game.computer import speech
from game.computer.beliefs import common_beliefs
from game.computer.tactics import Mind, Record, Secrets, Tactics
from game.kernel.rule import FIRST, Role, Stage, runs
from game.mechanics.powers import holders
from game.model.facts import Died, Fact
from game.model.inputs import Claim
from game.model.notices import Notice
from game.model.questions import Answers
from game.model.state import VERDICT, Game


class Gravekeeper(Role):
    id = "gravekeeper"
    group = "langrensha"
    position = 14
    strength = 0.15

    def react(self, game: Game, fact: Fact) -> None:
        for death in fact.deaths if isinstance(fact, Died) else ():
            if death.cause == VERDICT:
                game.memory.counts["last_executed"] = death.seat

    @runs(FIRST)
    def resolve(self, game: Game, stage: Stage, answers: Answers) -> None:
        if stage == Stage.NIGHT and (buried := game.memory.counts.pop("last_executed", None)):
            finding = "seen.wolf" if game.is_wolf(buried) else "seen.not_wolf"
            for keeper in holders(game, self.id):
                game.tell((keeper,), "exhumed", [keeper], [buried], [finding], at_dawn=True)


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
