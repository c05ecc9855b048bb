"""The course of a day, and the loop of rounds."""

from game.kernel.rule import Stage, arranged
from game.mechanics.victory import count_quiet_day, judge
from game.model.state import Game, Night, Step
from game.round import deck
from game.round.ballot import Ballot, call_ballot, merge_talk_into_vote
from game.round.night import Nightfall
from game.round.talk import Talk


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
        if game.today.lost:
            game.memory.add("days_lost")
        else:
            game.push(*arranged(game, Stage.MORNING), deck.Draw(), Noon())


def is_first_morning(game: Game) -> bool:
    return game.round == 1 + game.memory.count("days_lost")


class Noon(Step, frozen=True, tag="noon"):
    def run(self, game: Game) -> None:
        steps: list[Step] = []
        for step in arranged(game, Stage.DAY, Talk(), Ballot()):
            steps += call_ballot(game, step) if isinstance(step, Ballot) else [step]
        steps = merge_talk_into_vote(steps) if game.slow else steps
        game.push(*steps, *arranged(game, Stage.AFTER_BALLOT))


class Sunset(Step, frozen=True, tag="sunset"):
    """It waits until no rule has anything left to do before it."""

    def run(self, game: Game) -> None:
        if steps := arranged(game, Stage.SUNSET):
            game.push(*steps, self)
            return
        count_quiet_day(game)
        judge(game, day_is_over=True)


def end_day_early(game: Game) -> None:
    """Drop what is left of the day. A day that has not dawned yet is lost altogether."""
    if game.daylight:
        del game.agenda[: game.agenda.index(Sunset())]
        game.today.votes, game.today.suspended = [], []
    else:
        game.today.lost = True


def instead_of(steps: list[Step], old: Step, *new: Step) -> list[Step]:
    """These steps with one replaced, if it is still there."""
    return [kept for step in steps for kept in (new if step == old else (step,))]
