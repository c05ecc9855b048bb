"""Everyone stands; each one cleared sits down and clears the next. The last is condemned."""

from collections.abc import Iterable

from game.kernel.asking import Asking
from game.kernel.rule import Stage, Verb
from game.model.notices import Vote
from game.model.questions import Answers, Phase, Picks, Question
from game.model.state import Game, Step
from game.round.ballot import Ballot, condemn
from game.round.day import instead_of
from game.round.deck import Variant
from game.round.turns import Forethought, ForgetPlans, turn


def _preferences(seat: int, standing: Iterable[int]) -> Question:
    """A plan lists several players, because the first choice may already have sat down."""
    others = tuple(other for other in standing if other != seat)
    return Question("clear", seat, others, most=len(others), may_pass=False)


class Vouching(Variant):
    id = "vouching"
    card = "gloomy_monday"
    verbs = (Verb("clear", ranks=True),)

    def arrange(self, game: Game, stage: Stage, steps: list[Step]) -> list[Step]:
        if stage != Stage.DAY:
            return steps
        return instead_of(steps, Ballot(), Preferences("clear"), AllRise(), ForgetPlans("clear"))

    def ahead(self, game: Game, seat: int) -> Iterable[Question]:
        match game.agenda:
            case [Clearing(standing=standing), *_] if seat in standing:
                yield _preferences(seat, standing)


class Preferences(Forethought, frozen=True, tag="preferences"):
    def questions(self, game: Game) -> list[Question]:
        return [_preferences(seat, game.present) for seat in game.present]


class AllRise(Step, frozen=True, tag="all_rise"):
    def run(self, game: Game) -> None:
        game.today.ballots += 1
        if circle := [seat for seat in game.after_last_dead() if seat in game.present]:
            game.push(Clearing(circle[0], tuple(sorted(circle))))


class Clearing(Asking, frozen=True, tag="clearing"):
    is_ballot = True

    clearer: int
    standing: Picks

    def open(self, game: Game) -> Phase | None:
        if len(self.standing) == 1:
            game.today.votes.clear()
            game.announce("last_standing", self.standing)
            condemn(game, self.standing)
            return None
        others = tuple(seat for seat in self.standing if seat != self.clearer)
        phase = turn(game, "clear", [Question("clear", self.clearer, others, may_pass=False)])
        phase.whom = self.standing
        return phase

    def close(self, game: Game, answers: Answers) -> None:
        (question,) = answers.asked("clear")
        cleared = answers.target("clear") or game.chance.pick("clear", question.options)
        game.today.votes.append(Vote(self.clearer, cleared))
        game.announce("cleared", [self.clearer], [cleared], by_lot=not question.answer)
        game.push(Clearing(cleared, tuple(seat for seat in self.standing if seat != cleared)))
