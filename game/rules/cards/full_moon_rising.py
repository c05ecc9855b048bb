from game.kernel.rule import EARLY, runs
from game.model.facts import Fact, NightFell
from game.model.questions import Question
from game.model.state import WEREWOLF, Game, Pack
from game.round import plans
from game.round.deck import Card, Moon
from game.rules.roles.werewolf import muster

PACK = ("hunter", "witch", "seer")
# What these do tonight in place of their own night's work. Every wolf does as the Werewolf does.
POWERS = {WEREWOLF: "seer", "seer": None, "witch": None}


def _members(game: Game) -> list[int]:
    return [seat for seat in game.with_role(*PACK) if not game.is_wolf(seat)]


class FullMoonRising(Card):
    id = "full_moon_rising"
    moon = Moon.NEW
    lends = ("seer",)

    def react(self, game: Game, fact: Fact) -> None:
        if isinstance(fact, NightFell):
            self.strike(game)
            plans.forget_nights(game)
            game.tonight.mark("moonstruck", *game.wolves)
            if members := _members(game):
                game.tell(tuple(members), "moon_pack", members)

    def action(self, game: Game, seat: int, power: str | None) -> str | None:
        if not self.has_struck(game):
            return power
        return POWERS.get(WEREWOLF if game.is_wolf(seat) else game.role(seat), power)

    @runs(EARLY)
    def shape(self, game: Game, questions: list[Question]) -> list[Question]:
        """Asleep, the Little Girl keeps her power, so the Defender still cannot protect her."""
        return [question for question in questions if question.verb not in ("peek", "spare")]

    @runs(EARLY)
    def packs(self, game: Game, packs: list[Pack]) -> list[Pack]:
        members = _members(game)
        return [muster(game, members, (seat for seat in game.living if seat not in members))]
