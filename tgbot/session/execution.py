"""Running a command, and all that follows from it: absences, the next window, the end."""

from game.model.questions import Phase, RefusedError
from tgbot.errors import Refusal
from tgbot.session.computers import players, playing_out, turns
from tgbot.session.core import ending
from tgbot.session.core.events import Event, Noticed, PhaseOpened, of_kind
from tgbot.session.core.pace import Pace
from tgbot.session.core.session import Command, Session
from tgbot.session.hosting.tools import Undo
from tgbot.session.practice import solitaire
from tgbot.session.room import darkness
from tgbot.session.seating import absence
from tgbot.session.talk import guesses, side_talk
from tgbot.session.talk.heard import Heard
from tgbot.session.timing import fairness, hearing, reminders, windows

# What moves a game on, after every command.
_WITHOUT_A_CLOCK = {Pace.TABLE: darkness.move_on, Pace.PRACTICE: solitaire.move_on}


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
    # A game that can still be brought back keeps its guesses for as long as it can.
    if not session.is_open and not Undo.of(session.table).undo_until:
        guesses.score_guesses(session)
    return session.events


def _follow_up(session: Session, before: Phase | None) -> None:
    if any(event.notice.kind == "nightfall" for event in of_kind(session.events, Noticed)):
        absence.notice_unreachable(session)
    if outcome := session.game.outcome:
        ending.finish(session, outcome)
    elif session.phase is before:
        turns.follow(session, _speakers(session))
    elif absence.is_deserted(session):
        ending.call_off(session, "deserted")
    else:
        _open(session)
    if session.is_open and (move_on := _WITHOUT_A_CLOCK.get(session.table.pace)):
        move_on(session)
    if session.is_open:
        absence.offer_seats(session)
    if session.is_open and session.table.tempo.minds_sleep:
        waits = fairness.waits(session)
        fairness.update(session, waits)
        reminders.schedule(session, waits)


def _open(session: Session) -> None:
    phase = session.phase
    assert phase is not None
    windows.open_for_phase(session, phase.window)
    hearing.note_talk(session)
    for question in phase.questions:
        # Ticks count if they are left as they are, so a Witch who says nothing cures herself.
        if question.is_plan and question.usual and question.answer is None:
            session.table.player(question.seat).ticks[question.verb] = question.usual
    if playing_out.is_due(session):
        # Nobody is shown a phase that will be over in a moment.
        players.Thinking.of(session.table).until = session.now
        return
    if not playing_out.awaits_audience(session):
        players.set_thinking(session, session.game.seats)
    session.emit(PhaseOpened(phase.id))


def _speakers(session: Session) -> set[int]:
    notices = (event.notice for event in of_kind(session.events, Noticed))
    stating = {notice.who[0] for notice in notices if notice.kind.startswith("claim.")}
    return stating | {heard.seat for heard in of_kind(session.events, Heard)}
