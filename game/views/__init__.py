"""What the table may know of a game, and what one seat may know, as plain data.

Every page is drawn from these, so a page cannot show what they leave out.
"""

from collections.abc import Iterable, Mapping

import msgspec

from game.model.house_rules import HouseRules
from game.model.notices import Notice, Vote
from game.model.questions import FIRST_WORD, Phase, Picks, Purpose, Question, Window
from game.model.state import Costume, Game, Outcome
from game.model.verbs import READY
from game.round import plans
from game.views import knowledge

__all__ = [
    "Costume",
    "Outcome",
    "PublicPhase",
    "PublicQuestion",
    "PublicSeat",
    "PublicView",
    "SeatView",
    "needs_confirmation",
    "owed",
    "public_phase",
    "public_view",
    "seat_view",
]


class PublicQuestion(msgspec.Struct, frozen=True):
    """A question that the table knows to be asked. Secretly barred options look open."""

    verb: str
    seat: int
    options: Picks
    words: tuple[str, ...]
    purpose: Purpose
    least: int
    most: int
    may_pass: bool
    needed: bool
    # The table sees the answer as it is given.
    open: bool
    answered: bool
    # `None` unless the question is open and answered.
    answer: Picks | None
    # It never shows as answered, and is left out of every count and list of who has voted.
    hushed: bool = False

    def word(self, option: int) -> str:
        return self.words[option - FIRST_WORD]


class PublicPhase(msgspec.Struct, frozen=True):
    """A `Phase` less its secret questions and sealed answers."""

    id: int
    kind: str
    window: Window
    who: Picks
    whom: Picks
    talk: bool
    floor: Picks
    in_turn: bool
    excused: dict[int, str]
    questions: list[PublicQuestion]

    @property
    def is_public(self) -> bool:
        """What the table waits for is done in the open."""
        if self.window in (Window.DUSK, Window.NIGHT, Window.SMALL_HOURS):
            return False
        return bool(self.talk or self.floor or self.questions)

    def progress(self, verb: str) -> tuple[int, int]:
        """How many have answered, and how many are asked."""
        shown = (q for q in self.questions if q.verb == verb and not q.hushed)
        asked = [question for question in shown if question.needed or verb != READY]
        return sum(question.answered for question in asked), len(asked)


class PublicSeat(msgspec.Struct, frozen=True):
    costume: Costume
    # The role that the table was last shown, which need not be true.
    shown: str | None
    # Once the game is over: the role held as dusk ended and, if it differs, the last one.
    roles: tuple[str, ...]


class PublicView(msgspec.Struct, frozen=True, kw_only=True):
    rules: HouseRules
    slow: bool
    round: int
    daylight: bool
    lineup: list[str]
    # The cards whose powers the Actor may borrow.
    props: list[str]
    seats: dict[int, PublicSeat]
    living: Picks
    # In the order of their deaths.
    dead: Picks
    away: Picks
    # Seats that have lost today's vote.
    muted: Picks
    offices: dict[str, int]
    # The face-up cards in force, and whether another lies face down.
    cards: list[str]
    face_down: bool
    phase: PublicPhase | None
    # Whether anybody could have a private offer now, going by the line-up and the rules.
    has_offers: bool
    open_votes: list[Vote]
    outcome: Outcome | None

    def others(self, seat: int) -> Picks:
        return tuple(other for other in self.living if other != seat)


class SeatView(msgspec.Struct, frozen=True, kw_only=True):
    """One seat's secrets, to be read beside the `PublicView`."""

    seat: int
    role: str
    # Once the seat has been told, it can differ from the camp that its card starts in.
    camp: str
    questions: list[Question]
    # Other players' open questions whose answers this seat sees.
    team_answers: list[Question]
    # What it may plan, each with the present plan as its answer.
    plans: list[Question]
    holdings: list[Notice]
    # Its private chats: each one's kind, and who else is in it.
    chats: list[tuple[str, Picks]]
    may_speak: bool
    # Picks that are ticked but not yet confirmed.
    ticks: dict[str, Picks]


def public_view(game: Game) -> PublicView:
    over = game.outcome is not None
    return PublicView(
        rules=game.rules,
        slow=game.slow,
        round=game.round,
        daylight=game.daylight,
        # The order of the cards can follow from the deal.
        lineup=sorted(game.lineup),
        props=list(game.props),
        seats={
            number: PublicSeat(
                seat.costume,
                seat.shown,
                tuple(dict.fromkeys((seat.first_role, seat.role))) if over else (),
            )
            for number, seat in game.seats.items()
        },
        living=tuple(game.living),
        dead=tuple(death.seat for death in game.deaths),
        away=tuple(game.away),
        muted=tuple(game.today.muted),
        offices=dict(game.offices),
        cards=knowledge.face_up_cards(game),
        face_down=game.face_down is not None,
        phase=public_phase(game.phase) if game.phase else None,
        has_offers=knowledge.may_have_offers(game),
        open_votes=knowledge.open_votes(game),
        outcome=game.outcome,
    )


def public_phase(phase: Phase) -> PublicPhase:
    return PublicPhase(
        phase.id,
        phase.kind,
        phase.window,
        phase.who,
        phase.whom,
        phase.talk,
        phase.floor,
        phase.in_turn,
        dict(phase.excused),
        [_public_question(question) for question in phase.questions if question.public],
    )


def _public_question(question: Question) -> PublicQuestion:
    # An answer that the rules gave for a seat would show that a secret binds it.
    answered = question.answer is not None and not (question.locked or question.hushed)
    return PublicQuestion(
        question.verb,
        question.seat,
        question.options,
        question.words,
        # Pages follow the progress of any question that has a purpose.
        Purpose.OTHER if question.hushed else question.purpose,
        question.least,
        question.most,
        question.may_pass,
        question.needed,
        question.open,
        answered,
        question.answer if answered and question.open else None,
        question.hushed,
    )


def seat_view(
    game: Game,
    seat: int,
    ticks: Mapping[str, Picks] | None = None,
    *,
    with_plans: bool = True,
) -> SeatView:
    """Working out the plans on offer takes most of the time, and few pages show them."""
    return SeatView(
        seat=seat,
        role=game.role(seat),
        camp=knowledge.known_camp(game, seat),
        questions=game.phase.asked_of(seat) if game.phase else [],
        team_answers=knowledge.team_answers(game, seat),
        plans=plans.offered(game, seat) if with_plans else [],
        holdings=knowledge.holdings(game, seat),
        chats=knowledge.chats(game, seat),
        may_speak=knowledge.has_the_word(game, seat),
        ticks=dict(ticks or {}),
    )


def owed(phase: Phase | PublicPhase, asked: Iterable[Question]) -> list[Question]:
    """Which of a seat's questions the table is waiting for. Ready is a courtesy, not a debt."""
    return [
        question
        for question in asked
        if question.answer is None and not question.planned and question.verb != READY
        if question.needed or (phase.talk and not question.offer)
    ]


def needs_confirmation(question: Question) -> bool:
    """It ends the phase, so a slip of the thumb must not answer it."""
    return question.decisive and not question.public
