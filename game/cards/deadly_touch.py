from collections.abc import Iterable

from game.deck import Card, Moon
from game.glimpse import glimpse
from game.notices import CHRONICLE
from game.questions import Answers, Question, yes_or_no
from game.rule import LATE, Stage, order
from game.state import Game, Pack

STIR = ("wakes", "sleeps", "sleeps", "sleeps")


class DeadlyTouch(Card):
    id = "deadly_touch"
    moon = Moon.DARK

    def ask(self, game: Game, stage: Stage) -> Iterable[Question]:
        if stage == Stage.NIGHT:
            for pack in game.tonight.packs:
                for wolf in pack.members:
                    question = yes_or_no("touch", wolf)
                    question.team = pack.members
                    yield question

    @order(LATE)
    def resolve(self, game: Game, stage: Stage, answers: Answers) -> None:
        if stage != Stage.NIGHT:
            return
        for pack in game.tonight.packs:
            willing = [wolf for wolf in pack.members if wolf in answers.picks("touch")]
            if pack.victim and willing:
                _touch(game, pack, pack.victim, game.chance.pick("toucher", willing))
            elif pack.victim:
                game.tell(CHRONICLE, "untouched", [pack.victim])
                pack.victim = None


def _touch(game: Game, pack: Pack, victim: int, toucher: int) -> None:
    sleepers = [seat for seat in game.non_wolves if seat not in pack.members]
    for neighbour in game.neighbours(victim):
        if neighbour in sleepers and game.chance.pick("stir", STIR) == "wakes":
            decoys = [seat for seat in sleepers if seat != victim]
            glimpse(game, "touch_glimpse", neighbour, toucher, decoys)
