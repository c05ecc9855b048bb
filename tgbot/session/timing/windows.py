"""The open window: opening it, stretching it and stopping its clock."""

from game.model.questions import Window
from tgbot.session.core.events import DeadlineMoved
from tgbot.session.core.pace import FAIR_SHARE, HOUR, MAX_STRETCH, SHORTEST_LONG_BALLOT
from tgbot.session.core.preferences import Preferences
from tgbot.session.core.session import Session
from tgbot.session.core.table import Fairness, OpenWindow, Pause

# How long a game waits for the bot to be let back into its group.
MAX_LOCKOUT = 48 * HOUR


def open_window(session: Session, nominal: float) -> None:
    table = session.table
    table.window = OpenWindow(session.now, session.seconds(nominal), table.window.number + 1)
    table.window_parts = {}
    for player in table.players:
        player.window_parts, player.ticks = {}, {}


def open_for_phase(session: Session, window: Window) -> None:
    table, tempo = session.table, session.table.tempo
    if tempo.patience and window not in tempo.windows:
        open_window(session, tempo.patience)
    else:
        open_window(session, table.preferences.length(table.pace, window))
        table.window.timed = not tempo.has_clock
    table.window.fairness = Fairness(
        since=session.now,
        share=table.window.length,
        latest=table.usual_deadline + session.seconds(MAX_STRETCH),
    )
    if closes := table.preferences.fixed_close(table.pace, window, session.now):
        _close_at(session, closes)


def start_timer(session: Session, nominal: float) -> None:
    """Where there is no clock: the open window closes this long from now."""
    window = session.table.window
    window.opened, window.length = session.now, session.seconds(nominal)
    window.timed = window.counted = True


def adopt_old_window(session: Session) -> None:
    """A window that the first release opened has no shares. It keeps its announced deadline."""
    table = session.table
    if session.dealt and not table.window.fairness.since:
        share = min(table.window.length, session.seconds(FAIR_SHARE))
        table.window.fairness = Fairness(table.window.opened, share, latest=table.usual_deadline)


def keep_daily_deadline(session: Session) -> None:
    """Move the open window to the group's time of day, if it has one for this kind.

    People count on the time that they were told, so they keep three hours or half of what is left.
    """
    table, phase = session.table, session.phase
    if phase is None:
        return
    notice = min(SHORTEST_LONG_BALLOT, max(table.usual_deadline - session.now, 0) / 2)
    if closes := table.preferences.fixed_close(table.pace, phase.window, session.now, notice):
        _close_at(session, closes)
        session.emit(DeadlineMoved())


def closes_daily(session: Session) -> bool:
    table, phase = session.table, session.phase
    return bool(phase and table.preferences.fixed_close(table.pace, phase.window, session.now))


def adopt_preferences(session: Session, new: Preferences) -> None:
    """Under new quiet hours a window keeps the time that it had left, or else its time of day."""
    table, old = session.table, session.table.preferences
    closes, daily = table.usual_deadline, closes_daily(session)
    recount = new.quiet_hours != old.quiet_hours and not table.window.scheduled
    if recount:
        start_from_now(session)
        session.emit(DeadlineMoved())
    table.preferences = new
    if recount and daily:
        _close_at(session, closes)
    if (new.deadline, new.zone) != (old.deadline, old.zone):
        keep_daily_deadline(session)


def _close_at(session: Session, closes: float) -> None:
    table = session.table
    table.window.length, table.window.daily_close = (
        table.between(table.window.opened, closes),
        closes,
    )
    # The group wants it over by then, so only those who have had no hour of it are waited for.
    table.window.fairness.share = min(table.window.fairness.share, session.seconds(FAIR_SHARE))
    table.window.fairness.latest = closes + session.seconds(MAX_STRETCH)


def lengthen(session: Session, seconds: float) -> None:
    table = session.table
    fairness = table.window.fairness
    fairness.share, fairness.latest = fairness.share + seconds, fairness.latest + seconds
    fairness.held_until += seconds if fairness.held_until else 0
    if not table.window.scheduled:
        start_from_now(session)
    table.window.length += seconds


def start_from_now(session: Session) -> None:
    """Count the time that is left from now, so that no later change can rewrite the past."""
    table = session.table
    now = table.pause.since if table.pause else session.now
    table.window.length -= min(table.between(table.window.opened, now), table.window.length)
    table.window.opened = now


def make_up_for(session: Session, since: float) -> float:
    """Give the window back the time lost since then. Returns how much that was."""
    table = session.table
    lost = table.between(max(since, table.window.opened), session.now)
    table.window.length += lost
    if not table.window.scheduled:
        start_from_now(session)
    leave_out(session, since, session.now)
    return lost


def leave_out(session: Session, start: float, end: float) -> None:
    """Nobody could answer during this time, so it is no part of anybody's share."""
    fairness = session.table.window.fairness
    start = max(start, fairness.since)
    if fairness.share and start < end:
        fairness.stops.append((start, end))
        fairness.latest += end - start
        fairness.held_until += end - start if fairness.held_until > start else 0
        fairness.picked_at += end - start if fairness.picked_at else 0


def pause_left(session: Session) -> float:
    return session.seconds(session.table.tempo.max_pause) - session.table.paused_for


def pause(session: Session, *, locked_out: bool = False) -> None:
    table = session.table
    longest = session.seconds(MAX_LOCKOUT) if locked_out else pause_left(session)
    since = table.pause.since if table.pause else session.now
    table.pause = Pause(since, session.now + longest, locked_out)


def resume(session: Session) -> None:
    table = session.table
    paused, table.pause = table.pause, None
    assert paused is not None
    if not paused.locked_out:
        table.paused_for += session.now - paused.since
    make_up_for(session, paused.since)
    session.emit(DeadlineMoved())
    if session.dealt:
        session.apply(None)
