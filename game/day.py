"""The order of a day, and the loop of rounds."""

from game import deck
from game.ballot import Ballot, call_ballot, merge_talk_into_vote
from game.night import Nightfall
from game.rule import Stage, planned
from game.state import Game, Night, Step
from game.talk import Talk
from game.victory import count_quiet_day, judge


class Round(Step, frozen=True, tag="round"):
    def run(self, game: Game) -> None:
        game.push(Nightfall(), Daybreak(), Sunset(), Round())


class Daybreak(Step, frozen=True, tag="daybreak"):
    """The dawn's deaths are settled, and yesterday's card is over."""

    def run(self, game: Game) -> None:
        game.daylight = True
        game.tonight = Night()
        game.away.clear()
        deck.lapse(game)
        game.push(*planned(game, Stage.MORNING), deck.Draw(), Noon())


class Noon(Step, frozen=True, tag="noon"):
    def run(self, game: Game) -> None:
        steps: list[Step] = []
        for step in planned(game, Stage.DAY, Talk(), Ballot()):
            steps += call_ballot(game, step) if isinstance(step, Ballot) else [step]
        game.push(*(merge_talk_into_vote(steps) if game.slow else steps))


class Sunset(Step, frozen=True, tag="sunset"):
    def run(self, game: Game) -> None:
        count_quiet_day(game)
        judge(game, day_is_over=True)


def end_day_early(game: Game) -> None:
    del game.agenda[: game.agenda.index(Sunset())]


def instead_of(steps: list[Step], old: Step, *new: Step) -> list[Step]:
    """A plan with one step replaced, if it is still there."""
    return [kept for step in steps for kept in (new if step == old else (step,))]
