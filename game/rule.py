"""The one interface that roles, cards, variants and customs share.

A subclass that sets `id` is registered by being defined. Rules hold no state of their own: what
they remember goes in the game's memory. Each hook runs in the order declared with `@order`, and
by id where that is equal, so import order never matters.
"""

from collections.abc import Callable, Iterable
from enum import Enum, auto
from functools import cache
from typing import ClassVar, TypeVar

from game.facts import Fact
from game.notices import Notice, Vote
from game.questions import Answers, Picks, Purpose, Question
from game.state import Game, Harm, Outcome, Pack, Step

Hook = TypeVar("Hook", bound=Callable[..., object])

FIRST, EARLY, NORMAL, LATE, LAST = 10, 30, 50, 70, 90

RULES: dict[str, "Rule"] = {}
_ORDER: dict[Callable[..., object], float] = {}


class Stage(Enum):
    DUSK = auto()
    NIGHT = auto()
    SMALL_HOURS = auto()
    # The night's choices take effect. Nothing is public yet.
    DAWN = auto()
    # Between the dawn's deaths and the event card.
    MORNING = auto()
    # Talk and ballot.
    DAY = auto()
    TALK = auto()
    # Any one ballot: the day's, a run-off or a second one.
    BALLOT = auto()


def order(position: float) -> Callable[[Hook], Hook]:
    def declare(hook: Hook) -> Hook:
        _ORDER[hook] = position
        return hook

    return declare


class Rule:
    id: ClassVar[str]

    def __init_subclass__(cls) -> None:
        if "id" in vars(cls):
            if cls.id in RULES:
                raise TypeError(f"two rules have the id {cls.id}")
            RULES[cls.id] = cls()
            _implementing.cache_clear()

    def active(self, game: Game) -> bool:
        """No hook is called while this is false."""
        return True

    def deal(self, game: Game, cards: list[str]) -> list[str]:
        """The role cards to shuffle. Those left over are the spare ones."""
        return cards

    def plan(self, game: Game, stage: Stage, steps: list[Step]) -> list[Step]:
        """The steps of NIGHT, DAWN, MORNING, DAY or BALLOT."""
        return steps

    def ask(self, game: Game, stage: Stage) -> Iterable[Question]:
        """Questions to add to DUSK, NIGHT, SMALL_HOURS or TALK."""
        return ()

    def shape(self, game: Game, questions: list[Question]) -> list[Question]:
        """Who answers a phase, with what options and weight."""
        return questions

    def resolve(self, game: Game, stage: Stage, answers: Answers) -> None:
        """Act on the answers of a stage that has ended. DAWN comes with none."""

    def power(self, game: Game, seat: int | None, power: str | None) -> str | None:
        """The power that a seat holds. With no seat: as far as the table knows, for any seat."""
        return power

    def packs(self, game: Game, packs: list[Pack]) -> list[Pack]:
        """Who hunts whom tonight."""
        return packs

    def silences(self, game: Game, purpose: Purpose) -> dict[int, str]:
        """The seats that the table knows to have no say in a vote, each with the reason."""
        return {}

    def break_tie(self, game: Game, tied: Picks, votes: list[Vote]) -> int | None:
        """Who gets the verdict of a tied ballot."""
        return None

    def intercept(self, game: Game, harm: Harm, moment: list[Harm]) -> Harm | None:
        """Prevent, redirect or convert one of a moment's harms."""
        return harm

    def disclose(self, game: Game, death: Harm, witnesses: Picks | None) -> Picks | None:
        """Who learns a dead player's role. `None` is everyone."""
        return witnesses

    def react(self, game: Game, fact: Fact) -> None:
        """Do, or put on the agenda, what follows from a fact."""

    def judge(self, game: Game, day_is_over: bool) -> Outcome | None:
        """End the game. The first rule to answer decides."""
        return None

    def holds_off(self, game: Game, outcome: Outcome) -> bool:
        """Make an outcome wait."""
        return False

    def share(self, game: Game, outcome: Outcome) -> None:
        """Add to the winners, or take from them."""

    def orders(self, game: Game, seat: int) -> Iterable[Question]:
        """What this seat may answer ahead."""
        return ()

    def recall(self, game: Game, seat: int) -> Iterable[Notice]:
        """What this seat holds now that past notices do not add up to."""
        return ()

    def confidants(self, game: Game, seat: int) -> Iterable[tuple[str, Picks]]:
        """This seat's private chats: each one's kind, and who else is in it."""
        return ()


class Role(Rule):
    """Its hooks run even when nobody holds the role, because its power can be lent."""

    camp: ClassVar[str] = "village"
    unique: ClassVar[bool] = True
    # Where it stands in lists of roles.
    position: ClassVar[int] = 100


@cache
def _implementing(hook: str) -> list[Rule]:
    found = [r for r in RULES.values() if getattr(type(r), hook) is not getattr(Rule, hook)]
    return sorted(found, key=lambda r: (_ORDER.get(getattr(type(r), hook), NORMAL), r.id))


def rules(game: Game, hook: Callable[..., object]) -> list[Rule]:
    """The active rules that implement a hook, such as `Rule.judge`, in their declared order."""
    return [rule for rule in _implementing(hook.__name__) if rule.active(game)]


def planned(game: Game, stage: Stage, *steps: Step) -> list[Step]:
    plan = list(steps)
    for rule in rules(game, Rule.plan):
        plan = rule.plan(game, stage, plan)
    return plan


def asked(game: Game, stage: Stage) -> list[Question]:
    return [question for rule in rules(game, Rule.ask) for question in rule.ask(game, stage)]


def shaped(game: Game, questions: list[Question]) -> list[Question]:
    """The questions as the rules have them, less those with no possible answer."""
    for rule in rules(game, Rule.shape):
        questions = rule.shape(game, questions)
    return [question for question in questions if len(question.options) >= question.least]


def resolve(game: Game, stage: Stage, answers: Answers) -> None:
    for rule in rules(game, Rule.resolve):
        rule.resolve(game, stage, answers)


def happen(game: Game, fact: Fact) -> None:
    for rule in rules(game, Rule.react):
        rule.react(game, fact)
