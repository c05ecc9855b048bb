"""The one interface that roles, cards, variants and customs share.

A subclass that sets `id` is registered by being defined. Rules hold no state of their own: what
they remember goes in the game's memory. Hooks take turns as declared with `@runs`, and by id where
that is equal, so it never matters which was imported first.
"""

from collections.abc import Callable, Iterable
from enum import Enum, auto
from functools import cache, lru_cache
from typing import ClassVar, NamedTuple, TypeVar

from game.model.facts import Fact
from game.model.house_rules import HouseRules
from game.model.notices import Notice, Vote
from game.model.questions import Answers, Phase, Picks, Purpose, Question
from game.model.state import STARTS_AS, VILLAGE, WOLVES, Allegiance, Game, Harm, Outcome, Pack, Step

Hook = TypeVar("Hook", bound=Callable[..., object])

FIRST, EARLY, NORMAL, LATE, LAST = 10, 30, 50, 70, 90

# The sections of the line-up editor.
GROUPS = ("wolves", "classic", "hollow", "langrensha", "loners")

RULES: dict[str, "Rule"] = {}
# In the order in which lists of roles have them.
ROLES: dict[str, "Role"] = {}
_POSITIONS: dict[Callable[..., object], float] = {}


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
    # The speeches of those who tied in a ballot.
    PLEAS = auto()
    # The campaign for Sheriff, from the close of nominations until the vote.
    CAMPAIGN = auto()
    # Any one ballot: the day's, a run-off or a second one.
    BALLOT = auto()
    # The day's verdict is settled, with all that followed from it.
    AFTER_BALLOT = auto()
    # The day is ending, even early, and parity has not been judged.
    SUNSET = auto()


def runs(position: float) -> Callable[[Hook], Hook]:
    """When a hook runs among those of other rules: the lowest position first."""

    def declare(hook: Hook) -> Hook:
        _POSITIONS[hook] = position
        return hook

    return declare


class Verb(NamedTuple):
    """The traits of a verb that a rule brings. They are public, whoever holds the role.

    Whether an answer is `final` or `decisive` can depend on the phase, so the `Question` says that.
    """

    id: str
    # It is offered to its role's holder while the table talks or votes.
    by_day: bool = False
    # It is used by showing oneself, so anybody may type it in the group, if only as a bluff.
    declared: bool = False
    # Its picks are a ranking, the first choice first.
    ranks: bool = False


