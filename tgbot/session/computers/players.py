"""Computer players at a real table: they take their time, whatever their role."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from random import Random

from game import computer
from game.model.inputs import Answer, Input
from game.model.notices import Notice
from game.model.questions import RefusedError
from tgbot.language.catalog import catalog
from tgbot.session.core.events import Answered, Noticed, of_kind
from tgbot.session.core.parts import Part
from tgbot.session.core.session import Session
from tgbot.session.core.table import Player, Table

# One answer can open another question, and that one a third.
_FOLLOW_UPS = 4


class Thinking(Part):
    key = "thinking"
    per_window = True

    until: float | None = None


def are_thinking(table: Table) -> bool:
    return any(player.is_computer and Thinking.of(player).until for player in table.players)


def recruit(table: Table) -> Player:
    lang = catalog().languages(table.languages).all[0]
    names = [name.strip() for name in lang.label("computer.names").split(",")]
    taken = {player.name for player in table.players}
    return Player(None, next((name for name in names if name not in taken), ""))


def set_thinking(session: Session, seats: Iterable[int]) -> None:
    """Have the computers among these seats think about the open phase."""
    table, phase = session.table, session.phase
    for seat in seats:
        if phase and table.player(seat).is_computer and phase.asked_of(seat):
            pause = Random(f"{session.id}/{phase.id}/{seat}").uniform(*table.tempo.thinking)
            delay = min(session.seconds(pause), table.window.length / 2)
            thinking = Thinking.of(table.player(seat))
            thinking.until = thinking.until or session.now + delay


def play(session: Session, seat: int, history: Sequence[Notice]) -> None:
    """`history` is the game's notices up to the running command."""
    phase = session.phase
    for _ in range(_FOLLOW_UPS):
        heard = [*history, *(event.notice for event in of_kind(session.events, Noticed))]
        moves = computer.moves(session.game, seat, heard, session.table.people)
        for move in moves:
            # An earlier move may have ended the phase.
            with suppress(RefusedError):
                _make(session, move)
        if not moves or session.phase is not phase:
            return


def _make(session: Session, move: Input) -> None:
    phase = session.phase
    question = phase.question(move.seat, move.verb) if phase and isinstance(move, Answer) else None
    session.apply(move)
    if phase and question:
        session.emit(Answered(phase, question))
