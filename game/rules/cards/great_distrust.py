from game.kernel.rule import FIRST, Stage, runs
from game.mechanics.voters import tally
from game.model.notices import Vote
from game.model.questions import Answers, Phase, Question, Window
from game.model.state import Game, Step
from game.round.ballot import Ballot, DayVote, condemn
from game.round.day import instead_of
from game.round.deck import Card


class GreatDistrust(Card):
    id = "great_distrust"

    def playable(self, game: Game) -> bool:
        return len(game.living) >= 4

    @runs(FIRST)
    def arrange(self, game: Game, stage: Stage, steps: list[Step]) -> list[Step]:
        return instead_of(steps, Ballot(), Friendships())


class Friendships(DayVote, frozen=True, tag="friendships"):
    by_voters_only = False

    def open(self, game: Game) -> Phase:
        questions = [
            Question("friends", seat, game.others(seat), least=2, most=2, may_pass=False)
            for seat in game.living
        ]
        return self.phase(game, "friends", Window.BALLOT, questions)

    def count(self, game: Game, answers: Answers) -> None:
        named = answers.picks("friends")
        votes = [
            Vote(seat, friend)
            for seat in game.living
            for friend in named.get(seat) or game.neighbours(seat)
        ]
        game.push(Friendless(tuple(votes)))


class Friendless(Step, frozen=True, tag="friendless"):
    votes: tuple[Vote, ...]

    def run(self, game: Game) -> None:
        tally(game, "friendships", list(self.votes))
        befriended = {vote.target for vote in self.votes}
        condemn(game, tuple(seat for seat in game.living if seat not in befriended))
