from collections.abc import Iterable

from game.kernel.rule import FIRST, Role, Stage, Verb, runs
from game.mechanics.powers import acting, choices, power_of
from game.model.notices import CHRONICLE, Notice
from game.model.questions import Answers, Question
from game.model.state import Game
from game.rules.roles.little_girl import LittleGirl


class Defender(Role):
    id = "defender"
    position = 4
    house_rules = ("guard_and_cure",)
    strength = 0.22
    verbs = (Verb("guard"),)

    def ask(self, game: Game, stage: Stage) -> Iterable[Question]:
        if stage == Stage.NIGHT:
            for defender in acting(game, self.id):
                question = Question("guard", defender, tuple(game.living))
                if last := game.memory.linked("guarded").get(defender):
                    question.barred[last] = "guarded_last_night"
                yield question

    @runs(FIRST)
    def resolve(self, game: Game, stage: Stage, answers: Answers) -> None:
        if stage != Stage.NIGHT:
            return
        game.memory.links["guarded"] = answers.targets("guard")
        for defender, named, ward in choices(game, answers, "guard"):
            game.tell(CHRONICLE, "guarded", [defender], [named])
            if power_of(game, ward) != LittleGirl.id:
                game.tonight.protected.append(ward)

    def recall(self, game: Game, seat: int) -> Iterable[Notice]:
        if last := game.memory.linked("guarded").get(seat):
            yield Notice("has_guarded", (seat,), game.round, whom=(last,))
