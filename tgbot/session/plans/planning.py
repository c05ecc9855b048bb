"""Leaving a plan, and changing it."""

from dataclasses import dataclass

from game.model.inputs import Plan
from game.model.questions import Picks
from game.round import plans
from tgbot.errors import Refusal
from tgbot.session.computers import players
from tgbot.session.core.events import Answered
from tgbot.session.core.session import Command, Session


@dataclass(frozen=True)
class SetPlan(Command):
    user_id: int
    verb: str
    # Best choice first. None takes it back.
    picks: Picks | None

    def run(self, session: Session) -> None:
        seat, phase = session.seat_of(self.user_id), session.phase
        assert phase is not None
        before = [(question, question.answer) for question in phase.asked_of(seat)]
        session.apply(Plan(seat, self.verb, self.picks))
        session.table.player(seat).ticks.pop(self.verb, None)
        for question, answer in before:
            if question.answer != answer:
                session.emit(Answered(phase, question, is_change=answer is not None))
                players.set_thinking(session, question.team)


@dataclass(frozen=True)
class Toggle(Command):
    """Puts an option at the end of a plan, or takes it out."""

    user_id: int
    verb: str
    # None for "nobody".
    option: int | None

    def run(self, session: Session) -> None:
        offers = plans.offered(session.game, session.seat_of(self.user_id))
        offer = next((offer for offer in offers if offer.verb == self.verb), None)
        if offer is None:
            raise Refusal("no_such_order")
        if self.option is None:
            picks: Picks | None = None if offer.answer == () else ()
        else:
            # Only a list starts from its usual answer. One pick takes the place of another.
            start = offer.usual if offer.answer is None and offer.most > 1 else offer.answer
            # What was ranked before may have been barred since.
            kept = tuple(p for p in start or () if p != self.option and p in offer.legal)
            if self.option in (offer.answer or ()):
                picks = kept or None
            else:
                picks = (*kept, self.option)[-offer.most :]
        SetPlan(self.user_id, self.verb, picks).run(session)
