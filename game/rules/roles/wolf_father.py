from collections.abc import Iterable

from game.kernel.rule import LAST, Role, Stage, Verb, runs
from game.mechanics.powers import acting, turn
from game.model.notices import CHRONICLE, Notice
from game.model.questions import Answers, Question, yes_or_no
from game.model.state import WOLVES, Game, Pack
from game.rules.roles.elder import has_spare_life
from game.rules.roles.werewolf import introduce, is_exposed, join_pack


def _hunt_of(game: Game, wolf: int) -> Pack | None:
    return next((pack for pack in game.tonight.hunts if wolf in pack.members), None)


class WolfFather(Role):
    id = "wolf_father"
    camp = WOLVES
    position = 0
    recruits = True
    strength = -1.52
    verbs = (Verb("turn"),)

    def ask(self, game: Game, stage: Stage) -> Iterable[Question]:
        if stage == Stage.NIGHT:
            for father in acting(game, self.id):
                if father not in game.memory.marked("has_sired") and _hunt_of(game, father):
                    yield yes_or_no("turn", father)

    # After the cards that strike on the pack's victim, and before the Witch is told.
    @runs(LAST + 1)
    def resolve(self, game: Game, stage: Stage, answers: Answers) -> None:
        for father in answers.picks("turn"):
            if (pack := _hunt_of(game, father)) and pack.victim:
                _replace_bite(game, father, pack, pack.victim)
        if stage == Stage.DAWN:
            for seat in game.tonight.marked("sired"):
                (join_pack if game.is_wolf(seat) else turn)(game, seat)
                introduce(game)

    def recall(self, game: Game, seat: int) -> Iterable[Notice]:
        # Until dawn it would tell him whether the victim was protected.
        if seat in game.memory.marked("has_sired") and not game.tonight.marked("sired"):
            yield Notice("power_spent", (seat,), game.round)


def _replace_bite(game: Game, father: int, pack: Pack, victim: int) -> None:
    if game.in_pack(victim) or has_spare_life(game, victim):
        return
    pack.victim = None
    if is_exposed(game, victim):
        game.memory.mark("has_sired", father)
        game.tonight.mark("sired", victim)
        game.tell(CHRONICLE, "sired", [father], [victim])
