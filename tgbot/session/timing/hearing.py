"""Nobody is executed unheard: once a day, a ballot that would fall on a sleeper waits for them."""

from dataclasses import dataclass

from game.engine import leaders
from game.model.questions import Picks, Purpose
from tgbot.session.core.events import DeadlineMoved, Event
from tgbot.session.core.pace import FAIR_SHARE, MAX_STRETCH
from tgbot.session.core.parts import Part
from tgbot.session.core.session import Session
from tgbot.session.timing import fairness, rest


class Hearing(Part):
    key = "hearing"

    # The day's talk: its round, when it opened, and its first phase.
    round: int = 0
    since: float = 0
    phase: int = 0
    # Those for whom a ballot has been held today.
    accused: Picks = ()


@dataclass(frozen=True)
class BallotHeld(Event):
    """It would have fallen on these seats, whose players have not had their say."""

    seats: Picks


def note_talk(session: Session) -> None:
    """A window has opened."""
    hearing, phase, round_ = Hearing.of(session.table), session.phase, session.game.round
    if phase and phase.talk and hearing.round != round_:
        hearing.round, hearing.since, hearing.phase = round_, session.now, phase.id
        hearing.accused = ()


def hold(session: Session, last_acted_in: dict[int, int]) -> bool:
    """The open window's time is up. True if it stays open all the same.

    `last_acted_in` has the phase of each person's latest act.
    """
    table, phase, hearing = session.table, session.phase, Hearing.of(session.table)
    if phase is None or phase.in_turn or not fairness.is_fair(session):
        return False
    is_ballot = any(q.public and q.purpose == Purpose.CONDEMN for q in phase.questions)
    if not is_ballot or hearing.accused or hearing.round != session.game.round:
        return False
    hour = min(table.window.fairness.share, session.seconds(FAIR_SHARE))
    unheard = {
        seat: heard_by
        for seat in session.playing
        if seat not in session.game.idle and last_acted_in[seat] < hearing.phase
        for awake in [rest.answering_time(session, seat, hearing.since)]
        if (heard_by := awake.after(hearing.since, hour)) > session.now
    }
    accused = tuple(seat for seat in leaders(session.game) if seat in unheard) if unheard else ()
    if not accused:
        return False
    until = max(unheard[seat] for seat in accused)
    hearing.accused = accused
    table.window.fairness.held_until = min(until, session.now + session.seconds(MAX_STRETCH))
    session.emit(BallotHeld(accused), DeadlineMoved())
    return True
