"""The Witch has one potion, and does not know what it does."""

from collections.abc import Iterable

from game.kernel.rule import EARLY, Stage, runs
from game.mechanics.powers import acting, become, choices, has_turned, owner
from game.model.notices import CHRONICLE
from game.model.questions import Answers, Purpose, Question
from game.model.state import VILLAGER, WEREWOLF, Game
from game.round import plans
from game.rules.roles.witch import (
    Witch,
    count_potion,
    may_cure_herself,
    poison,
    undo_bite,
    usable,
    victims,
)
from game.rules.variants.harvest.reach import HarvestRule

EFFECTS = ("cure", "plain", "wolf", "poison")
NEW_ROLES = {"plain": VILLAGER, "wolf": WEREWOLF}


def _brewers(game: Game) -> list[int]:
    has_potion = usable(game, "cure") or usable(game, "poison")
    has_brewed = owner(game, Witch.id) in game.memory.linked("brewed")
    return acting(game, Witch.id) if has_potion and not has_brewed else []


class HarvestBrew(HarvestRule):
    id = "harvest_brew"

    def ask(self, game: Game, stage: Stage) -> Iterable[Question]:
        if stage == Stage.SMALL_HOURS:
            for witch in _brewers(game):
                question = Question("brew", witch, tuple(game.living), purpose=Purpose.KILL)
                if witch in victims(game) and not may_cure_herself(game):
                    question.drop(witch)
                yield question

    @runs(EARLY)
    def shape(self, game: Game, questions: list[Question]) -> list[Question]:
        return [question for question in questions if question.verb not in ("cure", "poison")]

    def ahead(self, game: Game, seat: int) -> Iterable[Question]:
        if seat in _brewers(game):
            everyone = tuple(game.living)
            yield Question("brew", seat, everyone, purpose=Purpose.KILL, is_plan=True, usual=())

    def resolve(self, game: Game, stage: Stage, answers: Answers) -> None:
        if stage == Stage.SMALL_HOURS:
            plans.lapse(game, "brew")
        for witch, named, drinker in choices(game, answers, "brew"):
            meant = ("cure", "poison") if named in victims(game) else ("poison", "cure")
            count_potion(game, next(p for p in meant if usable(game, p)), "spent")
            game.memory.link("brewed", owner(game, Witch.id), 1)
            effect = game.chance.pick("brew", EFFECTS)
            game.tell(CHRONICLE, "brewed", [witch], [drinker], [f"brew.{effect}"])
            if effect == "poison":
                poison(game, drinker, witch)
            else:
                undo_bite(game, named)
            role = NEW_ROLES.get(effect)
            if role and (role != game.role(drinker) or has_turned(game, drinker)):
                become(game, drinker, role)
