from game.kernel.rule import LAST, runs
from game.mechanics.outings import send_away, youngest_first
from game.model.questions import Purpose, Question
from game.model.state import Game
from game.round.deck import Card, Moon

EXTRA_VOTES = 2


class LittleRascal(Card):
    id = "little_rascal"
    moon = Moon.NEW
    days = 2

    def playable(self, game: Game) -> bool:
        return len(game.living) >= 4

    def drawn(self, game: Game) -> None:
        self.strike(game)
        rascal = game.memory.counts["rascal"] = youngest_first(game)[0]
        send_away(game, [rascal], until="dawn")

    def _is_back(self, game: Game) -> bool:
        """Being away does not tell, because the next card may send him out again."""
        nights = game.round - game.cards[self.id]
        return nights > 1 or (nights == 1 and game.daylight)

    @runs(LAST)
    def action(self, game: Game, seat: int, power: str | None) -> str | None:
        return None if seat == game.memory.count("rascal") and not self._is_back(game) else power

    @runs(LAST)
    def shape(self, game: Game, questions: list[Question]) -> list[Question]:
        rascal, is_back = game.memory.count("rascal"), self._is_back(game)
        for question in questions:
            if question.purpose == Purpose.KILL and not is_back:
                question.drop(rascal)
            elif question.purpose == Purpose.CONDEMN and question.seat == rascal:
                question.weight += EXTRA_VOTES
        return questions
