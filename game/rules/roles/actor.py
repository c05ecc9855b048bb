"""The Actor's cards are `game.props`. What he remembers of one is its place in that list."""

from collections.abc import Iterable

from game.kernel.rule import LATE, Role, Stage, Verb, runs
from game.mechanics.openings import CARDS_SETTLED, decisions, undecided
from game.mechanics.powers import holders
from game.model.facts import Fact, NightFell, Opened
from game.model.notices import Notice
from game.model.questions import FIRST_WORD, Answers, Question, as_offer, one_of
from game.model.state import Game

PROPS = 3


def _unused(game: Game, actor: int) -> list[int]:
    return [n for n in range(len(game.props)) if actor not in game.memory.marked(f"played.{n}")]


def _casting(game: Game, actor: int) -> Question:
    question = one_of("act", actor, (f"role.{role}" for role in game.props))
    question.keep(FIRST_WORD + prop for prop in _unused(game, actor))
    return question


def _take_up(game: Game, actor: int, prop: int, *, at_dawn: bool = False) -> None:
    game.memory.mark(f"played.{prop}", actor)
    game.today.link("playing", actor, prop)
    game.tell((actor,), "acting", [actor], terms=[f"role.{game.props[prop]}"], at_dawn=at_dawn)


class Actor(Role):
    id = "actor"
    strength = 0.46
    group = "hollow"
    position = 32
    acts_at_dusk = True
    survives_turning = False
    lends = (
        "seer",
        "defender",
        "hunter",
        "fox",
        "raven",
        "elder",
        "idiot",
        "scapegoat",
        "bear_tamer",
    )
    verbs = (Verb("act", by_day=True),)

    def fault_in(self, cards: Iterable[str]) -> str | None:
        return "no_props" if len(set(self.lends) - set(cards)) < PROPS else None

    def react(self, game: Game, fact: Fact) -> None:
        if isinstance(fact, Opened):
            free = [role for role in self.lends if role not in game.lineup]
            game.props = game.props or game.chance.sample("props", free, min(PROPS, len(free)))
            game.announce("props", terms=[f"role.{role}" for role in game.props])
        elif isinstance(fact, NightFell):
            for actor, prop in game.memory.links.pop("rehearsing", {}).items():
                if actor in holders(game, self.id):
                    _take_up(game, actor, prop)

    def ask(self, game: Game, stage: Stage) -> Iterable[Question]:
        if stage == Stage.TALK:
            for actor in self._performers(game):
                question = as_offer(_casting(game, actor))
                if (prop := game.memory.linked("rehearsing").get(actor)) is not None:
                    question.answer = (FIRST_WORD + prop,)
                yield question
        elif stage == Stage.DUSK:
            yield from (_casting(game, actor) for actor in undecided(game, stage, self.id))
        elif stage == Stage.NIGHT and game.round == 1:
            # He got the card as dusk ended, so he chooses now and is asked by his choice at once.
            for actor in set(self._performers(game)) - set(game.memory.marked("opened.actor")):
                question = _casting(game, actor)
                question.unlocks = True
                yield question

    def _performers(self, game: Game) -> list[int]:
        """Those who hold his power, or one that it has lent them."""
        able = [seat for power in (self.id, *game.props) for seat in holders(game, power)]
        return [actor for actor in game.with_role(self.id) if actor in able]

    @runs(CARDS_SETTLED)
    def resolve(self, game: Game, stage: Stage, answers: Answers) -> None:
        for question in decisions(game, answers, "act", self.id):
            game.memory.links.get("rehearsing", {}).pop(question.seat, None)
            for option in question.answer or ():
                if stage == Stage.NIGHT:
                    _take_up(game, question.seat, option - FIRST_WORD, at_dawn=True)
                else:
                    game.memory.link("rehearsing", question.seat, option - FIRST_WORD)

    # After the cards that change powers, which leave a borrowed one alone.
    @runs(LATE + 1)
    def power(self, game: Game, seat: int | None, power: str | None) -> str | None:
        if power != self.id or seat is None:
            return power
        choice = game.phase.question(seat, "act") if game.phase else None
        if choice and choice.unlocks and choice.answer:
            return game.props[choice.answer[0] - FIRST_WORD]
        prop = game.today.linked("playing").get(seat)
        if prop is None and not game.daylight:
            # A plan looks ahead to a night that has not fallen yet.
            prop = game.memory.linked("rehearsing").get(seat)
        return power if prop is None else game.props[prop]

    def recall(self, game: Game, seat: int) -> Iterable[Notice]:
        if seat in self._performers(game):
            left = tuple(f"role.{game.props[prop]}" for prop in _unused(game, seat))
            yield Notice("props_left" if left else "power_spent", (seat,), game.round, terms=left)
