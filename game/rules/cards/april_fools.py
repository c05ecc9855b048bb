from game.kernel.rule import EARLY, LATE, runs
from game.mechanics.love import beloved, dissolve
from game.model.facts import Died, Fact
from game.model.questions import Purpose, Question
from game.model.state import Game
from game.round import plans
from game.round.deck import Card

_PAIRS = {"witch": "seer", "hunter": "little_girl", "defender": "elder"}
SWAPS = _PAIRS | {theirs: ours for ours, theirs in _PAIRS.items()}


def _may_have_lovers(game: Game) -> bool:
    """For all the table knows."""
    return "cupid" in game.lineup


class AprilFools(Card):
    id = "april_fools"
    lends = tuple(SWAPS)

    def drawn(self, game: Game) -> None:
        plans.forget_nights(game)
        if _may_have_lovers(game):
            game.announce("ballot_hushed")
        for seat in game.with_role(*SWAPS):
            game.tell((seat,), "borrowed", [seat], terms=[f"role.{SWAPS[game.role(seat)]}"])

    @runs(EARLY)
    def power(self, game: Game, seat: int | None, power: str | None) -> str | None:
        return SWAPS.get(power, power) if power else None

    @runs(LATE)
    def shape(self, game: Game, questions: list[Question]) -> list[Question]:
        for question in (q for q in questions if q.purpose == Purpose.CONDEMN):
            if _may_have_lovers(game):
                question.hushed, question.open = True, False
            if loved := beloved(game).get(question.seat):
                question.answer = (loved,) if loved in question.options else ()
                question.locked = "fooled"
        return questions

    @runs(EARLY)
    def react(self, game: Game, fact: Fact) -> None:
        if isinstance(fact, Died):
            for death in fact.deaths:
                dissolve(game, death.seat)
