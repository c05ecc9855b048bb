"""From evidence to each seat's chance of being a wolf.

There is one story for each seat that speaks as the Seer, and one in which she has not spoken.
A story takes its Seer at her word and the others for liars, and reads every vote in that light.
It weighs as much as it makes the whole record likely. The stories are public, so they are worked
out once for the table, and each seat then adds what it alone knows.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from game.computer.odds import find_a_wolf_among, share_out
from game.computer.record import (
    DIED_AT_NIGHT,
    DIED_IN_COMPANY,
    Finding,
    Record,
)
from game.computer.riddles import Clue
from game.computer.stances import from_knowing, from_quarrels, from_todays_talk
from game.computer.traits import is_wolf_card
from game.model.state import VILLAGER

SEER = "seer"

# What a story's weight is multiplied by when...
SEER_IS_SILENT = 0.1
MISSED_THE_CAMPAIGN = 0.15
KILLED_AT_NIGHT = 2.0
SPARED_FOR_A_NIGHT = 0.35
# ...or, where a shield may have put the wolves off,
SPARED_BEHIND_A_SHIELD = 0.5
# The chance that a given wolf poses as the Seer, and that an innocent does.
WOLF_POSES = 0.12
INNOCENT_POSES = 0.004
# Where no death will show him up, a wolf does it more.
WOLF_POSES_UNSEEN = 0.25
# One whom the Seer has named has nothing to lose by it.
WOLF_POSES_WHEN_NAMED = 0.6
# The chance that anybody's talk is taken for a report when it is none.
MISHEARD = 0.06
# A liar is this many times less likely to name a wolf than an innocent.
NAMED_A_PROVEN_WOLF = 5.0
# The share of a liar's reports that name a wolf.
FRAMES = 0.4
# The odds of a Seer's heir, whom she has probably looked at.
HEIR_OF_THE_SEER = 0.1
# The odds of one whom she said she would look at, and then did not leave the badge to.
PASSED_OVER = 10.0

# A claim to a power that nobody disputes divides a seat's odds by this.
KNOWN_INNOCENT = 8.0
# A wolf claims a power to save himself, but seldom gives himself up to dispute one.
CLAIMED_FIRST = 2.0
DISPUTED_IT = 0.5
# People bluff for good reasons too, so a false claim is not always a wolf's.
LIAR_IS_A_WOLF = 0.9
# How far a report is believed, from a role that is not the Seer's and that nobody disputes.
CREDIBLE = 0.93

# How much likelier a wolf is than an innocent to vote against a wolf, or for one to hold office.
VOTED_FOR_A_WOLF = 0.3
BACKED_A_WOLF = 2.5
# The innocent are right more often than chance. They echo each other, so four votes count as two.
DREW_A_VOTE = 1.25
# Votes alone never take even odds beyond this.
MOST_FROM_VOTES = 0.9

# Nothing is quite impossible: people err, and cards change roles.
SLIP = 0.003

IMPLICATIONS: dict[str, Callable[[Record, int], Iterable[Clue]]] = {}


class Beliefs(NamedTuple):
    wolf: dict[int, float]
    # For each seat that speaks as the Seer, the chance that it is she.
    seer: dict[int, float]


class Story(NamedTuple):
    seer: int | None
    weight: float
    wolf: dict[int, float]


def common_beliefs(record: Record) -> Beliefs:
    """What follows from the public record alone."""
    return _after_talk(record, record.evidence_read, record.talk_read)[1]


@lru_cache(maxsize=1)
def _after_talk(record: Record, evidence_read: int, talk_read: int) -> tuple[list[Story], Beliefs]:
    """Today's talk changes with every line, so it is laid over stories that are already told."""
    stories, before = _common(record, evidence_read)
    if not record.stances_today:
        return stories, before
    factors = _in_doubt(record, from_todays_talk(record, before.wolf))
    stories = [_updated(story, factors, []) for story in stories]
    return stories, _blend(stories, before.seer)


def _in_doubt(record: Record, factors: dict[int, float]) -> dict[int, float]:
    return {seat: factor for seat, factor in factors.items() if seat not in record.shown}


