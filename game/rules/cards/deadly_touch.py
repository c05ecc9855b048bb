from collections.abc import Iterable

from game.kernel.rule import LATE, Stage, runs
from game.mechanics.glimpse import glimpse
from game.mechanics.powers import seems_wolf
from game.model.notices import CHRONICLE
from game.model.questions import YES, Answers, Question, yes_or_no
from game.model.state import Game, Pack
from game.round import plans
from game.round.deck import Card, Moon

STIR = ("wakes", "sleeps", "sleeps", "sleeps")


class DeadlyTouch(Card):
    id = "deadly_touch"
    moon = Moon.DARK

    def drawn(self, game: Game) -> None:
        plans.forget_nights(game)

    def ask(self, game: Game, stage: Stage) -> Iterable[Question]:
        if stage == Stage.NIGHT:
            for pack in game.tonight.hunts:
                for wolf in pack.members:
                    question = yes_or_no("touch", wolf)
                    question.team, question.usual = pack.members, (YES,)
                    yield question

    @runs(LATE)
    def resolve(self, game: Game, stage: Stage, answers: Answers) -> None:
        if stage != Stage.NIGHT:
            return
        for pack in game.tonight.packs:
            if not pack.victim or not pack.bound:
                continue
            hunt = next(each for each in game.tonight.hunts if pack.members[0] in each.members)
            if willing := [wolf for wolf in hunt.members if wolf in answers.picks("touch")]:
                _touch(game, hunt, pack.victim, game.chance.pick("toucher", willing))
            else:
                game.tell(CHRONICLE, "untouched", [pack.victim])
                pack.victim = None


def _touch(game: Game, pack: Pack, victim: int, toucher: int) -> None:
    sleepers = [s for s in game.living if s not in pack.members and not seems_wolf(game, s)]
    for neighbour in game.neighbours(victim):
        if (
            neighbour in sleepers
            and not game.is_wolf(neighbour)
            and game.chance.pick("stir", STIR) == "wakes"
        ):
            decoys = [seat for seat in sleepers if seat != victim]
            glimpse(game, "touch_glimpse", neighbour, toucher, decoys)
