from collections.abc import Iterable

from game.kernel.rule import Role, Stage, Verb, runs
from game.mechanics.openings import CARDS_SETTLED, decisions, undecided
from game.mechanics.powers import turn
from game.model.questions import Answers, Question, one_of
from game.model.state import Game


class WolfHound(Role):
    id = "wolf_hound"
    group = "hollow"
    position = 21
    acts_at_dusk = True
    strength = -0.62
    verbs = (Verb("side"),)

    def ask(self, game: Game, stage: Stage) -> Iterable[Question]:
        for hound in undecided(game, stage, self.id):
            if not game.is_wolf(hound):
                yield one_of("side", hound, ("side.village", "side.wolves"), may_pass=False)

    @runs(CARDS_SETTLED)
    def resolve(self, game: Game, stage: Stage, answers: Answers) -> None:
        for question in decisions(game, answers, "side", self.id):
            if question.answer and question.word(question.answer[0]) == "side.wolves":
                game.memory.mark("gone_wild", question.seat)
        # A choice made at night takes effect at dawn.
        if stage in (Stage.DUSK, Stage.DAWN):
            for hound in game.memory.marks.pop("gone_wild", ()):
                if not game.is_wolf(hound):
                    turn(game, hound)
