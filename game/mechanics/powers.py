"""A card is who a player is, and a camp whom they play for. A power is what they can do.

A power can be lent or lost. Holding one is enough for its passive side, such as a spare life or a
last shot. Using one at night is a separate question, because a card can put it to sleep.
"""

from collections.abc import Iterator
from typing import NamedTuple

from game.kernel.rule import FIRST, ROLES, Rule, happen, rules, runs
from game.model.facts import Changed
from game.model.notices import CHRONICLE
from game.model.questions import Answers
from game.model.state import WOLVES, Allegiance, Game

TURNED = Allegiance(WOLVES, wolf=True, in_pack=True)


def _power(game: Game, hooks: list[Rule], seat: int | None, role: str) -> str | None:
    power: str | None = role
    for rule in hooks:
        power = rule.power(game, seat, power)
    return power


def power_of(game: Game, seat: int) -> str | None:
    return _power(game, rules(game, Rule.power), seat, game.role(seat))


def holders(game: Game, power: str) -> list[int]:
    hooks = rules(game, Rule.power)
    if not hooks:
        return game.with_role(power)
    return [seat for seat in game.living if _power(game, hooks, seat, game.role(seat)) == power]


def acting(game: Game, power: str) -> list[int]:
    """The living who may use this power tonight."""
    hooks = rules(game, Rule.action)
    if not hooks:
        return holders(game, power)

    def action(seat: int) -> str | None:
        usable = power_of(game, seat)
        for rule in hooks:
            usable = rule.action(game, seat, usable)
        return usable

    return [seat for seat in game.living if action(seat) == power]


def may_be_held(game: Game, power: str) -> bool:
    """Whether, for all the table knows, somebody holds this power."""
    hooks = rules(game, Rule.power)
    return any(
        game.at_large(role)
        for role in set(game.lineup)
        if _power(game, hooks, None, role) == power
        or (power in game.props and power in ROLES[role].lends)
    )


def anyone_may_turn(game: Game) -> bool:
    return any(ROLES[role].recruits for role in game.lineup)


def owner(game: Game, power: str, holder: int | None = None) -> int:
    """The seat under which a power's state is kept, such as the potions that are left.

    A power that a card lends out keeps its owner's state. It is 0 if nobody was dealt the power.
    """
    if holder and (game.role(holder) == power or power in ROLES[game.role(holder)].lends):
        return holder
    for number, seat in game.seats.items():
        if seat.role == power:
            return number
    return next((number for number, seat in game.seats.items() if seat.first_role == power), 0)


def camp_of(role: str) -> str:
    """The camp that a card starts in."""
    return ROLES[role].camp


def _disguise(game: Game, seat: int) -> str | None:
    cards = (rule.appearance(game, seat) for rule in rules(game, Rule.appearance))
    return next(filter(None, cards), None)


def apparent_role(game: Game, seat: int) -> str:
    return _disguise(game, seat) or game.role(seat)


def seems_wolf(game: Game, seat: int) -> bool:
    disguise = _disguise(game, seat)
    return ROLES[disguise].wolf if disguise else game.is_wolf(seat)


class Choice(NamedTuple):
    """A choice made at night. Its maker is only ever told of the seat that they named."""

    seat: int
    named: int
    target: int


def choices(game: Game, answers: Answers, verb: str) -> Iterator[Choice]:
    for seat, picks in answers.picks(verb).items():
        for named in picks:
            yield Choice(seat, named, game.tonight.lands_on(named))


def become(game: Game, seat: int, role: str) -> None:
    """Take a new card, with the camp that it starts in."""
    game.seats[seat].role = role
    game.seats[seat].allegiance = None
    if game.round == 0:
        game.seats[seat].first_role = role
    game.tell((seat,), "became", [seat], terms=[f"role.{role}"])
    happen(game, Changed(seat))


def turn(game: Game, seat: int) -> None:
    """Become a wolf of the pack, and keep the card. The seat is told when the pack next meets."""
    game.seats[seat].allegiance = TURNED
    game.memory.link("turned_in", seat, game.round)
    game.memory.mark("newly_turned", seat)
    game.tell(CHRONICLE, "joined_wolves", [seat])


def has_turned(game: Game, seat: int) -> bool:
    """Whether it is a wolf in spite of its card."""
    turned = seat in game.memory.linked("turned_in") and game.seats[seat].allegiance == TURNED
    return turned and not ROLES[game.role(seat)].wolf


class Turning(Rule):
    id = "turning"

    def active(self, game: Game) -> bool:
        return "turned_in" in game.memory.links

    @runs(FIRST)
    def power(self, game: Game, seat: int | None, power: str | None) -> str | None:
        lost = seat and has_turned(game, seat) and not ROLES[game.role(seat)].survives_turning
        return None if lost else power
