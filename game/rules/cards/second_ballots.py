"""Enthusiasm and Dissatisfaction, which differ only in whose death rouses the crowd."""

from typing import ClassVar

from game.model.facts import Died, Fact
from game.model.state import VERDICT, Game, Rank, Step
from game.round.ballot import call_second_ballot
from game.round.deck import Card, Moon, card


class Uproar(Card):
    moon = Moon.NEW
    after_a_wolf: ClassVar[bool]

    def react(self, game: Game, fact: Fact) -> None:
        if isinstance(fact, Died) and not self.has_struck(game) and not game.today.second_ballot:
            executed = [death.seat for death in fact.deaths if death.cause == VERDICT]
            if any(game.is_wolf(seat) == self.after_a_wolf for seat in executed):
                game.follow(SecondBallot(self.id))


class Enthusiasm(Uproar):
    id = "enthusiasm"
    after_a_wolf = True


class Dissatisfaction(Uproar):
    id = "dissatisfaction"
    after_a_wolf = False


class SecondBallot(Step, frozen=True, tag="second_ballot"):
    rank = Rank.AFTERWARDS

    card: str

    def run(self, game: Game) -> None:
        card(self.card).strike(game)
        call_second_ballot(game)
