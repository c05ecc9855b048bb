"""A role is who a player is. A power is what they can do, and it can be lent or lost."""

from game.facts import Changed
from game.rule import RULES, Role, Rule, happen, rules
from game.state import Game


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


def may_be_held(game: Game, power: str) -> bool:
    """Whether, for all the table knows, somebody holds this power."""
    hooks = rules(game, Rule.power)
    return any(
        game.at_large(role) for role in set(game.lineup) if _power(game, hooks, None, role) == power
    )


def camp_of(role: str) -> str:
    rule = RULES[role]
    assert isinstance(rule, Role)
    return rule.camp


def become(game: Game, seat: int, role: str) -> None:
    game.seats[seat].role = role
    if game.round == 0:
        game.seats[seat].first_role = role
    game.tell((seat,), "became", [seat], terms=[f"role.{role}"])
    happen(game, Changed(seat))