@lru_cache(maxsize=1)
def _common(record: Record, evidence_read: int) -> tuple[list[Story], Beliefs]:
    known = {s: f.wolf for s, f in record.proven.items() if record.holds(s, f)}
    evidence = _Evidence(known, {s: o for s, o in record.odds.items() if s not in known})
    evidence.clues += record.clues
    _weigh_deaths(record, evidence)
    _weigh_claims(record, evidence)
    claimants = record.claimants(record.finder)
    stories = [
        _story(record, evidence.copy(), seer, claimants)
        for seer in _possible_seers(record, known, claimants)
    ]
    return stories, _blend(stories, claimants)


def weigh(
    record: Record,
    findings: dict[int, Finding],
    clues: Iterable[Sequence[int]] = (),
    seer: int | None = None,
    hints: Mapping[int, float] | None = None,
) -> Beliefs:
    """The public record, with a player's own findings and clues, and the Seer if they know her.

    `hints` multiply seats' odds.
    """
    stories, common = _after_talk(record, record.evidence_read, record.talk_read)
    if seer:
        teller = seer if seer in common.seer else None
        stories = [story for story in stories if story.seer == teller] or stories
    certain = {
        seat: 1 / SLIP**2 if finding.wolf else record.doubt
        for seat, finding in findings.items()
        if record.holds(seat, finding)
    }
    news = _in_doubt(record, certain | dict(hints or {}))
    surprises = {seat: (factor > 1) - common.wolf[seat] for seat, factor in news.items()}
    news = _in_doubt(record, from_knowing(record, surprises)) | news
    groups = list(clues)
    return _blend([_updated(story, news, groups) for story in stories], common.seer)


def _updated(story: Story, news: dict[int, float], clues: list[Sequence[int]]) -> Story:
    weight, wolf = story.weight, story.wolf.copy()
    for seat, factor in news.items():
        chance = min(max(wolf[seat], SLIP), 1 - SLIP)
        likelihood = 1 - chance + chance * factor
        weight *= likelihood
        wolf[seat] = chance * factor / likelihood
    for group in clues:
        weight *= find_a_wolf_among(wolf, group) + SLIP
    return Story(story.seer, weight, wolf)


def _blend(stories: list[Story], claimants: Iterable[int]) -> Beliefs:
    total = sum([story.weight for story in stories])
    shares = {s.seer: s.weight / total if total else 1 / len(stories) for s in stories}
    wolf = stories[0].wolf
    if len(stories) > 1:
        wolf = dict.fromkeys(wolf, 0.0)
        for story in stories:
            if (share := shares[story.seer]) > SLIP:
                for seat, chance in story.wolf.items():
                    wolf[seat] += share * chance
    return Beliefs(wolf, {seat: shares.get(seat, 0.0) for seat in claimants})


class _Evidence:
    """Odds for the seats in doubt, and how likely all that has been weighed was."""

    def __init__(self, known: dict[int, bool], odds: dict[int, float]) -> None:
        self.known = known
        self.odds = odds
        self.clues: list[Sequence[int]] = []
        self.weight = 1.0

    def copy(self) -> "_Evidence":
        twin = _Evidence(self.known.copy(), self.odds.copy())
        twin.clues += self.clues
        return twin

    def add(self, seat: int, if_wolf: float, if_innocent: float = 1) -> None:
        """Weigh something by how likely it was, for either side that this seat may be on."""
        if seat in self.odds:
            self.odds[seat] *= if_wolf / if_innocent
            self.weight *= if_innocent
        else:
            self.weight *= if_wolf if self.known[seat] else if_innocent

    def chances(self, record: Record) -> tuple[dict[int, float], float]:
        """Each seat's chance, and the weight of the whole."""
        # A wolf's card may lie undealt, and a convert may never come: these are empty chairs.
        seats, cards = len(record.costumes), record.wolf_cards
        chairs = [1.0] * (len(record.lineup) - seats)
        if converts := min(record.converts * record.round / 3, record.converts, 0.9):
            cards += 1
            chairs.append((1 - converts) / converts * seats / cards)
        odds = [*self.odds.values(), *chairs]
        hidden = cards - sum(self.known.values())
        shares, total = share_out(odds, min(max(hidden, 1), len(odds)))
        wolf = {seat: float(is_wolf) for seat, is_wolf in self.known.items()}
        wolf.update(zip(self.odds, shares, strict=False))
        weight = self.weight * total
        if hidden < 1:
            # More wolves than cards takes a convert, whom a living wolf makes needless.
            if any(self.known.get(seat) for seat in record.living):
                wolf |= dict.fromkeys(self.odds, SLIP)
            weight = self.weight * (SLIP if hidden else 1)
        # The game would be over if no wolf were alive.
        for group in (*self.clues, record.living):
            weight *= find_a_wolf_among(wolf, group) + SLIP
        return wolf, weight


