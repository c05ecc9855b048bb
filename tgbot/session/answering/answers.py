"""Answering the open questions."""

from dataclasses import dataclass

from game.model.inputs import Answer
from game.model.notices import CHRONICLE, Notice
from game.model.questions import Phase, Picks, Question
from game.model.verbs import READY
from game.views import needs_confirmation, owed
from tgbot.errors import Refusal
from tgbot.session.computers import players
from tgbot.session.core.events import Answered, Event, Ticked
from tgbot.session.core.parts import Part
from tgbot.session.core.session import Command, Session
from tgbot.session.seating.absence import Seen

# A notice for nobody: its seat has answered by hand what its plan had answered.
OVERRULED = "overruled"


class ReadyWarning(Part):
    key = "ready_warning"
    per_window = True

    given: bool = False


def open_question(session: Session, user_id: int, phase_id: int, verb: str) -> Question:
    """Refuses, with the reason, if this person has no such question open."""
    seat, phase = session.seat_of(user_id), session.phase
    if phase is None or phase.id != phase_id:
        raise Refusal("stale")
    question = phase.question(seat, verb)
    if question is None:
        # The engine knows why this seat is not asked.
        session.apply(Answer(phase.id, seat, verb, ()))
        raise Refusal("not_asked")
    return question


@dataclass(frozen=True)
class ReadyWithoutAnswer(Event):
    """A player said Ready, and the day may now close without their vote or other choice."""

    # The first of those that are missing.
    question: Question
    # False if the Ready has to be given again.
    counted: bool


@dataclass(frozen=True)
class GiveAnswer(Command):
    """Emits `Answered`, unless the same answer stands already."""

    user_id: int
    phase_id: int
    verb: str
    picks: Picks
    # The player was asked whether they are sure, as `needs_confirmation` demands.
    confirmed: bool = False

    def run(self, session: Session) -> None:
        question = open_question(session, self.user_id, self.phase_id, self.verb)
        phase = session.phase
        assert phase is not None
        if needs_confirmation(question) and not self.confirmed:
            raise Refusal("unknown_button")
        phase.check(question, self.picks)
        if self.picks == question.answer and not question.planned:
            return
        # Before the answer, which may end the phase and have its absentees counted.
        Seen(self.user_id, question.public).run(session)
        player = session.table.player(question.seat)
        debts = owed(phase, phase.asked_of(question.seat)) if self.verb == READY else []
        # The last Ready would close the day on the spot, so there the warning comes first.
        warning = ReadyWarning.of(player)
        if debts and _is_last_awaited(session, phase, question) and not warning.given:
            warning.given = True
            session.emit(ReadyWithoutAnswer(debts[0], counted=False))
            return
        record(session, phase, question, self.picks)
        if debts and session.phase is phase:
            session.emit(ReadyWithoutAnswer(debts[0], counted=True))


def _is_last_awaited(session: Session, phase: Phase, question: Question) -> bool:
    awaited = [q for q in phase.questions if q.needed and q.answer is None]
    # The computers are ready within moments of the last person.
    unawaited = (*session.game.idle, *session.table.computers)
    return [q for q in awaited if q.seat not in unawaited] == [question]


def record(session: Session, phase: Phase, question: Question, picks: Picks) -> None:
    is_change = question.answer is not None and not question.planned
    if question.planned:
        asked = (f"ask.{question.verb}",)
        session.keep(
            [Notice(OVERRULED, CHRONICLE, session.game.round, (question.seat,), (), asked)]
        )
    session.apply(Answer(phase.id, question.seat, question.verb, picks))
    session.table.player(question.seat).ticks.pop(question.verb, None)
    session.emit(Answered(phase, question, is_change))
    players.set_thinking(session, question.team)


@dataclass(frozen=True)
class Tick(Command):
    """Ticks or unticks one of the several picks that a question takes."""

    user_id: int
    phase_id: int
    verb: str
    option: int

    def run(self, session: Session) -> None:
        question = open_question(session, self.user_id, self.phase_id, self.verb)
        _toggle(session, question, self.option)
        ticks, phase = ticks_of(session, question), session.phase
        # Where the phase waits for no Confirm, it may close at any moment.
        unawaited = not question.needed or question.answer is not None
        if phase and unawaited and not question.final and len(ticks) == question.most:
            record(session, phase, question, ticks)


def ticks_of(session: Session, question: Question) -> Picks:
    return session.table.player(question.seat).ticks.get(question.verb, question.answer or ())


def _toggle(session: Session, question: Question, option: int) -> None:
    if option not in question.legal:
        raise Refusal("not_an_option")
    before = ticks_of(session, question)
    kept = tuple(tick for tick in before if tick != option)
    # A tick too many replaces the oldest.
    ticks = kept if option in before else (*kept, option)[-question.most :]
    session.table.player(question.seat).ticks[question.verb] = ticks
    session.emit(Ticked(question, ticks))


def complete_ticks(session: Session, question: Question) -> Picks:
    ticks = ticks_of(session, question)
    if not question.least <= len(ticks) <= question.most:
        exact = question.least == question.most
        raise Refusal("tick_exactly" if exact else "tick_some", question.least)
    return ticks
