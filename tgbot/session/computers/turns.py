"""What the computer players do when their time comes, and what makes it come."""

from collections.abc import Sequence

from game.model.notices import Notice
from tgbot.session.computers import conferring, debate, players, playing_out
from tgbot.session.computers.players import Thinking
from tgbot.session.core.session import Session


def take_due(session: Session, history: Sequence[Notice]) -> None:
    table, phase = session.table, session.phase
    if _has_come(session, Thinking.of(table)):
        if playing_out.is_due(session):
            playing_out.play_out(session, history)
        elif phase and players.is_debate(phase):
            debate.take_turn(session, history)
        else:
            players.play_all(session, history)
    for seat in table.computers:
        if session.phase is phase and _has_come(session, Thinking.of(table.player(seat))):
            players.play(session, seat, history)
            if session.phase is phase:
                conferring.explain_pick(session, seat, history)


def _has_come(session: Session, thinking: Thinking) -> bool:
    if not thinking.until or thinking.until > session.now:
        return False
    thinking.until = None
    return True


def follow(session: Session, speakers: set[int]) -> None:
    """A command has left the phase open. These seats have made statements in it."""
    phase = session.phase
    if playing_out.is_due(session):
        Thinking.of(session.table).until = session.now
    elif phase and players.is_debate(phase):
        if speakers & session.table.people.keys():
            debate.hear_a_person(session)
        debate.keep_nobody_waiting(session)
    elif speakers:
        players.set_thinking(session, session.game.seats)
