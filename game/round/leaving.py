"""Seats that nobody holds: nothing waits for them, and the host may have them die."""

from game.kernel.rule import LAST, Rule, runs
from game.mechanics.deaths import disclose
from game.mechanics.victory import judge
from game.model.notices import CHRONICLE
from game.model.questions import Phase, Purpose, Question, RefusedError, Window
from game.model.state import Game, Harm
from game.round import plans

REMOVED = "removed"


class EmptySeats(Rule):
    id = "empty_seats"

    def active(self, game: Game) -> bool:
        return bool(game.gone)

    @runs(LAST)
    def shape(self, game: Game, questions: list[Question]) -> list[Question]:
        for question in questions:
            _keep_from_office(game, question)
        return questions


def _keep_from_office(game: Game, question: Question) -> None:
    for_office = question.purpose == Purpose.ELECT or question.verb.startswith("heir_")
    if for_office and set(question.options) - set(game.gone):
        _strike(question, *game.gone)


def _strike(question: Question, *seats: int) -> None:
    question.drop(*seats)
    if question.answer and set(question.answer) & set(seats):
        question.answer, question.planned = None, False


def leave(game: Game, seat: int, *, gone: bool) -> None:
    game.gone = [other for other in game.gone if other != seat] + [seat] * gone
    if phase := game.phase:
        planners = plans.planners(phase)
        for question in phase.questions:
            _keep_from_office(game, question)
        plans.choose_again(game, phase, planners)


def substitute(game: Game, seat: int) -> None:
    """A newcomer is bound by nothing of the last holder's that has yet to take effect."""
    _withdraw(game, seat)
    game.idle = [other for other in game.idle if other != seat]
    leave(game, seat, gone=False)


def _withdraw(game: Game, seat: int) -> None:
    game.seats[seat].plan.clear()
    if (phase := game.phase) is None:
        return
    for question in phase.asked_of(seat):
        # These count as they are given, or have decided what else is asked.
        in_effect = question.offer or question.unlocks or phase.window == Window.DUSK
        if not question.locked and (question.planned or not in_effect):
            question.answer, question.planned = None, False


def remove(game: Game, seat: int) -> None:
    if seat not in game.living:
        raise RefusedError("not_an_option")
    _withdraw(game, seat)
    leave(game, seat, gone=True)
    game.memory.mark(REMOVED, seat)


def carry_out_removals(game: Game) -> bool:
    """Have the removed die, if the open phase can go on without them. False if none did."""
    phase = game.phase
    if phase is None or not game.memory.marked(REMOVED) or not _can_go_on(game, phase):
        return False
    for seat in game.memory.marks.pop(REMOVED):
        if seat in game.living:
            _die(game, phase, seat)
    judge(game, day_is_over=False)
    if game.outcome:
        game.phase = None
    return True


def _can_go_on(game: Game, phase: Phase) -> bool:
    """Elsewhere the agenda names seats, such as the next to vote, and counts on their living."""
    if phase.kind in ("dusk", "night"):
        return True
    return phase.kind in ("talk", "vote") and game.rules.vouching == "off" and not game.today.votes


def _die(game: Game, phase: Phase, seat: int) -> None:
    """No rule hears of this death, so it brings no grief, shot, curse, heir or last words."""
    death = Harm(seat, REMOVED)
    game.living.remove(seat)
    game.deaths.append(death)
    game.away.pop(seat, None)
    game.offices = {office: held for office, held in game.offices.items() if held != seat}
    game.tell(CHRONICLE, "cause", [seat], terms=[f"cause.{REMOVED}"])
    game.announce(f"died.{REMOVED}", [seat])
    disclose(game, death)
    for pack in game.tonight.packs:
        pack.members = tuple(member for member in pack.members if member != seat)
        pack.prey = tuple(prey for prey in pack.prey if prey != seat)
    planners = plans.planners(phase)
    for question in phase.questions:
        question.team = tuple(member for member in question.team if member != seat)
        _strike(question, seat)
    phase.questions = [q for q in phase.questions if q.seat != seat and len(q.options) >= q.least]
    phase.excused.pop(seat, None)
    plans.choose_again(game, phase, planners)
