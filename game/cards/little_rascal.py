from game.deck import Card, Moon
from game.outings import send_away, youngest_first
from game.questions import Purpose, Question
from game.rule import LAST, order
from game.state import Game

EXTRA_VOTES = 2


class LittleRascal(Card):
    id = "little_rascal"
    moon = Moon.NEW
    days = 2

    def playable(self, game: Game) -> bool:
        return len(game.living) >= 4

    def drawn(self, game: Game) -> None:
        self.strike(game)
        rascal = youngest_first(game)[0]
        game.memory.mark("rascal", rascal)
        send_away(game, [rascal], until="dawn")

    @order(LAST)
    def shape(self, game: Game, questions: list[Question]) -> list[Question]:
        (rascal,) = game.memory.marked("rascal")
        if game.daylight and game.round > game.cards[self.id]:
            for question in questions:
                if question.seat == rascal and question.purpose == Purpose.CONDEMN:
                    question.weight += EXTRA_VOTES
        if rascal not in game.away or rascal not in game.living:
            return questions
        for question in questions:
            if question.purpose == Purpose.KILL:
                question.drop(rascal)
        return [question for question in questions if question.seat != rascal]
