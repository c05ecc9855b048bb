from game.kernel.rule import FIRST, Stage, runs
from game.mechanics.voters import tally
from game.model.notices import Vote
from game.model.questions import Question
from game.model.state import Game, Step
from game.round.ballot import condemn
from game.round.deck import Card
from game.round.turns import in_turn


class Nightmare(Card):
    id = "nightmare"

    def playable(self, game: Game) -> bool:
        return bool(game.deaths)

    @runs(FIRST)
    def arrange(self, game: Game, stage: Stage, steps: list[Step]) -> list[Step]:
        if stage != Stage.DAY:
            return steps
        return [*in_turn("accuse", game.after_last_dead()), Reckoning()]

    def shape(self, game: Game, questions: list[Question]) -> list[Question]:
        """Unlike a vote, an accusation may fall on anyone, even its maker."""
        for question in questions:
            if question.verb == "accuse":
                question.options = tuple(game.present)
        return questions


class Reckoning(Step, frozen=True, tag="reckoning"):
    def run(self, game: Game) -> None:
        unweighted = [Vote(vote.voter, vote.target) for vote in game.today.votes]
        game.today.votes.clear()
        condemn(game, tally(game, "tally", unweighted, cast_openly=True))
