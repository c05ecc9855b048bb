"""Computer players' moves at a real table: they take their time, whatever their role."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from random import Random

from game import computer
from game.model.inputs import Answer, Claim, Input
from game.model.notices import Notice
from game.model.questions import Phase, RefusedError
from game.model.verbs import READY
from tgbot.session.core.events import Answered, Noticed, of_kind
from tgbot.session.core.parts import Part
from tgbot.session.core.session import Session
from tgbot.session.core.table import Table

# One answer can open another question, and that one a third.
_FOLLOW_UPS = 4


class Thinking(Part):
    """On a seat, until its next move. On the table, until the computers next act together."""

    key = "thinking"
    per_window = True

    until: float | None = None


def timers(table: Table) -> list[Thinking]:
    thinkers = (table, *map(table.player, table.computers))
    return [thinking for thinking in map(Thinking.of, thinkers) if thinking.until]


def are_thinking(table: Table) -> bool:
    return bool(timers(table))


def is_debate(phase: Phase) -> bool:
    """Anybody may speak, until all are ready."""
    return phase.talk and any(question.verb == READY for question in phase.questions)


def set_thinking(session: Session, seats: Iterable[int]) -> None:
    """Have the computers among these seats think about the open phase."""
    table, phase = session.table, session.phase
    for seat in seats:
        if phase and table.player(seat).is_computer and phase.asked_of(seat):
            # In the open they act at one moment, so that what they say takes one message.
            together = is_debate(phase) or any(q.public for q in phase.asked_of(seat))
            dice = Random(f"{session.id}/{phase.id}/{0 if together else seat}")
            delay = session.seconds(dice.uniform(*table.tempo.thinking))
            thinking = Thinking.of(table if is_debate(phase) else table.player(seat))
            thinking.until = thinking.until or session.now + min(delay, table.window.length / 2)


def so_far(session: Session, history: Sequence[Notice]) -> list[Notice]:
    """`history` is the game's notices up to the running command."""
    return [*history, *(event.notice for event in of_kind(session.events, Noticed))]


def moves(session: Session, seat: int, history: Sequence[Notice]) -> list[Input]:
    return computer.moves(session.game, seat, so_far(session, history), session.table.people)


def is_a_question(move: Input) -> bool:
    return isinstance(move, Claim) and move.says == "ask" and move.cue != "puzzled"


def play(session: Session, seat: int, history: Sequence[Notice]) -> None:
    phase = session.phase
    for _ in range(_FOLLOW_UPS):
        wanted = moves(session, seat, history)
        if phase and is_debate(phase):
            # It is about to be ready, and would not stay for the answer.
            wanted = [move for move in wanted if not is_a_question(move)]
        make(session, wanted)
        if not wanted or session.phase is not phase:
            return


def play_all(session: Session, history: Sequence[Notice]) -> None:
    """The open phase is about to close, so each does whatever it has left to do."""
    phase = session.phase
    for seat in session.table.computers:
        if phase and session.phase is phase and phase.asked_of(seat):
            play(session, seat, history)


def make(session: Session, wanted: Iterable[Input]) -> None:
    phase = session.phase
    for move in wanted:
        if phase is None or session.phase is not phase:
            return
        question = phase.question(move.seat, move.verb) if isinstance(move, Answer) else None
        with suppress(RefusedError):
            session.apply(move)
            if question:
                session.emit(Answered(phase, question))
