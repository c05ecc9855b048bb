"""The Two Sisters and the Three Brothers, who differ only in number."""

from collections.abc import Iterable

from game.kernel.rule import Role, Stage, runs
from game.mechanics.openings import CARDS_SETTLED
from game.mechanics.powers import holders
from game.model.facts import Changed, Fact
from game.model.questions import Answers, Picks
from game.model.state import Game


class Sibling(Role):
    @runs(CARDS_SETTLED)
    def resolve(self, game: Game, stage: Stage, answers: Answers) -> None:
        if stage == Stage.DUSK:
            self._introduce(game)

    def react(self, game: Game, fact: Fact) -> None:
        if isinstance(fact, Changed) and game.round and game.role(fact.seat) == self.id:
            self._introduce(game)

    def _introduce(self, game: Game) -> None:
        family = game.with_role(self.id)
        game.memory.mark(f"family.{self.id}", *family)
        if len(family) > 1:
            game.tell(tuple(family), "siblings", family, terms=[f"role.{self.id}"])

    def confidants(self, game: Game, seat: int) -> Iterable[tuple[str, Picks]]:
        """One who has lost the card or its power can still be written to, so nobody can tell."""
        family = game.memory.marked(f"family.{self.id}")
        others = tuple(other for other in game.others(seat) if other in family)
        if seat in family and others and seat in holders(game, self.id):
            yield "siblings", others


class Sister(Sibling):
    id = "sister"
    copies = 2
    group = "hollow"
    position = 22
    strength = 0.43


class Brother(Sibling):
    id = "brother"
    copies = 3
    group = "hollow"
    position = 23
    strength = 0.64
