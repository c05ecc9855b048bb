"""The ballot, its ties and run-offs, and the verdict."""

from typing import ClassVar

from msgspec.structs import replace

from game.kernel.asking import Asking, carry_over
from game.kernel.rule import Rule, Stage, arranged, happen, resolve, rules
from game.mechanics.deaths import kill
from game.mechanics.offices import count_election, election_questions
from game.mechanics.voters import excused, tally, vote_questions, votes_in
from game.model.facts import Condemned
from game.model.questions import Answers, Phase, Picks, Question, Window
from game.model.state import VERDICT, Game, Harm, Step
from game.model.verbs import READY, VOTE
from game.round.talk import Speeches, Talk, announce_pleas, talk_questions


class DayVote(Asking, frozen=True, kw_only=True):
    """A way for the table to decide the day. At a slow pace it is open throughout talk."""

    is_ballot = True

    during_talk: bool = False
    by_voters_only: ClassVar[bool] = True

    def phase(self, game: Game, kind: str, window: Window, questions: list[Question]) -> Phase:
        phase = Phase(kind, window, questions, excused=excused(game) if self.by_voters_only else {})
        if self.during_talk:
            for question in questions:
                question.needed = False
            phase.questions = questions + talk_questions(game)
            phase.window, phase.talk = Window.TALK, True
            carry_over(game.today.suspended, phase)
            game.today.suspended = []
        elif game.slow:
            # A slow pace has no ballot window of its own.
            phase.window = Window.TABLE
        return phase

    def count(self, game: Game, answers: Answers) -> None:
        """Put the count on the agenda."""
        raise NotImplementedError

    def close(self, game: Game, answers: Answers) -> None:
        if self.during_talk and answers.interrupted:
            # There is something new to talk about, so nobody is ready any more.
            game.today.suspended = [q for q in answers.all if not q.offer and q.verb != READY]
            game.push(self)
        else:
            self.count(game, answers)
        if self.during_talk:
            resolve(game, Stage.TALK, answers)


def merge_talk_into_vote(steps: list[Step]) -> list[Step]:
    match steps:
        case [*before, Talk(), DayVote() as vote]:
            return [*before, replace(vote, during_talk=True)]
    return steps


class Ballot(DayVote, frozen=True, tag="ballot"):
    verb: str = VOTE
    # For a run-off: the tied.
    between: Picks = ()

    def questions(self, game: Game, seats: list[int]) -> list[Question]:
        barred = self.between if game.rules.tie == "pk" else ()
        cast = [vote.voter for vote in game.today.votes]
        asked = [seat for seat in seats if seat not in barred and seat not in cast]
        return vote_questions(game, self.verb, asked, self.between or game.present)

    def open(self, game: Game) -> Phase:
        window = Window.BALLOT if self.verb == VOTE else Window.TABLE
        questions = self.questions(game, game.living)
        for question in election_questions(game, game.present) if game.today.electing else ():
            # The votes that are shown as they come are the ballot's.
            question.open = False
            questions.append(question)
        phase = self.phase(game, self.verb, window, questions)
        phase.whom = self.between
        if game.rules.tie == "pk":
            phase.excused |= dict.fromkeys(self.between, "tied")
        phase.excused |= {vote.voter: "final" for vote in game.today.votes}
        return phase

    def close(self, game: Game, answers: Answers) -> None:
        if office := game.today.electing:
            game.today.electing = ""
            count_election(game, office, answers)
            weights = {q.seat: q.weight for q in self.questions(game, game.living)}
            for question in answers.asked(self.verb):
                question.weight = weights.get(question.seat, question.weight)
        super().close(game, answers)

    def count(self, game: Game, answers: Answers) -> None:
        game.today.votes += votes_in(answers, self.verb)
        game.push(Count(is_runoff=bool(self.between)))


def call_ballot(game: Game, ballot: Ballot) -> list[Step]:
    return arranged(game, Stage.BALLOT, ballot)


def call_second_ballot(game: Game) -> None:
    """A day has at most one, so callers look at `game.today.second_ballot` first."""
    game.today.second_ballot = True
    game.push(*call_ballot(game, Ballot("second")))


class Count(Step, frozen=True, tag="count"):
    is_runoff: bool = False
    cast_openly: bool = False

    def run(self, game: Game) -> None:
        votes, game.today.votes = game.today.votes, []
        game.today.ballots += not self.is_runoff
        extra: dict[int, float] = {}
        if game.today.ballots == 1 and not self.is_runoff:
            for rule in rules(game, Rule.extra_votes):
                extra |= rule.extra_votes(game)
        leaders = tally(game, "tally", votes, cast_openly=self.cast_openly, extra=extra)
        if len(leaders) < 2:
            condemn(game, leaders)
            return
        game.announce("tied", leaders)
        for rule in rules(game, Rule.break_tie):
            if chosen := rule.break_tie(game, leaders, votes):
                condemn(game, (chosen,))
                return
        if self.is_runoff or game.rules.tie == "nobody":
            condemn(game, ())
            return
        game.push(*call_ballot(game, Ballot("runoff", leaders)))
        if game.rules.tie == "pk" and not game.slow:
            game.push(Speeches(announce_pleas(game, leaders), pleading=True))


def condemn(game: Game, seats: Picks) -> None:
    if not seats:
        game.announce("no_verdict")
        return
    game.announce("verdict", seats)
    game.push(Execution(seats))
    happen(game, Condemned(seats))


class Execution(Step, frozen=True, tag="execution"):
    seats: Picks

    def run(self, game: Game) -> None:
        kill(game, *(Harm(seat, VERDICT) for seat in self.seats))
