from collections.abc import Iterable
from typing import Literal

from game.kernel.rule import LAST, Role, Rule, Stage, Verb, runs
from game.mechanics.powers import acting, choices, owner, power_of
from game.model.notices import CHRONICLE, Notice
from game.model.questions import ANYONE, Answers, Purpose, Question
from game.model.state import POISON, Game, Harm, Step
from game.round import plans
from game.round.night import with_small_hours

SMALL_TABLE_BELOW = 10
NO_SELF_CURE_FROM = 12


def _counted(game: Game, name: str) -> int:
    return game.memory.linked(name).get(owner(game, Witch.id), 0)


def count_potion(game: Game, potion: str, change: Literal["gained", "spent"]) -> None:
    name = f"{potion}_{change}"
    game.memory.link(name, owner(game, Witch.id), _counted(game, name) + 1)


def stock(game: Game, potion: str) -> int:
    return 1 + _counted(game, f"{potion}_gained") - _counted(game, f"{potion}_spent")


def _one_in_all(game: Game) -> bool:
    return game.rules.potions == "by_size" and len(game.seats) < SMALL_TABLE_BELOW


def _one_a_night(game: Game) -> bool:
    return game.rules.potions == "one_a_night" or _one_in_all(game)


def usable(game: Game, potion: str) -> bool:
    if _one_in_all(game) and (_counted(game, "cure_spent") or _counted(game, "poison_spent")):
        return False
    return stock(game, potion) > 0


def may_cure_herself(game: Game, *, ahead: bool = False) -> bool:
    rule = game.rules.self_cure
    if rule == "by_size":
        rule = "first_night" if len(game.seats) < NO_SELF_CURE_FROM else "never"
    return rule == "always" or (rule == "first_night" and game.round + ahead <= 1)


def victims(game: Game) -> list[int]:
    """The seats that were named, which is all that the Witch is told."""
    return sorted({pack.named for pack in game.tonight.packs if pack.victim and pack.named})


def undo_bite(game: Game, seat: int) -> None:
    for pack in game.tonight.packs:
        if pack.victim and pack.named == seat:
            pack.cured = True
            return


def poison(game: Game, seat: int, witch: int | None = None) -> None:
    game.tonight.harms.append(Harm(seat, POISON, source=witch))


class Witch(Role):
    id = "witch"
    position = 2
    house_rules = ("potions", "self_cure", "witch_told", "guard_and_cure")
    strength = 0.6
    verbs = (Verb("cure"), Verb("poison"))

    def arrange(self, game: Game, stage: Stage, steps: list[Step]) -> list[Step]:
        return with_small_hours(steps) if stage == Stage.NIGHT and self.id in game.lineup else steps

    def ask(self, game: Game, stage: Stage) -> Iterable[Question]:
        if stage != Stage.SMALL_HOURS:
            return
        one_only = _one_a_night(game)
        for witch in acting(game, self.id):
            if usable(game, "cure"):
                curable = tuple(v for v in victims(game) if v != witch or may_cure_herself(game))
                yield Question("cure", witch, curable, excludes="poison" if one_only else "")
            if usable(game, "poison"):
                rival = "cure" if one_only else ""
                everyone = tuple(game.living)
                yield Question("poison", witch, everyone, purpose=Purpose.KILL, excludes=rival)

    def resolve(self, game: Game, stage: Stage, answers: Answers) -> None:
        for witch, saved in answers.targets("cure").items():
            count_potion(game, "cure", "spent")
            undo_bite(game, saved)
            game.tell(CHRONICLE, "cured", [witch], [saved])
        for witch, _, target in choices(game, answers, "poison"):
            count_potion(game, "poison", "spent")
            poison(game, target, witch)
            game.tell(CHRONICLE, "poisoned", [witch], [target], [f"role.{game.role(target)}"])
        if stage == Stage.SMALL_HOURS:
            plans.lapse(game, "poison")

    def ahead(self, game: Game, seat: int) -> Iterable[Question]:
        if power_of(game, seat) != self.id:
            return
        brews = seat in acting(game, self.id)
        if usable(game, "cure"):
            anyone = ANYONE, *game.living
            # By day it is the coming night's rule that counts.
            herself = (seat,) if may_cure_herself(game, ahead=game.daylight) else ()
            yield Question("cure", seat, anyone, most=len(anyone), is_plan=brews, usual=herself)
        if usable(game, "poison"):
            everyone = tuple(game.living)
            yield Question("poison", seat, everyone, purpose=Purpose.KILL, is_plan=brews, usual=())

    def recall(self, game: Game, seat: int) -> Iterable[Notice]:
        if power_of(game, seat) == self.id:
            left = tuple(
                f"potion.{potion}"
                for potion in ("cure", "poison")
                if usable(game, potion)
                for _ in range(stock(game, potion))
            )
            yield Notice("potions" if left else "no_potions", (seat,), game.round, terms=left)


class WitchWakes(Rule):
    """She is told last of all, when no rule can change the pack's victim any more."""

    id = "witch_wakes"

    @runs(LAST + 2)
    def resolve(self, game: Game, stage: Stage, answers: Answers) -> None:
        if stage != Stage.NIGHT:
            return
        if usable(game, "cure") or (usable(game, "poison") and game.rules.witch_told == "always"):
            for witch in acting(game, Witch.id):
                game.tell((witch,), "victims" if victims(game) else "no_victim", victims(game))
