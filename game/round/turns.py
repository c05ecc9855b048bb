"""Votes that go round the table, cast openly, one player at a time."""

from collections.abc import Iterable

from game.kernel.asking import Asking
from game.kernel.rule import Rule
from game.mechanics.voters import excused, vote_questions, votes_in
from game.model.questions import Answers, Phase, Picks, Question, Window
from game.model.state import Game, Step


def turn(game: Game, verb: str, questions: list[Question]) -> Phase:
    for question in questions:
        question.public = question.open = question.final = True
    who = tuple(question.seat for question in questions)
    return Phase(f"{verb}_turn", Window.TURN, questions, who=who, in_turn=True)


class Turns(Asking, frozen=True, tag="turns"):
    """The first seat of the queue votes now; the others follow."""

    is_ballot = True

    verb: str
    queue: Picks

    def open(self, game: Game) -> Phase | None:
        if not self.queue:
            return None
        phase = turn(game, self.verb, vote_questions(game, self.verb, self.queue[:1], game.present))
        phase.excused = excused(game)
        return phase

    def close(self, game: Game, answers: Answers) -> None:
        game.today.votes += votes_in(answers, self.verb)
        game.push(Turns(self.verb, self.queue[1:]))


def early_votes(game: Game, verb: str, seats: Iterable[int]) -> list[Question]:
    questions = vote_questions(game, verb, seats, game.present)
    for question in questions:
        question.open = False
    return questions


class Forethought(Asking, frozen=True, tag="forethought"):
    """At a slow pace, one window in which everyone plans their turn."""

    takes_plans = False

    verb: str

    def questions(self, game: Game) -> list[Question]:
        return early_votes(game, self.verb, game.living)

    def open(self, game: Game) -> Phase | None:
        if not game.slow:
            return None
        questions = self.questions(game)
        for question in questions:
            question.public = False
        return Phase("forethought", Window.TABLE, questions)

    def close(self, game: Game, answers: Answers) -> None:
        for question in answers.given(self.verb):
            if not question.locked:
                game.seats[question.seat].plan[self.verb] = question.answer or ()


class ForgetPlans(Step, frozen=True, tag="forget_orders"):
    """A plan for a turn that never came must not be used on another day."""

    verb: str

    def run(self, game: Game) -> None:
        for seat in game.seats.values():
            seat.plan.pop(self.verb, None)


def in_turn(verb: str, queue: Iterable[int]) -> list[Step]:
    return [Forethought(verb), Turns(verb, tuple(queue)), ForgetPlans(verb)]


class TurnPlans(Rule):
    """While a vote goes round, those still to come may leave or change a plan."""

    id = "turn_plans"

    def ahead(self, game: Game, seat: int) -> Iterable[Question]:
        match game.agenda:
            case [Turns(verb=verb, queue=queue), *_] if seat in queue[1:]:
                return early_votes(game, verb, [seat])
        return ()
