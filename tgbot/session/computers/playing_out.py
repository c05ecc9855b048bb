"""Once no person is alive, the computers play the rest at once. The story at the end tells it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from game import computer
from game.model.inputs import Input, Timeout
from game.model.notices import Notice
from game.model.questions import Phase, RefusedError, Window
from tgbot.session.core.events import Event, Noticed, PhaseClosed, of_kind
from tgbot.session.core.parts import Part
from tgbot.session.core.session import Session

# Times round the table in one phase. Two players who keep answering each other are cut short.
_ROUNDS = 6


@dataclass(frozen=True)
class PlayedOut(Event):
    pass


class Audience(Part):
    key = "audience"

    # Whether somebody who plays alone wants to watch the rest. None until they have said.
    watches: bool | None = None


def _is_anybody_alive(session: Session) -> bool:
    return not session.table.people.keys().isdisjoint(session.game.living)


def is_due(session: Session) -> bool:
    table = session.table
    return is_for_computers(session) and (
        not table.tempo.alone or Audience.of(table).watches is False
    )


def awaits_audience(session: Session) -> bool:
    table = session.table
    return table.tempo.alone and Audience.of(table).watches is None and is_for_computers(session)


def is_for_computers(session: Session) -> bool:
    """Not before the last to die has had their shot, their heir and their last words."""
    phase = session.phase
    if phase is None or phase.window == Window.SOLO or _is_anybody_alive(session):
        return False
    return not any(question.seat in session.playing for question in phase.questions)


def play_out(session: Session, history: Sequence[Notice]) -> None:
    recollection, earlier = computer.Recollection(session.game), len(session.events)
    recollection.hear(history)
    recollection.look_round(session.game.living)
    while session.phase and not _is_anybody_alive(session):
        _play(session, session.phase, recollection)
    events, session.events[earlier:] = session.events[earlier:], []
    session.emit(*of_kind(events, PhaseClosed)[:1])
    if session.game.outcome:
        session.emit(PlayedOut())
    else:
        # A card has brought somebody back, who needs the news.
        news = of_kind(events, Noticed)
        session.emit(*(each for each in news if not each.notice.kind.startswith("claim.")))


def _play(session: Session, phase: Phase, recollection: computer.Recollection) -> None:
    def apply(move: Input) -> None:
        with suppress(RefusedError):
            session.apply(move)
            recollection.hear(session.journal[-1].notices)

    asked = [seat for seat in session.table.computers if phase.asked_of(seat)]
    for seat in asked * _ROUNDS:
        view = computer.view_of(session.game, seat, recollection)
        for move in computer.sensible(view) if view else ():
            apply(move)
            if session.phase is not phase:
                return
    apply(Timeout(phase.id))
