"""What the game asks. An answer is a tuple of options; the empty tuple means "nobody" or "no"."""

from collections.abc import Iterable
from enum import StrEnum

import msgspec

Picks = tuple[int, ...]

# Options that are words count up from here, so that none can be mistaken for a seat.
FIRST_WORD = 101
YES = FIRST_WORD
# In a plan: whichever option the question turns out to have.
ANYONE = 0


class RefusedError(Exception):
    """An input that the rules do not allow. The game is unchanged."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


class Window(StrEnum):
    """The kind of time that a phase needs. The host's pace gives each kind a length."""

    DUSK = "dusk"
    NIGHT = "night"
    SMALL_HOURS = "small_hours"
    TALK = "talk"
    BALLOT = "ballot"
    TABLE = "table"
    SOLO = "solo"
    TURN = "turn"


class Purpose(StrEnum):
    """Lets a rule shape questions that it has never heard of."""

    CONDEMN = "condemn"
    ELECT = "elect"
    KILL = "kill"
    OTHER = "other"


class Question(msgspec.Struct, omit_defaults=True):
    verb: str
    seat: int
    options: Picks
    # Empty when the options are seats. Otherwise the terms that the options stand for.
    words: tuple[str, ...] = ()
    purpose: Purpose = Purpose.OTHER
    least: int = 1
    most: int = 1
    may_pass: bool = True
    # Options that look open to the table but are secretly forbidden, each with its reason.
    barred: dict[int, str] = {}
    # Set when the rules have answered for this seat, or forbid an answer: the reason.
    locked: str = ""
    # Another verb that this seat may not use in the same phase.
    excludes: str = ""
    weight: float = 1
    # The table knows that this question is asked, and of whom.
    public: bool = False
    # The table sees the answer as it is given.
    open: bool = False
    # The table is not told who has answered, or how many: it would see whom the rules answer for.
    hushed: bool = False
    # The seats that see the answer as it is given.
    team: Picks = ()
    # The phase waits for this answer before it ends early.
    needed: bool = True
    final: bool = False
    # Any answer but a pass ends the phase on the spot.
    decisive: bool = False
    # A private option during a public phase. Nobody waits for it, and nobody owes an answer.
    offer: bool = False
    # The answer can change what else is asked in this phase.
    unlocks: bool = False
    # The seat's plan gave the answer, which its player may still change.
    planned: bool = False
    # It is asked with the night, for the small hours, and its answer is the seat's plan for them.
    is_plan: bool = False
    # What a player starts from, and what a plan for the night answers if it says nothing of this.
    usual: Picks | None = None
    # In the offer of a plan: the picks are a ranking, of which this many are used.
    ranked: int = 0
    answer: Picks | None = None

    @property
    def legal(self) -> Picks:
        return tuple(option for option in self.options if option not in self.barred)

    @property
    def is_watched(self) -> bool:
        """The table may know whether it has been answered."""
        return self.public and not self.hushed

    def word(self, option: int) -> str:
        return self.words[option - FIRST_WORD]

    def keep(self, allowed: Iterable[int]) -> None:
        kept = set(allowed)
        self.options = tuple(option for option in self.options if option in kept)

    def drop(self, *unwanted: int) -> None:
        self.options = tuple(option for option in self.options if option not in unwanted)

    def check(self, picks: Picks) -> None:
        if self.locked:
            raise RefusedError(self.locked)
        if self.final and self.answer is not None:
            raise RefusedError("final")
        for pick in picks:
            if pick not in self.options:
                raise RefusedError("self" if pick == self.seat else "not_an_option")
            if pick in self.barred:
                raise RefusedError(self.barred[pick])
        if not picks:
            if not self.may_pass:
                raise RefusedError("must_choose")
        elif len(set(picks)) != len(picks) or not self.least <= len(picks) <= self.most:
            raise RefusedError("wrong_count")


def one_of(verb: str, seat: int, words: Iterable[str], *, may_pass: bool = True) -> Question:
    terms = tuple(words)
    options = tuple(range(FIRST_WORD, FIRST_WORD + len(terms)))
    return Question(verb, seat, options, words=terms, may_pass=may_pass)


def yes_or_no(verb: str, seat: int, *, public: bool = False, needed: bool = True) -> Question:
    return Question(verb, seat, (YES,), words=(f"yes.{verb}",), public=public, needed=needed)


def button(verb: str, seat: int, *, public: bool = False, needed: bool = True) -> Question:
    """A question with one answer, such as "Ready"."""
    question = yes_or_no(verb, seat, public=public, needed=needed)
    question.may_pass = False
    return question


def ranking(question: Question) -> Question:
    """The offer of a plan for this question: any number of its options, the best first."""
    question.ranked, question.most = question.most, len(question.options)
    return question


def as_offer(question: Question, *, decisive: bool = False) -> Question:
    question.offer, question.needed, question.decisive = True, False, decisive
    return question


class Phase(msgspec.Struct, omit_defaults=True):
    """Questions that are open together. All but the questions themselves is public."""

    kind: str
    window: Window
    questions: list[Question]
    id: int = 0
    # Whom the table is waiting for, and whom the matter concerns.
    who: Picks = ()
    whom: Picks = ()
    # The table is debating.
    talk: bool = False
    # If set, only these seats have the word, even if they are dead.
    floor: Picks = ()
    # One turn of a vote that goes round the table.
    in_turn: bool = False
    # Seats that the table knows to have no vote here, each with its reason.
    excused: dict[int, str] = {}
    # Time is up, or an answer has settled the matter.
    ended: bool = False

    def question(self, seat: int, verb: str) -> Question | None:
        return next((q for q in self.questions if q.seat == seat and q.verb == verb), None)

    def asked_of(self, seat: int) -> list[Question]:
        return [question for question in self.questions if question.seat == seat]

    def may_speak(self, seat: int) -> bool:
        return seat in self.floor if self.floor else self.talk

    def check(self, question: Question, picks: Picks) -> None:
        question.check(picks)
        rival = self.question(question.seat, question.excludes) if question.excludes else None
        if picks and rival and rival.answer:
            raise RefusedError("excluded")


class Answers:
    """A closed phase's answers. Passing and staying silent look the same, except to `given`."""

    def __init__(self, questions: Iterable[Question] = ()) -> None:
        self._by_verb: dict[str, list[Question]] = {}
        for question in questions:
            self._by_verb.setdefault(question.verb, []).append(question)

    @property
    def all(self) -> list[Question]:
        return [question for questions in self._by_verb.values() for question in questions]

    @property
    def interrupted(self) -> bool:
        """Whether somebody ended the phase by taking up an offer."""
        return any(
            question.decisive and question.offer and question.answer for question in self.all
        )

    def asked(self, verb: str) -> list[Question]:
        return self._by_verb.get(verb, [])

    def given(self, verb: str) -> list[Question]:
        return [question for question in self.asked(verb) if question.answer is not None]

    def picks(self, verb: str) -> dict[int, Picks]:
        return {question.seat: question.answer for question in self.asked(verb) if question.answer}

    def targets(self, verb: str) -> dict[int, int]:
        return {seat: picks[0] for seat, picks in self.picks(verb).items()}

    def word(self, verb: str) -> str | None:
        """The term picked by the one seat that was asked."""
        return next((q.word(q.answer[0]) for q in self.asked(verb) if q.answer), None)

    def target(self, verb: str) -> int | None:
        """The pick of the one seat that was asked."""
        return next(iter(self.targets(verb).values()), None)
