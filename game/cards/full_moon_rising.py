from game.deck import Card, Moon
from game.facts import Fact, NightFell
from game.questions import Question
from game.roles.werewolf import muster
from game.rule import EARLY, LATE, order
from game.state import WEREWOLF, Game, Pack

PACK = ("hunter", "witch", "seer")
# The Hunter keeps his gun.
POWERS = {WEREWOLF: "seer", "seer": None, "witch": None}


class FullMoonRising(Card):
    id = "full_moon_rising"
    moon = Moon.NEW

    def react(self, game: Game, fact: Fact) -> None:
        if isinstance(fact, NightFell):
            self.strike(game)
            if members := game.with_role(*PACK):
                game.tell(tuple(members), "moon_pack", members)

    # After the Elder's curse, which does not touch the wolves' borrowed look.
    @order(LATE)
    def power(self, game: Game, seat: int | None, power: str | None) -> str | None:
        return POWERS.get(power, power) if power and self.has_struck(game) else power

    @order(EARLY)
    def shape(self, game: Game, questions: list[Question]) -> list[Question]:
        """Asleep, the Little Girl keeps her power, so the Defender still cannot protect her."""
        return [question for question in questions if question.verb not in ("peek", "spare")]

    @order(EARLY)
    def packs(self, game: Game, packs: list[Pack]) -> list[Pack]:
        members = game.with_role(*PACK)
        return [muster(game, members, (seat for seat in game.living if seat not in members))]