class Rule:
    id: ClassVar[str]
    # The role without which this rule has nothing to do. Its hooks cost other games nothing.
    serves: ClassVar[str | None] = None
    # The roles whose powers it can give to a seat, in the line-up or not.
    lends: ClassVar[tuple[str, ...]] = ()
    # It is an event card, and never active unless it is in play.
    is_card: ClassVar[bool] = False
    # Its verbs that have a trait, or that computer players have a tactic for.
    verbs: ClassVar[tuple[Verb, ...]] = ()
    # Its kinds of phase that are a debate, although not everyone has the word.
    debates: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls) -> None:
        if "id" in vars(cls):
            if cls.id in RULES:
                raise TypeError(f"two rules have the id {cls.id}")
            RULES[cls.id] = cls()
            _forget_hooks()

    def allowed_by(self, house: HouseRules) -> bool:
        """Whether it can ever be active under these house rules. If not, it is never asked."""
        return True

    def active(self, game: Game) -> bool:
        """No hook is called while this is false."""
        return True

    def deal(self, game: Game, cards: list[str]) -> list[str]:
        """The role cards to shuffle. Those left over are the spare ones."""
        return cards

    def arrange(self, game: Game, stage: Stage, steps: list[Step]) -> list[Step]:
        """The steps of NIGHT, DAWN, MORNING, DAY, BALLOT, AFTER_BALLOT or SUNSET."""
        return steps

    def ask(self, game: Game, stage: Stage) -> Iterable[Question]:
        """Questions for DUSK, NIGHT or SMALL_HOURS; offers for TALK, PLEAS, CAMPAIGN or BALLOT."""
        return ()

    def may_offer(self, game: Game, phase: Phase) -> bool:
        """Whether, for all the table knows, it makes an offer. A role says so with `by_day`."""
        return False

    def shape(self, game: Game, questions: list[Question]) -> list[Question]:
        """Who answers a phase, with what options and weight."""
        return questions

    def resolve(self, game: Game, stage: Stage, answers: Answers) -> None:
        """Act on the answers of a stage that has ended. DAWN comes with none."""

    def power(self, game: Game, seat: int | None, power: str | None) -> str | None:
        """The power that a seat holds. With no seat: as far as the table knows, for any seat."""
        return power

    def action(self, game: Game, seat: int, power: str | None) -> str | None:
        """The power that a seat may use tonight. Its passive power is not affected."""
        return power

    def appearance(self, game: Game, seat: int) -> str | None:
        """A card for which this seat is taken by those who look for wolves."""
        return None

    def packs(self, game: Game, packs: list[Pack]) -> list[Pack]:
        """Who hunts whom tonight."""
        return packs

    def silences(self, game: Game, purpose: Purpose) -> dict[int, str]:
        """The seats that the table knows to have no say in a vote, each with the reason."""
        return {}

    def extra_votes(self, game: Game) -> dict[int, float]:
        """Votes against these seats in the day's first ballot, cast by nobody."""
        return {}

    def break_tie(self, game: Game, tied: Picks, votes: list[Vote]) -> int | None:
        """Who gets the verdict of a tied ballot."""
        return None

    def intercept(self, game: Game, harm: Harm, moment: list[Harm]) -> Harm | None:
        """Prevent, redirect or convert one of a moment's harms."""
        return harm

    def before_burial(self, game: Game, deaths: list[Harm]) -> list[Harm]:
        """One moment's deaths are certain, but not yet announced or shown."""
        return deaths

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

    def ahead(self, game: Game, seat: int) -> Iterable[Question]:
        """What this seat may plan, besides its choices at night and its votes."""
        return ()

    def recall(self, game: Game, seat: int) -> Iterable[Notice]:
        """What this seat holds now that past notices do not add up to."""
        return ()

    def works_for(self, game: Game, seat: int) -> str | None:
        """A camp that this seat has been shown and wins with, without belonging to it."""
        return None

    def confidants(self, game: Game, seat: int) -> Iterable[tuple[str, Picks]]:
        """This seat's private chats: each one's kind, and who else is in it."""
        return ()


class Role(Rule):
    """Its hooks run in any game where its power can be held, even while nobody holds it."""

    # The camp that the card starts in: the village's, the wolves', or one named after the role.
    camp: ClassVar[str] = VILLAGE
    # Whether it starts as a wolf, and in the pack. Unless declared, they follow from the camp.
    wolf: ClassVar[bool]
    in_pack: ClassVar[bool]
    # It counts as a Villager wherever the rules ask for a plain one.
    plain: ClassVar[bool] = False
    # How many a line-up holds, if any. `None` is any number.
    copies: ClassVar[int | None] = 1
    # One of GROUPS. Unless declared, it follows from the camp.
    group: ClassVar[str]
    # Where it stands in lists of roles.
    position: ClassVar[int] = 100
    # Its pull on the log-odds that the wolves lose.
    strength: ClassVar[float] = 0
    # For a loner: the log-odds of winning at ten seats, and their rise with the log of the size.
    solo_odds: ClassVar[tuple[float, float]] = (-2, 0)
    # How well it finds wolves, from 0 for not at all to the Seer's 3.
    sight: ClassVar[int] = 0
    # The house rules that change how it plays.
    house_rules: ClassVar[tuple[str, ...]] = ()

    acts_at_dusk: ClassVar[bool] = False
    # It may shoot on dying; `shoots` says when.
    armed: ClassVar[bool] = False
    # Its holder may confess, if a wolf.
    may_confess: ClassVar[bool] = True
    # The pack may pick it under `self_bite`.
    expendable: ClassVar[bool] = True
    # It can turn any seat, so that any power may end up with a wolf.
    recruits: ClassVar[bool] = False
    # Its holder keeps the power on turning.
    survives_turning: ClassVar[bool] = True

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        declared = vars(cls)
        if "id" not in declared:
            return
        cls.serves = cls.id
        cls.wolf = declared.get("wolf", cls.camp == WOLVES)
        cls.in_pack = declared.get("in_pack", cls.wolf)
        by_camp = {VILLAGE: "classic", WOLVES: "wolves"}
        cls.group = declared.get("group", by_camp.get(cls.camp, "loners"))
        STARTS_AS[cls.id] = Allegiance(cls.camp, cls.wolf, cls.in_pack, cls.plain)
        roles = [rule for rule in RULES.values() if isinstance(rule, Role)]
        ROLES.clear()
        ROLES.update((r.id, r) for r in sorted(roles, key=lambda role: (role.position, role.id)))

    def shoots(self, game: Game, death: Harm) -> bool:
        """Whether the holder of an `armed` power, having died so, gets a shot."""
        return True

    def hides_shooters(self, game: Game) -> bool:
        """Whether, with this role in the line-up, a shot leaves the shooter's card unseen."""
        return False

    def fault_in(self, cards: Iterable[str]) -> str | None:
        """Why this role cannot be played in a line-up of these cards."""
        return None


