from collections.abc import Iterable

from game.kernel.rule import Role, Stage, Verb
from game.mechanics.glimpse import glimpse
from game.mechanics.powers import acting, may_be_held, seems_wolf
from game.model.notices import CHRONICLE
from game.model.questions import Answers, Question, yes_or_no
from game.model.state import Game

PEEK = ("caught", "unseen", "unseen")


class LittleGirl(Role):
    id = "little_girl"
    position = 6
    strength = 0.07
    verbs = (Verb("peek"),)

    def ask(self, game: Game, stage: Stage) -> Iterable[Question]:
        if stage != Stage.NIGHT:
            return
        for girl in acting(game, self.id):
            if not game.is_wolf(girl):
                yield yes_or_no("peek", girl)
        # The wolves are asked by what the table knows, or the question would tell them she lives.
        if may_be_held(game, self.id):
            for pack in game.tonight.hunts:
                for wolf in pack.members:
                    yield yes_or_no("spare", wolf, needed=False)

    def resolve(self, game: Game, stage: Stage, answers: Answers) -> None:
        for girl in answers.picks("peek"):
            hunting = [question.seat for question in answers.asked("bite")]
            if not hunting:
                game.tell((girl,), "saw_nothing", [girl], at_dawn=True)
                continue
            innocents = [seat for seat in game.living if not seems_wolf(game, seat)]
            glimpse(game, "glimpse", girl, game.chance.pick("figure", hunting), innocents)
            if game.chance.pick("peek", PEEK) == "caught":
                _catch(game, girl, hunting, answers)


def _catch(game: Game, girl: int, hunting: list[int], answers: Answers) -> None:
    game.tell(tuple(hunting), "spy_caught", [girl])
    for pack in game.tonight.hunts:
        spared = any(wolf in answers.picks("spare") for wolf in pack.members)
        if girl in pack.prey and not spared:
            pack.victim = pack.named = girl
            game.tell(CHRONICLE, "hunted_spy", whom=[girl])
