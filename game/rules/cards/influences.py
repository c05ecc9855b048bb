from game.kernel.asking import Asking, solo
from game.kernel.rule import LATE, Stage, runs
from game.mechanics.voters import voters
from game.model.questions import Answers, Phase, Question
from game.model.state import Game, Step
from game.model.verbs import VOTE
from game.round.ballot import Ballot, Count
from game.round.day import instead_of
from game.round.deck import Card, Moon, card
from game.round.turns import in_turn


class Influences(Card):
    id = "influences"
    moon = Moon.NEW

    def playable(self, game: Game) -> bool:
        return bool(game.deaths)

    @runs(LATE)
    def arrange(self, game: Game, stage: Stage, steps: list[Step]) -> list[Step]:
        if Ballot() not in steps:
            return steps
        if game.slow:
            # The ballot would open with talk, so that is when the card must show itself.
            return [Reveal(), *instead_of(steps, Ballot(), FirstVoter())]
        return instead_of(steps, Ballot(), Reveal(), FirstVoter())


class Reveal(Step, frozen=True, tag="influences"):
    def run(self, game: Game) -> None:
        card(Influences.id).strike(game)


class FirstVoter(Asking, frozen=True, tag="first_voter"):
    def open(self, game: Game) -> Phase:
        question = Question("first", game.deaths[-1].seat, tuple(voters(game)), may_pass=False)
        return solo(game, "first", question)

    def close(self, game: Game, answers: Answers) -> None:
        game.push(Count(cast_openly=True))
        for question in answers.asked("first"):
            first = answers.target("first") or game.chance.pick("first", question.options)
            game.announce("votes_first", [first])
            game.push(*in_turn(VOTE, [first, *game.leftward(first)]))
