"""The open window: opening it, stretching it, and knowing when it is really over."""

from game.questions import Window
from tgbot.moderator.sitting import Sitting
from tgbot.table.pace import HOUR, MAX_PAUSE
from tgbot.table.state import Pause

# How long a game waits for the bot to be let back into its group.
EXILE = 48 * HOUR
# A shorter delay in delivering the small hours is not made up: it would show that someone woke.
_UNNOTICED_DELAY = 5
_ASK_AGAIN = 2
# However fast the game runs, asking more often would only slow the delivery that it waits for.
_ASK_AGAIN_AT_SPEED = 0.25


def open_window(sitting: Sitting, nominal: float) -> None:
    table = sitting.table
    table.opened, table.length = sitting.now, sitting.seconds(nominal)
    table.extended, table.counted, table.scheduled = 0, False, False
    table.windows += 1
    table.petitions.clear()
    for player in table.players:
        player.due, player.reminded, player.drafts = None, False, {}


def lengthen(sitting: Sitting, seconds: float) -> None:
    sitting.table.length += seconds
    sitting.deadline_changed = True
    if not sitting.table.scheduled:
        start_from_now(sitting)


def start_from_now(sitting: Sitting) -> None:
    """Count the time that is left from now, so that no later change can rewrite the past."""
    table = sitting.table
    now = table.pause.since if table.pause else sitting.now
    table.length -= min(table.between(table.opened, now), table.length)
    table.opened, sitting.deadline_changed = now, True


def make_up_for(sitting: Sitting, since: float) -> float:
    """Give the window back the time lost since then. Returns how much that was."""
    table = sitting.table
    lost = table.between(max(since, table.opened), sitting.now)
    lengthen(sitting, lost)
    return lost


def pause_left(sitting: Sitting) -> float:
    return sitting.seconds(MAX_PAUSE[sitting.table.pace]) - sitting.table.paused_for


def pause(sitting: Sitting, *, exiled: bool = False) -> None:
    table = sitting.table
    longest = sitting.seconds(EXILE) if exiled else pause_left(sitting)
    since = table.pause.since if table.pause else sitting.now
    table.pause = Pause(since, sitting.now + longest, exiled)
    sitting.deadline_changed = True


def resume(sitting: Sitting) -> None:
    table = sitting.table
    paused, table.pause = table.pause, None
    assert paused is not None
    if not paused.exiled:
        table.paused_for += sitting.now - paused.since
    make_up_for(sitting, paused.since)
    if sitting.dealt:
        sitting.apply(None)


async def time_is_up(sitting: Sitting) -> bool:
    """A window counts from the delivery of its messages, so a flood limit eats nobody's time."""
    table = sitting.table
    if sitting.now < table.deadline:
        return False
    if not table.counted and sitting.phase:
        delivered = await sitting.work.delivered_at(sitting.id)
        if delivered is None:
            sitting.awaits_delivery = True
            return False
        table.counted = True
        secret = sitting.phase.window == Window.SMALL_HOURS
        delay = delivered - table.opened
        if delay > (sitting.seconds(_UNNOTICED_DELAY) if secret else 0):
            table.opened = delivered
            sitting.deadline_changed |= delay > sitting.seconds(_UNNOTICED_DELAY)
    return sitting.now >= table.deadline


def next_wake(sitting: Sitting) -> float | None:
    table = sitting.table
    if not sitting.is_open:
        return None
    if table.pause:
        return table.pause.until
    deadline = table.deadline
    if sitting.awaits_delivery:
        deadline = sitting.now + max(sitting.seconds(_ASK_AGAIN), _ASK_AGAIN_AT_SPEED)
    return min([deadline, *(player.due for player in table.players if player.due)])
