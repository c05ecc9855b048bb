"""Running a command, and all that follows from it: absences, the next window, the end."""

from game.model.questions import Phase, RefusedError
from tgbot.errors import Refusal
from tgbot.session.computers import players
from tgbot.session.core import ending
from tgbot.session.core.events import Event, Noticed, PhaseClosed, PhaseOpened, of_kind
from tgbot.session.core.session import Command, Session
from tgbot.session.seating import absence
from tgbot.session.talk import guesses, side_talk
from tgbot.session.timing import fairness, progress, reminders, windows


def execute(session: Session, command: Command) -> list[Event]:
    """Raises `Refusal` if the command or the rules say no. Nothing has changed then."""
    if not session.is_open:
        raise Refusal("game_over")
    windows.adopt_old_window(session)
    session.events, before = [], session.phase
    try:
        command.run(session)
    except RefusedError as refused:
        raise Refusal(refused.reason) from None
    if session.is_open and session.dealt:
        _follow_up(session, before)
    side_talk.release_lines(session)
    if not session.is_open:
        guesses.score_guesses(session)
    return session.events


def _follow_up(session: Session, before: Phase | None) -> None:
    for closed in of_kind(session.events, PhaseClosed):
        verbs = (question.verb for question in closed.phase.questions)
        session.table.closed_at |= dict.fromkeys(verbs, session.now)
    if any(event.notice.kind == "nightfall" for event in of_kind(session.events, Noticed)):
        absence.notice_unreachable(session)
    if outcome := session.game.outcome:
        ending.finish(session, outcome)
    elif session.phase is before:
        _replan(session)
    elif absence.is_deserted(session):
        ending.call_off(session, "deserted")
    else:
        _open(session)
    if session.is_open:
        absence.offer_seats(session)
        waits = fairness.waits(session)
        fairness.update(session, waits)
        reminders.plan(session, waits)
        progress.update(session)


def _open(session: Session) -> None:
    phase = session.phase
    assert phase is not None
    windows.open_for_phase(session, phase.window)
    fairness.renew_plans(session, phase.window)
    players.plan(session, session.game.seats)
    session.emit(PhaseOpened(phase.id))


def _replan(session: Session) -> None:
    if any(event.notice.kind.startswith("claim.") for event in of_kind(session.events, Noticed)):
        players.plan(session, session.game.seats)
