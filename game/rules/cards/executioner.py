from game.kernel.rule import Stage
from game.mechanics.offices import Election, Office
from game.model.questions import Picks
from game.model.state import VERDICT, Game, Harm, Step
from game.round.day import is_first_morning
from game.round.deck import Card, Moon


class Executioner(Card, Office):
    id = "executioner"
    moon = Moon.DARK

    def drawn(self, game: Game) -> None:
        if game.daylight:
            game.push(Election(self.id))

    def arrange(self, game: Game, stage: Stage, steps: list[Step]) -> list[Step]:
        """In force from the start, the card has its election on the first morning."""
        is_due = stage == Stage.MORNING and is_first_morning(game)
        return [*steps, Election(self.id)] if is_due else steps

    def disclose(self, game: Game, death: Harm, witnesses: Picks | None) -> Picks | None:
        if death.cause != VERDICT:
            return witnesses
        holder = game.offices.get(self.id)
        return (holder,) if holder else ()
