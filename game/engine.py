"""The loop. `apply` takes one input, runs the agenda to the next question and returns notices.

A refused input raises `RefusedError` before anything has changed.
"""

from copy import deepcopy
from typing import assert_never

from game.kernel.asking import Asking
from game.kernel.rule import Stage, happen, resolve
from game.mechanics import statements
from game.mechanics.victory import reached
from game.model.inputs import (
    Answer,
    Claim,
    Hands,
    Hearing,
    Idle,
    Input,
    Leave,
    Plan,
    Remove,
    Spoke,
    Substitute,
    Timeout,
)
from game.model.notices import Notice
from game.model.questions import Answers, Phase, Picks, RefusedError, Window
from game.model.state import Game
from game.round import hands, leaving, plans
from game.views import knowledge


def apply(game: Game, event: Input) -> list[Notice]:
    submit(game, event)
    return advance(game)


def advance(game: Game) -> list[Notice]:
    """Run to the next question that can still matter."""
    while step(game):
        if game.phase and _changes_nothing(game, game.phase):
            _drop_phase(game)
    news, game.news = game.news, []
    return news


def step(game: Game) -> bool:
    """Do one thing. False when the game is waiting or over."""
    if game.outcome:
        return False
    if game.phase is None:
        game.agenda.pop(0).run(game)
        if game.phase:
            plans.carry_out(game, game.phase)
    elif leaving.carry_out_removals(game):
        pass
    elif _is_complete(game, game.phase):
        asking, phase = _asking(game), game.phase
        _drop_phase(game)
        plans.use_up(game, phase)
        asking.close(game, Answers(phase.questions))
    else:
        return False
    return True


def _drop_phase(game: Game) -> None:
    game.phase = None
    del game.agenda[0]


def _asking(game: Game) -> Asking:
    front = game.agenda[0]
    assert isinstance(front, Asking)
    return front


def _is_complete(game: Game, phase: Phase) -> bool:
    if phase.ended or phase.window == Window.SMALL_HOURS:
        return phase.ended
    return has_all_answers(game, phase) and not is_split(phase)


def has_all_answers(game: Game, phase: Phase) -> bool:
    # With every seat empty the game would run on by itself.
    gone = game.gone if game.gone and set(game.living) - set(game.gone) else ()
    owed_by_the_idle = False
    for question in phase.questions:
        settled = question.answer is not None and not question.planned
        if question.needed and not settled and question.seat not in gone:
            if question.seat not in game.idle:
                return False
            owed_by_the_idle = True
    # If only the idle are asked they get their full time, for the same reason.
    return not owed_by_the_idle or any(
        q.needed and q.seat not in game.idle for q in phase.questions
    )


def is_split(phase: Phase) -> bool:
    """Whether those who choose a victim together have picked different ones."""
    picks: dict[tuple[str, Picks], Picks] = {}
    return any(
        picks.setdefault((question.verb, question.team), question.answer) != question.answer
        for question in phase.questions
        if question.team and not question.words and question.answer is not None
    )


def leaders(game: Game) -> Picks:
    """Who would have the most votes if the open ballot closed now."""
    ahead = deepcopy(game)
    assert ahead.phase is not None
    ahead.phase.ended, ahead.news = True, []
    count = next((notice for notice in advance(ahead) if notice.kind == "tally"), None)
    totals = count.totals if count else ()
    return tuple(seat for seat, total in totals if total == totals[0][1])


def _changes_nothing(game: Game, phase: Phase) -> bool:
    """Whether the same players win, with nothing more asked, whatever a lone player answers.

    The game then ends at once and every card is shown, so not asking betrays nothing.
    """
    if phase.window != Window.SOLO or _is_complete(game, phase):
        return False
    choices = [q for q in phase.questions if q.answer is None and (q.may_pass or q.options[1:])]
    if len(choices) > 1 or not reached(game, day_is_over=game.daylight):
        return False
    answers = [
        Answer(phase.id, question.seat, question.verb, (option,))
        for question in choices
        for option in question.legal
    ]
    if any(q.least > 1 for q in choices) or not (outcome := _outcome_after(game, None)):
        return False
    # Dropping the question drops its defaults too, and any answer that a plan has given.
    skipped = deepcopy(game)
    _drop_phase(skipped)
    advance(skipped)
    return _result(skipped) == outcome and all(
        _outcome_after(game, answer) == outcome for answer in answers
    )


def _outcome_after(game: Game, answer: Answer | None) -> tuple[str, list[int]] | None:
    ahead = deepcopy(game)
    if answer:
        submit(ahead, answer)
    assert ahead.phase is not None
    ahead.phase.ended = True
    advance(ahead)
    return _result(ahead)


def _result(game: Game) -> tuple[str, list[int]] | None:
    return (game.outcome.side, game.outcome.winners) if game.outcome else None


def submit(game: Game, event: Input) -> None:
    """Record an input without moving the game on."""
    if game.outcome:
        raise RefusedError("game_over")
    match event:
        case Answer():
            _answer(game, event)
        case Timeout():
            _open_phase(game, event.phase).ended = True
        case Hands():
            hands.show(game, _open_phase(game, event.phase), event)
        case Plan():
            plans.leave(game, event.seat, event.verb, event.picks)
        case Leave():
            leaving.leave(game, event.seat, gone=event.gone)
        case Substitute():
            leaving.substitute(game, event.seat)
        case Remove():
            leaving.remove(game, event.seat)
        case Spoke():
            _check_present(game, event.seat)
            happen(game, event)
        case Claim():
            if not knowledge.has_the_word(game, event.seat):
                _check_present(game, event.seat)
                raise RefusedError("not_now")
            statements.announce(game, event)
        case Idle():
            others = [seat for seat in game.idle if seat != event.seat]
            game.idle = [*others, event.seat] if event.idle else others
        case Hearing():
            game.hears_chat = event.hears_chat
        case _:
            assert_never(event)


def _open_phase(game: Game, phase_id: int) -> Phase:
    if game.phase is None or game.phase.id != phase_id or game.phase.ended:
        raise RefusedError("stale")
    return game.phase


def _check_present(game: Game, seat: int) -> None:
    if seat not in game.living:
        raise RefusedError("dead")
    if seat in game.away:
        raise RefusedError("away")


def _answer(game: Game, answer: Answer) -> None:
    phase = _open_phase(game, answer.phase)
    question = phase.question(answer.seat, answer.verb)
    if question is None:
        _check_present(game, answer.seat)
        unasked = "not_your_turn" if phase.window == Window.TURN else "not_asked"
        raise RefusedError(phase.excused.get(answer.seat, unasked))
    phase.check(question, answer.picks)
    plans.overrule(game, phase, question)
    question.answer = answer.picks
    plans.note_answer(game, question)
    if question.team and not question.words:
        game.tell(question.team, "team_pick", [answer.seat], answer.picks)
    if question.decisive and answer.picks:
        phase.ended = True
    if question.offer and not question.decisive:
        # It counts at once, so that plans for the night can go by it.
        resolve(game, Stage.TALK if phase.talk else Stage.BALLOT, Answers([question]))
    elif question.unlocks:
        _asking(game).revise(game, phase)
    elif question.may_pass or question.final or len(question.options) > 1:
        _asking(game).answered(game, phase)
