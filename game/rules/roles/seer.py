from collections.abc import Iterable

from game.computer import night, speech
from game.computer.tactics import Mind, Record, Secrets, Tactics, best
from game.kernel.rule import FIRST, Role, Stage, Verb, happen, runs
from game.mechanics.powers import acting, apparent_role, choices, power_of, seems_wolf
from game.model.facts import Looked
from game.model.inputs import Claim
from game.model.notices import Notice
from game.model.questions import Answers, Picks, Question
from game.model.state import Game


def look(game: Game, kind: str, looker: int, target: int, seen: list[int]) -> None:
    """Show the looker these seats' roles at dawn, as they are now. `target` is the seat named."""
    wolves = [seems_wolf(game, seat) for seat in seen]
    if game.rules.seer_sees == "camp":
        terms = ["seen.wolf" if wolf else "seen.not_wolf" for wolf in wolves]
    else:
        terms = [f"role.{apparent_role(game, seat)}" for seat in seen]
    game.tell((looker,), kind, [looker], [target], terms, at_dawn=True)
    if power_of(game, looker) == Seer.id and looker not in game.tonight.marked("moonstruck"):
        game.tonight.words["vision"] = " ".join(terms)
        if any(wolves):
            game.memory.add("wolves_seen")
        happen(game, Looked(looker, game.tonight.lands_on(target)))


class Seer(Role):
    id = "seer"
    position = 1
    house_rules = ("seer_sees",)
    strength = 0.42
    verbs = (Verb("see"), Verb("heir_sheriff"))

    def ask(self, game: Game, stage: Stage) -> Iterable[Question]:
        if stage == Stage.NIGHT:
            for seer in acting(game, self.id):
                yield Question("see", seer, game.others(seer))

    @runs(FIRST)
    def resolve(self, game: Game, stage: Stage, answers: Answers) -> None:
        for seer, named, target in choices(game, answers, "see"):
            look(game, "saw", seer, named, [target])


class SeerTactics(Tactics):
    role = Seer.id
    menace = 2
    sight = 3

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
