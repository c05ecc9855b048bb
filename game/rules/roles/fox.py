from collections.abc import Iterable
from math import prod

from game.computer import speech
from game.computer.tactics import Mind, Record, Secrets, Tactics, best
from game.kernel.rule import FIRST, Role, Stage, Verb, runs
from game.mechanics.powers import acting, choices, seems_wolf
from game.model.inputs import Claim
from game.model.notices import Notice
from game.model.questions import Answers, Picks, Question
from game.model.state import Game


class Fox(Role):
    id = "fox"
    group = "hollow"
    position = 25
    strength = 0.31
    verbs = (Verb("sniff"),)

    def ask(self, game: Game, stage: Stage) -> Iterable[Question]:
        if stage == Stage.NIGHT:
            for fox in acting(game, self.id):
                if fox not in game.memory.marked("lost_scent"):
                    yield Question("sniff", fox, tuple(game.living))

    @runs(FIRST)
    def resolve(self, game: Game, stage: Stage, answers: Answers) -> None:
        for fox, named, target in choices(game, answers, "sniff"):
            found = any(seems_wolf(game, seat) for seat in (target, *game.neighbours(target)))
            scent = "scent.wolf" if found else "scent.not_wolf"
            game.tell((fox,), "sniffed", [fox], [named], [scent], at_dawn=True)
            # A borrowed power lasts one night in any case.
            if not found and game.role(fox) == self.id:
                game.memory.mark("lost_scent", fox)
                game.tell((fox,), "lost_scent", [fox], at_dawn=True)


class FoxTactics(Tactics):
    role = Fox.id
    menace = 1.2
    sight = 1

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
