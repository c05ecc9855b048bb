"""Dusk, night, the small hours and dawn: phases that every rule shares."""

from collections.abc import Callable

from game.kernel.asking import Asking, pastime
from game.kernel.rule import (
    ROLES,
    Rule,
    Stage,
    ahead,
    arranged,
    asked,
    happen,
    resolve,
    rules,
    shaped,
)
from game.mechanics.deaths import bury, judge_soon, landing
from game.model.facts import Dawned, NightFell, NightSettled
from game.model.notices import CHRONICLE
from game.model.questions import Answers, Phase, Question, Window, button
from game.model.state import Day, Game, Step
from game.model.verbs import CONFIRM, SUSPECT


def _for_everyone(game: Game, stage: Stage, filler: Callable[[int], Question]) -> list[Question]:
    """Everyone gets something to answer, so that being asked betrays nobody."""
    questions = shaped(game, asked(game, stage))
    busy = {question.seat for question in questions if question.needed and not question.public}
    return [filler(seat) for seat in game.living if seat not in busy] + questions


def _may_choose_at_dusk(game: Game) -> bool:
    """It follows from the line-up alone, or the table would learn that a card was not dealt."""
    return any(ROLES[role].acts_at_dusk for role in game.lineup)


class Dusk(Asking, frozen=True, tag="dusk"):
    revises = True

    def run(self, game: Game) -> None:
        if game.shares_windows and not _may_choose_at_dusk(game) and not asked(game, Stage.DUSK):
            self.close(game, Answers())
        else:
            super().run(game)

    def open(self, game: Game) -> Phase:
        def filler(seat: int) -> Question:
            covers = game.in_room and _may_choose_at_dusk(game)
            return pastime(game, seat, picks=2) if covers else button(CONFIRM, seat)

        return Phase("dusk", Window.DUSK, _for_everyone(game, Stage.DUSK, filler))

    def close(self, game: Game, answers: Answers) -> None:
        resolve(game, Stage.DUSK, answers)


class Nightfall(Step, frozen=True, tag="nightfall"):
    def run(self, game: Game) -> None:
        game.round += 1
        game.daylight = False
        game.today = Day()
        game.away = {seat: until for seat, until in game.away.items() if until == "dawn"}
        game.announce("nightfall")
        happen(game, NightFell())
        muster_packs(game)
        game.push(*arranged(game, Stage.NIGHT, DeadOfNight()), FirstLight())


def muster_packs(game: Game) -> None:
    for rule in rules(game, Rule.packs):
        game.tonight.packs = rule.packs(game, game.tonight.packs)
    game.tonight.packs = [pack for pack in game.tonight.packs if pack.members]


def night_questions(game: Game) -> list[Question]:
    def suspicion(seat: int) -> Question:
        return Question(SUSPECT, seat, game.others(seat))

    # A slow table cannot wait for anybody in the small hours without showing who acts in them.
    plans = (q for seat in game.living for q in ahead(game, seat) if q.is_plan) if game.slow else ()
    return [*_for_everyone(game, Stage.NIGHT, suspicion), *plans]


class DeadOfNight(Asking, frozen=True, tag="night"):
    def open(self, game: Game) -> Phase:
        return Phase("night", Window.NIGHT, night_questions(game))

    def close(self, game: Game, answers: Answers) -> None:
        for seat, suspect in answers.targets(SUSPECT).items():
            game.tell(CHRONICLE, "suspected", [seat], [suspect], [f"role.{game.role(suspect)}"])
        resolve(game, Stage.NIGHT, Answers(q for q in answers.all if not q.is_plan))


class SmallHours(Asking, frozen=True, tag="small_hours"):
    """Never ends early and is held whoever is alive, so that its length tells nothing."""

    def open(self, game: Game) -> Phase:
        if game.in_room:
            questions = _for_everyone(game, Stage.SMALL_HOURS, lambda seat: pastime(game, seat))
        else:
            questions = shaped(game, asked(game, Stage.SMALL_HOURS))
        return Phase("small_hours", Window.SMALL_HOURS, questions)

    def close(self, game: Game, answers: Answers) -> None:
        resolve(game, Stage.SMALL_HOURS, answers)


def with_small_hours(steps: list[Step]) -> list[Step]:
    return steps if SmallHours() in steps else [*steps, SmallHours()]


class FirstLight(Step, frozen=True, tag="first_light"):
    """The night is settled, and private results go out."""

    def run(self, game: Game) -> None:
        resolve(game, Stage.DAWN, Answers())
        game.tonight.harms = landing(game, game.tonight.harms)
        happen(game, NightSettled())
        game.news += game.tonight.held
        game.push(*arranged(game, Stage.DAWN, Dawn()))


class Dawn(Step, frozen=True, tag="dawn"):
    def run(self, game: Game) -> None:
        game.announce("dawn")
        happen(game, Dawned())
        if not game.tonight.harms:
            game.announce("nobody_died")
        bury(game, game.tonight.harms, tell_causes=False)
        judge_soon(game)
