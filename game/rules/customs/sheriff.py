from collections.abc import Iterable
from copy import deepcopy

from game.kernel.rule import EARLY, Stage, runs
from game.mechanics.offices import Election, Office, count_election, election_questions
from game.model.facts import Disgraced, Fact
from game.model.notices import Vote
from game.model.questions import Answers, Picks, Purpose, Question
from game.model.state import Game, Step

SHERIFF = "sheriff"


class FirstElection(Step, frozen=True, tag="first_election"):
    """It shares the day's ballot, and is counted first, unless the day's card could tell."""

    def run(self, game: Game) -> None:
        ahead = deepcopy(game)
        while ahead.phase is None and not ahead.outcome:
            ahead.agenda.pop(0).run(ahead)
        plain = ahead.phase and ahead.phase.kind == "vote" and ahead.round == game.round
        if plain and not ahead.away and game.rules.harvest == "off":
            game.today.electing = SHERIFF
        else:
            game.push(Election(SHERIFF))


class Sheriff(Office):
    id = SHERIFF

    def may_end_with_holder(self, game: Game) -> bool:
        return game.rules.badge == "may_tear"

    @runs(EARLY)
    def arrange(self, game: Game, stage: Stage, steps: list[Step]) -> list[Step]:
        if stage == Stage.MORNING and game.round == 1 and game.rules.sheriff == "day1":
            return [*steps, FirstElection() if game.shares_windows else Election(self.id)]
        return steps

    def ask(self, game: Game, stage: Stage) -> Iterable[Question]:
        if stage == Stage.DUSK and game.rules.sheriff == "dusk":
            return election_questions(game, game.living)
        return ()

    def resolve(self, game: Game, stage: Stage, answers: Answers) -> None:
        if stage == Stage.DUSK and game.rules.sheriff == "dusk":
            count_election(game, self.id, answers)

    @runs(EARLY)
    def shape(self, game: Game, questions: list[Question]) -> list[Question]:
        for question in questions:
            if question.purpose == Purpose.CONDEMN and question.seat == game.offices.get(self.id):
                question.weight = float(game.rules.sheriff_votes)
        return questions

    def break_tie(self, game: Game, tied: Picks, votes: list[Vote]) -> int | None:
        if game.rules.tie == "pk":
            return None
        for vote in votes:
            if vote.voter == game.offices.get(self.id) and vote.target in tied:
                game.announce("casting_vote", [vote.voter])
                return vote.target
        return None

    # The badge passes on before any other office.
    @runs(EARLY)
    def react(self, game: Game, fact: Fact) -> None:
        super().react(game, fact)
        if isinstance(fact, Disgraced):
            self.pass_on(game, fact.seat)
