"""Standing orders and plans: answers given ahead."""

from dataclasses import dataclass

from game.kernel import orders
from game.model.inputs import Order, Plan
from game.model.questions import Picks, Question
from game.round import plans
from tgbot.errors import Refusal
from tgbot.session.answering.answers import toggle
from tgbot.session.computers import players
from tgbot.session.core.events import Answered
from tgbot.session.core.session import Command, Session
from tgbot.session.timing.fairness import Rest


def ticks_key(verb: str) -> str:
    """Tells an order's ticks from those of an open question with the same verb."""
    return f"order {verb}"


def offer(session: Session, user_id: int, verb: str) -> Question:
    seat = session.seat_of(user_id)
    for offered in orders.offered(session.game, seat):
        if offered.verb == verb:
            return offered
    raise Refusal("no_such_order")


@dataclass(frozen=True)
class LeaveOrder(Command):
    user_id: int
    verb: str
    # None takes the order back.
    picks: Picks | None

    def run(self, session: Session) -> None:
        seat = session.seat_of(self.user_id)
        session.apply(Order(seat, self.verb, self.picks))
        session.table.player(seat).ticks.pop(ticks_key(self.verb), None)
        _note_planning(session, seat)


def _note_planning(session: Session, seat: int) -> None:
    if (person := session.playing.get(seat)) and person.sleep:
        _, morning = next(person.sleep.stretches(session.now))
        Rest.of(session.table.player(seat)).planned_until = morning


def plan_offer(session: Session, seat: int, verb: str) -> Question | None:
    return next((offer for offer in plans.offered(session.game, seat) if offer.verb == verb), None)


@dataclass(frozen=True)
class SetPlan(Command):
    """Leaves a standing order or a plan, whichever the verb is offered for."""

    user_id: int
    verb: str
    # Best choice first. None takes it back.
    picks: Picks | None
    # While a vote goes round the table it has both, and the order is meant unless this is set.
    plan_first: bool = False

    def run(self, session: Session) -> None:
        seat, phase = session.seat_of(self.user_id), session.phase
        ordered = any(offer.verb == self.verb for offer in orders.offered(session.game, seat))
        if phase is None or (ordered and not self.plan_first):
            LeaveOrder(self.user_id, self.verb, self.picks).run(session)
            return
        before = [(question, question.answer) for question in phase.asked_of(seat)]
        session.apply(Plan(seat, self.verb, self.picks))
        _note_planning(session, seat)
        for question, answer in before:
            if question.answer != answer:
                session.emit(Answered(phase, question))
                players.set_thinking(session, question.team)


@dataclass(frozen=True)
class Rank(Command):
    """Puts a player at the end of a plan's ranking, or takes them out of it."""

    user_id: int
    verb: str
    option: int

    def run(self, session: Session) -> None:
        offered = plan_offer(session, session.seat_of(self.user_id), self.verb)
        if offered is None:
            raise Refusal("no_such_order")
        ranking = offered.answer or ()
        # What was ranked before may have been barred since.
        kept = tuple(pick for pick in ranking if pick != self.option and pick in offered.legal)
        picks = kept if self.option in ranking else (*kept, self.option)[-offered.most :]
        SetPlan(self.user_id, self.verb, picks or None, plan_first=True).run(session)


@dataclass(frozen=True)
class TickOrder(Command):
    user_id: int
    verb: str
    option: int

    def run(self, session: Session) -> None:
        toggle(session, offer(session, self.user_id, self.verb), ticks_key(self.verb), self.option)
