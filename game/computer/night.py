"""Ways of choosing by night that several roles share, and the tactics for cards and variants."""

from collections.abc import Iterable

from game.computer.choosing import Tactic, best, yes_if
from game.computer.mind import FEAR_OF_A_SHOT, NEVER, Mind
from game.computer.traits import is_plain, traits
from game.model.questions import Picks, Question
from game.model.state import VILLAGE
from game.rules.rulebook import ROLES

SURE_ENOUGH_TO_POISON = 0.6
# With this few alive a player may not see another night, so a power kept is a power wasted.
LAST_CHANCE = 5
# How often the wolves pass over the obvious victim, where somebody may be shielding them.
FEINTS = 0.8
# Whoever has been threatened with the rope and has named no power probably has none.
SEEMS_PLAIN = 0.3


def danger_to_wolves(mind: Mind) -> dict[int, float]:
    """The Seer first, then other powers, then those whom the village would never condemn."""
    record, view = mind.record, mind.view
    hunch, wolf, alarms = view.dice("prey", shared=True), mind.beliefs.wolf, mind.alarms()
    danger = {
        seat: 0.15 * hunch[seat] / 256 + 0.3 * (seat == record.sheriff) - wolf[seat]
        for seat in record.living
    }
    powers = {s: role for s, role in mind.roles.items() if s in danger and not is_plain(role)}
    hunts_powers = record.rules.win != "side" or _powers_are_fewer(mind, powers)
    for seat, role in powers.items():
        danger[seat] += traits(role).menace - (0 if hunts_powers else 1.5)
    for seat in mind.would_shoot_a_wolf():
        danger[seat] -= FEAR_OF_A_SHOT
    for seat in record.threatened.intersection(danger).difference(powers):
        danger[seat] -= SEEMS_PLAIN
    # One who was bitten and lives has used up a cure or a life, and may be the Witch herself.
    for night, seat in mind.secrets.bitten.items():
        if night == record.round - 1 and seat in danger and not record.in_the_dark:
            danger[seat] += 0.3
    for seat, threat in alarms.items():
        danger[seat] += threat
    danger |= dict.fromkeys(mind.pack | mind.secrets.beloved, NEVER)
    obvious = max(danger, key=danger.__getitem__)
    # A shield cannot cover one seat two nights running.
    first_night_of_two = (record.round - record.claimed_in.get(obvious, 0)) % 2
    if danger[obvious] > 1 and first_night_of_two and _may_be_shielded(mind):
        danger[obvious] -= 2 * view.happens("feint", FEINTS, shared=True)
    return danger


def _may_be_shielded(mind: Mind) -> bool:
    record = mind.record
    dead = {role for seat, role in mind.roles.items() if seat not in record.living}
    return any(traits(role).shields and role not in dead for role in record.roles)


def _powers_are_fewer(mind: Mind, living_powers: Iterable[int]) -> bool:
    """Where wiping out either side wins: whether those with powers are the shorter way."""
    record, roles = mind.record, mind.roles
    village = [role for role in record.lineup if ROLES[role].camp == VILLAGE]
    plain = sum(map(is_plain, village))
    named = {seat for seat, role in roles.items() if not is_plain(role)} - mind.pack
    unnamed_powers = max(len(village) - plain - len(named), 0)
    unnamed = sum(seat not in named and seat not in mind.pack for seat in record.living)
    plain_left = unnamed * plain / (plain + unnamed_powers or 1)
    return len(set(living_powers) - mind.pack) + unnamed - plain_left <= plain_left + 0.5


def at_the_most_dangerous(mind: Mind, question: Question) -> Picks:
    danger = danger_to_wolves(mind)
    choice = best(question, danger)
    return choice if choice and danger[choice[0]] > NEVER else ()


def with_the_pack(mind: Mind, question: Question) -> Picks:
    """A split pack keeps the night open, so each follows a person, or else the latest pick."""
    view = mind.view
    picks = _picks_tonight(mind, question)
    people = [pick for seat, pick in picks.items() if seat in view.humans]
    leads = people or [pick for pick in picks.values() if pick]
    if leads and set(leads[-1]) <= set(question.legal) - mind.secrets.beloved:
        return leads[-1]
    if people and question.answer:
        return question.answer
    # Only a lover refuses a pick, so one that was made and not followed is not worth repeating.
    tried = [pick.whom for pick in mind.secrets.team_picks if pick.round == mind.record.round]
    worth = danger_to_wolves(mind) if mind.pack else mind.enmity
    fresh = {s: x for s, x in worth.items() if (s,) not in tried and x > NEVER / 2}
    return best(question, fresh) or question.answer or ()


def _picks_tonight(mind: Mind, question: Question) -> dict[int, Picks]:
    """Each member's present pick, the latest last. One made by a plan comes with no notice."""
    asked = [q for q in mind.view.team_answers if q.verb == question.verb]
    picks = {q.seat: q.answer for q in asked if q.answer is not None}
    for notice in mind.secrets.team_picks:
        if notice.round == mind.record.round:
            picks.pop(notice.who[0], None)
            picks[notice.who[0]] = notice.whom
    return picks


def besides_the_packs_victim(mind: Mind, question: Question) -> Picks:
    danger = {seat: x for seat, x in danger_to_wolves(mind).items() if x > NEVER}
    picked = [q.answer for q in (*mind.view.team_answers, *mind.view.questions) if q.team]
    victims = {seat for pick in picked for seat in pick or ()}
    victims = victims or set(sorted(danger, key=danger.__getitem__)[-1:])
    return best(question, {seat: x for seat, x in danger.items() if seat not in victims})


def look(mind: Mind, question: Question) -> Picks:
    """Look at the likeliest wolf of those not yet known. A rival Seer needs no look."""
    known = mind.secrets.findings | mind.record.proven
    promised = mind.record.next_looks.get(mind.seat)
    if promised and promised in question.legal and promised not in known:
        return (promised,)
    settled = {seat for seat, finding in known.items() if mind.record.holds(seat, finding)}
    return best(
        question, mind.enmity | dict.fromkeys({*settled, *mind.pack, *mind.impostors()}, NEVER)
    )


def worth_saving(mind: Mind) -> dict[int, float]:
    """Whom the wolves are likely to bite, and this seat would hate to lose."""
    if mind.pack:
        return mind.trust
    wolf, roles = mind.beliefs.wolf, mind.roles
    return {
        seat: trust + (0 if is_plain(roles[seat]) else 0.3 * (1 - wolf[seat]))
        if seat in roles
        else trust
        for seat, trust in mind.trust.items()
    }


def _brew(mind: Mind, question: Question) -> Picks:
    """Three draughts in four save a victim, so it is kept for one worth the risk."""
    worth_it = mind.secrets.beloved | {mind.seat, *mind.record.visions}
    return tuple(seat for seat in mind.secrets.victims if seat in worth_it)


def _always(mind: Mind, question: Question) -> Picks:
    return yes_if(question, True)


TACTICS: dict[str, Tactic] = {
    "see_three": look,
    "brew": _brew,
    "spy": _always,
    "touch": _always,
}
