from collections.abc import Iterable

from game.kernel.asking import Asking, solo
from game.kernel.rule import EARLY, Rule, runs
from game.model.facts import Condemned, Ended, Fact
from game.model.questions import Answers, Phase, Question, yes_or_no
from game.model.state import VERDICT, Game, Harm
from game.round.deck import Card


class DevilsPact(Card):
    id = "devils_pact"

    def react(self, game: Game, fact: Fact) -> None:
        if isinstance(fact, Condemned):
            game.push(*(Offer(seat) for seat in fact.seats))

    @runs(EARLY)
    def intercept(self, game: Game, harm: Harm, moment: list[Harm]) -> Harm | None:
        signed = harm.cause == VERDICT and harm.seat in game.today.marked("signers")
        return None if signed else harm

    def ahead(self, game: Game, seat: int) -> Iterable[Question]:
        if game.daylight:
            yield yes_or_no("pact", seat)


class Offer(Asking, frozen=True, tag="pact_offer"):
    seat: int

    def open(self, game: Game) -> Phase:
        return solo(game, "pact", yes_or_no("pact", self.seat))

    def close(self, game: Game, answers: Answers) -> None:
        if answers.picks("pact"):
            game.today.mark("signers", self.seat)
            game.memory.mark("signers", self.seat)
            game.announce("pact_signed", [self.seat])


class DevilsDue(Rule):
    """The price falls due long after the card has gone."""

    id = "devils_due"

    def react(self, game: Game, fact: Fact) -> None:
        if isinstance(fact, Ended):
            pays_on_win = game.rules.pact_price == "win"
            signers = game.memory.marked("signers")
            if debtors := [s for s in signers if (s in fact.outcome.winners) == pays_on_win]:
                fact.outcome.sit_out += debtors
                game.announce("pact_due", debtors)