def traits_of(verb: str) -> Verb:
    listed = (each for rule in RULES.values() for each in rule.verbs if each.id == verb)
    return next(listed, Verb(verb))


def is_debate(phase: Phase) -> bool:
    return phase.talk or any(phase.kind in rule.debates for rule in RULES.values())


def unregister(rule_id: str) -> None:
    """Forget a rule that was defined for a test."""
    del RULES[rule_id]
    ROLES.pop(rule_id, None)
    STARTS_AS.pop(rule_id, None)
    _forget_hooks()


# A rule, the card that must be in play for it, and whether `active` has to be asked as well.
_Hook = tuple[Rule, str | None, bool]


@cache
def _implementing(hook: str) -> list[_Hook]:
    found = [r for r in RULES.values() if getattr(type(r), hook) is not getattr(Rule, hook)]
    found.sort(key=lambda rule: (_POSITIONS.get(getattr(type(rule), hook), NORMAL), rule.id))
    return [(r, r.id if r.is_card else None, type(r).active is not Rule.active) for r in found]


def _forget_hooks() -> None:
    _implementing.cache_clear()
    _hooks_for.cache_clear()


class _Hooks(dict[str, list[_Hook]]):
    """For one line-up and its house rules: the rules that implement each hook."""

    def __init__(self, lineup: frozenset[str], house: HouseRules) -> None:
        self._house = house
        lenders = [r for r in RULES.values() if r.serves is None or r.serves in lineup]
        self._possible = {None, *lineup, *(role for rule in lenders for role in rule.lends)}

    def __missing__(self, hook: str) -> list[_Hook]:
        self[hook] = [
            entry
            for entry in _implementing(hook)
            if entry[0].serves in self._possible and entry[0].allowed_by(self._house)
        ]
        return self[hook]


_hooks_for = lru_cache(maxsize=256)(_Hooks)


def rules(game: Game, hook: Callable[..., object]) -> list[Rule]:
    """The active rules that implement a hook, such as `Rule.judge`, as `@runs` has them."""
    implementing = _hooks_for(frozenset(game.lineup + game.spare), game.rules)[hook.__name__]
    in_play = game.cards
    return [
        rule
        for rule, card, conditional in implementing
        if (card is None or card in in_play) and (not conditional or rule.active(game))
    ]


def arranged(game: Game, stage: Stage, *steps: Step) -> list[Step]:
    agenda = list(steps)
    for rule in rules(game, Rule.arrange):
        agenda = rule.arrange(game, stage, agenda)
    return agenda


def asked(game: Game, stage: Stage) -> list[Question]:
    return [question for rule in rules(game, Rule.ask) for question in rule.ask(game, stage)]


def shaped(game: Game, questions: list[Question]) -> list[Question]:
    """The questions as the rules have them, less those with no possible answer."""
    for rule in rules(game, Rule.shape):
        questions = rule.shape(game, questions)
    return [question for question in questions if len(question.options) >= question.least]


def ahead(game: Game, seat: int) -> list[Question]:
    questions = [each for rule in rules(game, Rule.ahead) for each in rule.ahead(game, seat)]
    return shaped(game, questions) if questions else []


def offers(game: Game, stage: Stage) -> list[Question]:
    """What players may do in private during a public phase."""
    questions = asked(game, stage)
    return shaped(game, questions) if questions else []


def resolve(game: Game, stage: Stage, answers: Answers) -> None:
    for rule in rules(game, Rule.resolve):
        rule.resolve(game, stage, answers)


def happen(game: Game, fact: Fact) -> None:
    for rule in rules(game, Rule.react):
        rule.react(game, fact)
