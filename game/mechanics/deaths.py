"""Killing, and showing the dead.

Rules put what follows a death on the agenda by rank: linked deaths, then shots, then offices, and
only then the check for victory.
"""

from collections.abc import Iterable

from game.kernel.rule import Rule, happen, rules
from game.mechanics.victory import Judge
from game.model.facts import Died
from game.model.notices import CHRONICLE
from game.model.questions import Picks
from game.model.state import WEREWOLF, Game, Harm


def landing(game: Game, harms: Iterable[Harm]) -> list[Harm]:
    """The harms of one moment that get past every rule. A seat's first harm is its cause."""
    moment = [harm for harm in harms if harm.seat in game.living]
    landed: dict[int, Harm] = {}
    for harm in list(moment):
        if harm.seat not in landed and (passed := _intercepted(game, harm, moment)):
            landed.setdefault(passed.seat, passed)
            moment.append(passed)
    return [landed[seat] for seat in sorted(landed)]


def _intercepted(game: Game, harm: Harm, moment: list[Harm]) -> Harm | None:
    for rule in rules(game, Rule.intercept):
        passed = rule.intercept(game, harm, moment)
        if passed is None:
            return None
        harm = passed
    return harm


def bury(game: Game, deaths: list[Harm], *, tell_causes: bool) -> None:
    if not deaths:
        return
    for rule in rules(game, Rule.before_burial):
        deaths = rule.before_burial(game, deaths)
    for death in deaths:
        game.living.remove(death.seat)
        game.deaths.append(death)
        game.toll += 1
        game.tell(CHRONICLE, "cause", [death.seat], terms=[f"cause.{death.cause}"])
        game.announce(f"died.{death.cause}" if tell_causes else "died", [death.seat])
        disclose(game, death)
    happen(game, Died(tuple(deaths)))
    judge_soon(game)


def kill(game: Game, *harms: Harm) -> None:
    bury(game, landing(game, harms), tell_causes=True)


def unmasked_wolf(game: Game, seat: int, cause: str) -> Harm:
    """The death of a wolf who is found out. With roles hidden, that is all the table learns."""
    return Harm(seat, cause, WEREWOLF if game.rules.reveal == "off" else None, exposes=True)


def judge_soon(game: Game) -> None:
    if Judge() not in game.agenda:
        game.follow(Judge())


def disclose(game: Game, death: Harm) -> None:
    witnesses: Picks | None = None if game.rules.reveal == "on" else ()
    for rule in rules(game, Rule.disclose):
        witnesses = rule.disclose(game, death, witnesses)
    role = death.disguise or game.role(death.seat)
    if witnesses is None or death.exposes:
        show(game, death.seat, role)
    elif witnesses:
        game.tell(witnesses, "learned", [death.seat], terms=[f"role.{role}"])


def show(game: Game, seat: int, role: str) -> None:
    game.seats[seat].shown = role
    if seat not in game.living:
        game.shown_dead.append(role)
    game.announce("shown", [seat], terms=[f"role.{role}"])
