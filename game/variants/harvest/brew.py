"""The Witch has one potion, and does not know what it does."""

from collections.abc import Iterable

from game.notices import CHRONICLE
from game.powers import become, holders
from game.questions import Answers, Purpose, Question
from game.roles.witch import Witch, may_cure_herself, poison, undo_bite, usable, victims
from game.rule import EARLY, Stage, order
from game.state import VILLAGER, WEREWOLF, Game
from game.variants.harvest.reach import HarvestRule

EFFECTS = ("cure", "plain", "wolf", "poison")
NEW_ROLES = {"plain": VILLAGER, "wolf": WEREWOLF}


def _brewers(game: Game) -> list[int]:
    has_potion = usable(game, "cure") or usable(game, "poison")
    return holders(game, Witch.id) if has_potion and not game.memory.count("brewed") else []


class HarvestBrew(HarvestRule):
    id = "harvest_brew"

    def ask(self, game: Game, stage: Stage) -> Iterable[Question]:
        if stage == Stage.SMALL_HOURS:
            for witch in _brewers(game):
                question = Question("brew", witch, tuple(game.living), purpose=Purpose.KILL)
                if witch in victims(game) and not may_cure_herself(game):
                    question.drop(witch)
                yield question

    @order(EARLY)
    def shape(self, game: Game, questions: list[Question]) -> list[Question]:
        return [question for question in questions if question.verb not in ("cure", "poison")]

    def orders(self, game: Game, seat: int) -> Iterable[Question]:
        if seat in _brewers(game):
            yield Question("brew", seat, tuple(game.living), may_pass=False)

    def resolve(self, game: Game, stage: Stage, answers: Answers) -> None:
        for witch, drinker in answers.targets("brew").items():
            meant = ("cure", "poison") if drinker in victims(game) else ("poison", "cure")
            game.memory.add(f"{next(p for p in meant if usable(game, p))}_spent")
            game.memory.add("brewed")
            effect = game.chance.pick("brew", EFFECTS)
            game.tell(CHRONICLE, "brewed", [witch], [drinker], [f"brew.{effect}"])
            (poison if effect == "poison" else undo_bite)(game, drinker)
            role = NEW_ROLES.get(effect)
            if role and role != game.role(drinker):
                become(game, drinker, role)
