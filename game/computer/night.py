"""What a player does at dusk and by night."""

from game.computer.beliefs import SEER
from game.computer.choosing import Tactic, best, yes_if
from game.computer.mind import NEVER, Mind
from game.computer.record import bare
from game.questions import Picks, Question
from game.state import VILLAGER, WEREWOLF

SURE_ENOUGH_TO_POISON = 0.6
# With this few alive the Witch may not see another night, so a potion kept is a potion wasted.
LAST_CHANCE = 5


def _bite(mind: Mind, question: Question) -> Picks:
    view = mind.view
    picks = [pick for pick in mind.secrets.team_picks if pick.round == mind.record.round]
    leads = [p for p in picks if p.who[0] in view.humans] or [p for p in picks if p.whom]
    if leads and set(leads[-1].whom) <= set(question.legal) - mind.secrets.beloved:
        return leads[-1].whom
    if question.answer:
        return question.answer
    if not mind.pack:
        return best(question, mind.enmity)
    danger = _danger_to_wolves(mind)
    choice = best(question, danger)
    return choice if choice and danger[choice[0]] > NEVER else ()


def _danger_to_wolves(mind: Mind) -> dict[int, float]:
    """The Seer first, then those whom the village would never condemn."""
    record, hunch = mind.record, mind.view.dice("prey", shared=True)
    roles, piper = mind.secrets.roles_seen, mind.piper_threat()
    danger = {
        seat: 0.15 * hunch[seat] / 256
        + 2 * (seat in record.visions or roles.get(seat) == SEER)
        + 0.5 * (roles.get(seat, VILLAGER) != VILLAGER)
        + 0.1 * (seat == record.sheriff)
        + piper.get(seat, 0)
        - mind.beliefs.wolf[seat]
        for seat in record.living
    }
    return danger | dict.fromkeys(mind.pack | mind.secrets.beloved, NEVER)


def _look(mind: Mind, question: Question) -> Picks:
    """Look at the likeliest wolf of those not yet known."""
    known = mind.secrets.findings | mind.record.proven
    settled = {seat for seat, finding in known.items() if mind.record.holds(seat, finding)}
    return best(question, mind.enmity | dict.fromkeys(settled | mind.pack, NEVER))


def _guard(mind: Mind, question: Question) -> Picks:
    return best(question, mind.trust)


def _cure(mind: Mind, question: Question) -> Picks:
    """Herself, her lover or the Seer at once; anyone else she trusts, more readily as time goes."""
    choice = best(question, mind.trust | {mind.seat: -NEVER})
    for victim in choice:
        dear = victim == mind.seat or victim in mind.secrets.beloved
        if dear or (not mind.pack and mind.beliefs.seer.get(victim, 0) > 0.4):
            return choice
        readiness = 1 if len(mind.record.living) <= LAST_CHANCE else 0.2 + 0.2 * mind.record.round
        if mind.enmity[victim] < SURE_ENOUGH_TO_POISON and mind.view.happens("cure", readiness):
            return choice
    return ()


def _poison(mind: Mind, question: Question) -> Picks:
    choice = best(question, mind.enmity | dict.fromkeys(mind.secrets.victims, NEVER))
    desperate = mind.record.round > 1 and len(mind.record.living) <= LAST_CHANCE
    bar = SURE_ENOUGH_TO_POISON / 2 if desperate or mind.pack else SURE_ENOUGH_TO_POISON
    return choice if choice and mind.enmity[choice[0]] >= bar else ()


def _brew(mind: Mind, question: Question) -> Picks:
    """Three draughts in four save a victim, so it is kept for one worth the risk."""
    worth_it = mind.secrets.beloved | {mind.seat, *mind.record.visions}
    return tuple(seat for seat in mind.secrets.victims if seat in worth_it)


def _charm(mind: Mind, question: Question) -> Picks:
    """A charm is wasted on somebody who is about to be condemned or bitten."""
    return best(question, {s: -e - (s in mind.record.visions) for s, e in mind.enmity.items()})


def _peek(mind: Mind, question: Question) -> Picks:
    return yes_if(question, not mind.pack and mind.view.happens("peek", 0.4))


def _take(mind: Mind, question: Question) -> Picks:
    worth = {VILLAGER: 0.0, WEREWOLF: 1.0}
    return best(question, {o: worth.get(bare(question.word(o)), 2) for o in question.legal})


def _always(mind: Mind, question: Question) -> Picks:
    return yes_if(question, True)


TACTICS: dict[str, Tactic] = {
    "bite": _bite,
    "see": _look,
    "see_three": _look,
    "guard": _guard,
    "cure": _cure,
    "poison": _poison,
    "brew": _brew,
    "charm": _charm,
    "peek": _peek,
    "take": _take,
    "spy": _always,
    "touch": _always,
}
