"""Cupid, and all that follows from love: grief, votes, and the mixed pair's own victory."""

from collections.abc import Iterable

from game.kernel.rule import LATE, Role, Stage, runs
from game.mechanics.deaths import kill
from game.mechanics.love import beloved, bind, dissolve, lovers, mixed_pair
from game.mechanics.powers import holders
from game.mechanics.victory import Line
from game.model.facts import Died, Fact, Revived
from game.model.questions import Answers, Picks, Purpose, Question
from game.model.state import Game, Harm, Outcome, Rank, Step


class Cupid(Role):
    id = "cupid"
    position = 5
    house_rules = ("cupid_side", "hunter_grief")
    acts_at_dusk = True
    strength = 0.31

    def ask(self, game: Game, stage: Stage) -> Iterable[Question]:
        if stage == Stage.DUSK:
            for cupid in holders(game, self.id):
                yield Question("pair", cupid, tuple(game.living), least=2, most=2, may_pass=False)

    def resolve(self, game: Game, stage: Stage, answers: Answers) -> None:
        for question in answers.asked("pair"):
            one, other = question.answer or game.chance.sample("lovers", game.living, 2)
            bind(game, one, other)
            bind(game, other, one)
            game.tell(
                (question.seat,),
                "paired",
                [question.seat],
                sorted((one, other)),
                by_lot=not question.answer,
            )
            game.tell((one,), "in_love", [one], [other])
            game.tell((other,), "in_love", [other], [one])

    def shape(self, game: Game, questions: list[Question]) -> list[Question]:
        love = beloved(game)
        for question in questions:
            if question.purpose == Purpose.CONDEMN and question.seat in love:
                question.barred[love[question.seat]] = "lover"
        return questions

    @runs(LATE)
    def react(self, game: Game, fact: Fact) -> None:
        if isinstance(fact, Revived):
            dissolve(game, fact.seat)
        elif isinstance(fact, Died):
            # Grief does not pass down a chain of unreturned love.
            lost = {death.seat for death in fact.deaths if death.cause != "grief"}
            if bereaved := [lover for lover, loved in beloved(game).items() if loved in lost]:
                game.follow(Grief(tuple(bereaved)))

    @runs(Line.MIXED_PAIR)
    def judge(self, game: Game, day_is_over: bool) -> Outcome | None:
        pair = mixed_pair(game)
        if pair and pair <= set(game.living) <= pair | _allies(game):
            return Outcome("lovers", "lovers", sorted(pair | _allies(game)))
        return None

    def holds_off(self, game: Game, outcome: Outcome) -> bool:
        pair = mixed_pair(game)
        return outcome.side == "wolves" and bool(pair) and pair <= set(game.living)

    @runs(LATE)
    def share(self, game: Game, outcome: Outcome) -> None:
        if outcome.side not in ("village", "wolves"):
            return
        if (pair := lovers(game)) and all(map(game.is_wolf, pair)) and game.edition > 1:
            others = [seat for seat in outcome.winners if seat not in _allies(game)]
            outcome.winners = others + (list(_allies(game)) if outcome.side == "wolves" else [])
        elif apart := mixed_pair(game):
            apart |= _allies(game) if outcome.side == "village" else set()
            outcome.winners = [seat for seat in outcome.winners if seat not in apart]

    def confidants(self, game: Game, seat: int) -> Iterable[tuple[str, Picks]]:
        love = beloved(game)
        for other in game.others(seat):
            if love.get(seat) == other or love.get(other) == seat:
                yield "lovers", (other,)


def _allies(game: Game) -> set[int]:
    if game.rules.cupid_side != "lovers":
        return set()
    # A Servant who takes the card later has paired nobody.
    return {n for n, seat in game.seats.items() if seat.role == seat.first_role == Cupid.id}


class Grief(Step, frozen=True, tag="grief"):
    rank = Rank.LINKED

    bereaved: Picks

    def run(self, game: Game) -> None:
        kill(game, *(Harm(seat, "grief") for seat in self.bereaved))
