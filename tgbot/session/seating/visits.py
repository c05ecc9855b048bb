"""How much of the game a player can be taken to have seen.

Acts that follow each other closely are one visit, be they answers, talk or commands. A player has
missed what came after their last visit, and goes on missing it all through the present one: to say
good morning, or to vote, is not to have read the night's talk.
"""

from tgbot.session.core.pace import MINUTE
from tgbot.session.core.parts import Part
from tgbot.session.core.session import Session

_LIVE_BREAK = 2 * MINUTE
_SLOW_BREAK = 30 * MINUTE


class Activity(Part):
    key = "activity"

    # The journal's length at their latest act, and the time of it.
    acted_at: int = 0
    acted_when: float = 0
    # Its length at the end of the visit before that act's.
    left_at: int = 0


def missed_from(session: Session, seat: int) -> int:
    """The first journal entry that this player has missed."""
    activity = Activity.of(session.table.player(seat))
    pause = session.seconds(_LIVE_BREAK if session.table.tempo.watched else _SLOW_BREAK)
    return activity.acted_at if session.now - activity.acted_when > pause else activity.left_at


def note_act(session: Session, seat: int) -> None:
    activity = Activity.of(session.table.player(seat))
    activity.left_at = missed_from(session, seat)
    activity.acted_at, activity.acted_when = session.table.entries, session.now
