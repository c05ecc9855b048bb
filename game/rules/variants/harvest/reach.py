"""The variant itself, and the roles whose reach it shortens."""

from game.kernel.rule import LATE, RULES, Rule, runs
from game.model.house_rules import HouseRules
from game.model.questions import Question
from game.model.state import Game, Pack
from game.round.deck import Variant

# With the Elder, who can hold the Defender's power under April Fools.
CHANGED = ("werewolf", "seer", "witch", "hunter", "little_girl", "defender", "elder", "piper")


def is_changed(game: Game, seat: int) -> bool:
    """The festival leaves the roles of later expansions alone, and any power that they borrow."""
    return game.role(seat) in CHANGED


class Harvest(Variant):
    id = "harvest"
    card = "harvest_end"

    @runs(LATE)
    def packs(self, game: Game, packs: list[Pack]) -> list[Pack]:
        for pack in packs:
            if not pack.bound:
                continue
            hunters = game.pack if any(map(game.is_wolf, pack.members)) else pack.members
            near = {seat for hunter in hunters for seat in game.neighbours(hunter)}
            pack.prey = tuple(seat for seat in pack.prey if seat in near)
        return packs

    def shape(self, game: Game, questions: list[Question]) -> list[Question]:
        for question in questions:
            if not is_changed(game, question.seat):
                continue
            if question.verb == "shoot":
                question.keep(game.neighbours(question.seat))
            elif question.verb == "guard":
                question.keep([question.seat, *game.neighbours(question.seat)])
            elif question.verb == "charm":
                question.least = question.most = 1
        return questions


class HarvestRule(Rule):
    def allowed_by(self, house: HouseRules) -> bool:
        return RULES[Harvest.id].allowed_by(house)

    def active(self, game: Game) -> bool:
        return RULES[Harvest.id].active(game)