def _weigh_deaths(record: Record, evidence: _Evidence) -> None:
    for dead in record.deaths_by_night.values():
        for seat in dead:
            evidence.add(seat, DIED_AT_NIGHT if len(dead) == 1 else DIED_IN_COMPANY)


def _weigh_claims(record: Record, evidence: _Evidence) -> None:
    """Claims to every role but the Seer's, and the reports that come with them."""
    lie = LIAR_IS_A_WOLF / (1 - LIAR_IS_A_WOLF)
    telling = {seat: role for seat, role in record.shown.items() if role in IMPLICATIONS}
    for seat, role in (record.claimed | telling).items():
        if role in (record.finder, VILLAGER):
            continue
        rivals = [s for s in record.claimants(role) if not evidence.known.get(s)]
        shown = [s for s, shown_as in record.shown.items() if shown_as == role]
        copies = record.lineup.count(role)
        if record.shown.get(seat) == role:
            _believe(record, evidence, seat, role, 1 - SLIP)
        elif is_wolf_card(role) or len(shown) >= copies or seat in record.shown:
            evidence.add(seat, lie)
        elif len(rivals) > copies:
            evidence.add(seat, CLAIMED_FIRST if seat == rivals[0] else DISPUTED_IT)
            if seat == rivals[0]:
                evidence.clues.append(rivals)
        elif seat in rivals:
            # Each unseen death may have been that of the one player who could dispute it.
            silent = [s for s in record.died_at_night if s not in record.shown]
            unseen = sum(s not in record.claimed for s in silent)
            # Whoever has had their turn cannot dispute it before tomorrow.
            fresh = record.in_the_dark and record.claimed_in[seat] == record.round
            if fresh and _is_named(record, seat):
                # It is just what a wolf would say.
                continue
            evidence.add(seat, (1 + unseen / 2 + fresh) / KNOWN_INNOCENT)
            _believe(record, evidence, seat, role, CREDIBLE)


def _is_named(record: Record, seat: int) -> bool:
    return any(_has_named(record, teller, seat) for teller in record.visions)


def _has_named(record: Record, teller: int, seat: int) -> bool:
    vision = record.visions.get(teller, {}).get(seat)
    return vision is not None and vision.wolf


def _believe(record: Record, evidence: _Evidence, seat: int, role: str, credit: float) -> None:
    for clue in _reports(record, seat, role):
        if not clue.has_wolf:
            for cleared in clue.seats:
                evidence.add(cleared, 1 - credit * (1 - record.doubt))
        elif len(clue.seats) == 1:
            evidence.add(clue.seats[0], 1 / (1 - credit))
        else:
            evidence.clues.append(clue.seats)


def _reports(record: Record, seat: int, role: str) -> list[Clue]:
    """What is so, if this seat holds this role and speaks the truth."""
    visions = record.visions.get(seat, {})
    said = [Clue([s], vision.wolf) for s, vision in visions.items() if record.holds(s, vision)]
    return [*said, *IMPLICATIONS[role](record, seat)] if role in IMPLICATIONS else said


def _possible_seers(
    record: Record, known: dict[int, bool], claimants: list[int]
) -> list[int | None]:
    if shown := [seat for seat, role in record.shown.items() if role == record.finder]:
        return [shown[0]]
    return [None, *(s for s in claimants if s not in record.shown and not known.get(s))]


