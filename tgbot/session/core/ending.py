"""The ways in which a game stops."""

from game.model.state import Outcome
from tgbot.session.core.events import CalledOff, Finished
from tgbot.session.core.session import Session


def finish(session: Session, outcome: Outcome) -> None:
    session.is_open = False
    session.emit(Finished(outcome))


def call_off(session: Session, why: str) -> None:
    """Stop a game that was not played out. It shows no roles and counts for nothing."""
    session.is_open = False
    session.emit(CalledOff(why))
