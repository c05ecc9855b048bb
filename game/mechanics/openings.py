"""A card's opening choice. It is made at dusk, or in the next night by whoever gets it later."""

from collections.abc import Iterable, Iterator

from game.kernel.rule import LATE, Role, Stage, Verb, runs
from game.mechanics.powers import acting
from game.model.questions import Answers, Question
from game.model.state import Game

# The position of a `resolve` hook that comes once the cards have stopped changing hands.
CARDS_SETTLED = LATE + 1


def undecided(game: Game, stage: Stage, role: str) -> list[int]:
    if stage not in (Stage.DUSK, Stage.NIGHT):
        return []
    return [seat for seat in acting(game, role) if seat not in game.memory.marked(f"opened.{role}")]


def decisions(game: Game, answers: Answers, verb: str, role: str) -> Iterator[Question]:
    """The questions, answered or not, of those who still hold the card."""
    for question in answers.asked(verb):
        if game.role(question.seat) == role:
            game.memory.mark(f"opened.{role}", question.seat)
            yield question


class Follower(Role):
    """A role whose fate hangs on another player, its model."""

    acts_at_dusk = True
    verbs = (Verb("model"),)

    def models(self, game: Game) -> dict[int, int]:
        return game.memory.linked(f"model.{self.id}")

    def ask(self, game: Game, stage: Stage) -> Iterable[Question]:
        for seat in undecided(game, stage, self.id):
            yield Question("model", seat, game.others(seat), may_pass=False)

    @runs(CARDS_SETTLED)
    def resolve(self, game: Game, stage: Stage, answers: Answers) -> None:
        for question in decisions(game, answers, "model", self.id):
            seat = question.seat
            (named,) = question.answer or (game.chance.pick("model", question.options),)
            game.memory.link(f"model.{self.id}", seat, game.tonight.lands_on(named))
            game.tell(
                (seat,),
                "modelled",
                [seat],
                [named],
                at_dawn=stage == Stage.NIGHT,
                by_lot=not question.answer,
            )