def _story(record: Record, evidence: _Evidence, seer: int | None, claimants: list[int]) -> Story:
    if seer:
        _take_at_her_word(record, evidence, seer)
    else:
        evidence.weight *= SEER_IS_SILENT ** (2 if record.rules.sheriff == "campaign" else 1)
    for liar in claimants:
        if liar != seer:
            poses = WOLF_POSES_UNSEEN if record.in_the_dark else WOLF_POSES
            if (
                seer
                and seer in claimants[: claimants.index(liar)]
                and _has_named(record, seer, liar)
            ):
                poses = WOLF_POSES_WHEN_NAMED
            misheard = MISHEARD * (liar in record.taken_for_seers)
            evidence.add(liar, poses + misheard, INNOCENT_POSES + misheard)
            if heir := record.heirs.get(liar):
                evidence.add(heir, 2, 0.7)
            for seat, vision in record.visions.get(liar, {}).items():
                if vision.wolf:
                    evidence.add(seat, 1 / NAMED_A_PROVEN_WOLF)
    wolf, weight = evidence.chances(record)
    if record.ballots or record.stances:
        _weigh_votes(record, evidence, wolf)
        for seat, factor in from_quarrels(record, record.stances, wolf).items():
            evidence.add(seat, factor)
        wolf, weight = evidence.chances(record)
    return Story(seer, weight, wolf)


def _take_at_her_word(record: Record, evidence: _Evidence, seer: int) -> None:
    evidence.odds.pop(seer, None)
    evidence.known[seer] = False
    evidence.weight /= len(record.costumes) - record.wolf_cards or 1
    if record.rules.sheriff == "campaign" and record.claimed_in.get(seer, 1) > 1:
        evidence.weight *= MISSED_THE_CAMPAIGN
    # A liar's report could have gone either way, so each one that holds up counts in her favour.
    for clue in _reports(record, seer, record.finder):
        evidence.weight /= FRAMES if clue.has_wolf else 1 - FRAMES
        if not clue.has_wolf:
            for seat in clue.seats:
                evidence.add(seat, record.doubt + SLIP)
        elif len(clue.seats) == 1:
            evidence.add(clue.seats[0], 1, SLIP)
        else:
            evidence.clues.append(clue.seats)
    if heir := record.heirs.get(seer):
        evidence.add(heir, HEIR_OF_THE_SEER * 1.3, 1.3)
        next_look = record.next_looks.get(seer)
        if next_look and next_look != heir and seer in record.died_at_night:
            evidence.add(next_look, PASSED_OVER * 0.3, 0.3)
    for night, dead in record.deaths_by_night.items():
        if night > record.claimed_in.get(seer, night):
            if seer in dead:
                evidence.weight *= KILLED_AT_NIGHT
            elif record.died_in.get(seer, night) >= night:
                evidence.weight *= (
                    SPARED_BEHIND_A_SHIELD if record.has_shield else SPARED_FOR_A_NIGHT
                )


def _weigh_votes(record: Record, evidence: _Evidence, wolf: dict[int, float]) -> None:
    """A vote tells by how much more a wolf would have liked it than the table's other votes.

    It tells of its target too: whom a wolf votes against is seldom a wolf.
    """
    factors = dict.fromkeys(wolf, 1.0)
    anybody = sum(wolf.values()) / len(wolf)
    for voters, is_election in record.ballots:
        slope = (BACKED_A_WOLF if is_election else VOTED_FOR_A_WOLF) - 1
        cast = pull = 0.0
        for target, seats in voters.items():
            # Innocents split evenly between rival candidates, but flock together in a ballot.
            share = 1 if is_election else len(seats)
            cast += share
            pull += share * wolf.get(target, 0)
        usual = 1 + slope * pull / cast
        for target, seats in voters.items():
            liking = (1 + slope * wolf.get(target, 0)) / usual
            if target and not is_election:
                factors[target] *= DREW_A_VOTE ** sqrt(len(seats))
            for seat in seats:
                factors[seat] *= liking
                if target and target != seat:
                    factors[target] *= (1 + slope * wolf[seat]) / (1 + slope * anybody)
    most = MOST_FROM_VOTES / (1 - MOST_FROM_VOTES)
    for seat, factor in factors.items():
        evidence.add(seat, factor if factor < most else most)
