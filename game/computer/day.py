"""Ways of choosing by day that several roles share, and the tactics for offices and customs."""

from game.computer.bluffing import chance_of_contesting, is_the_packs_candidate
from game.computer.choosing import Tactic, best, yes_if
from game.computer.mind import Mind
from game.computer.night import at_the_most_dangerous
from game.model.questions import Picks, Question
from game.model.verbs import SUSPECT

SURE_ENOUGH_TO_SHOOT = 0.3
TOO_DOUBTFUL_TO_SAVE = 0.4
# A wolf whom the table is this sure of may confess.
PAST_SAVING = 0.9
# Anybody's chance of standing with no news, and the most that a wolf's is with his bluff counted.
STANDS, WOLF_STANDS = 0.25, 0.42


def against_an_enemy(mind: Mind, question: Question) -> Picks:
    return best(question, mind.conviction)


def for_a_friend(mind: Mind, question: Question) -> Picks:
    return best(question, mind.trust)


def elect(mind: Mind, question: Question) -> Picks:
    """Whether a seat votes for itself goes by one rule for both camps, so it tells nothing."""
    hopefuls = _hopefuls(mind, question)
    if mind.seat in hopefuls:
        return (mind.seat,)
    trust = {seat: worth for seat, worth in mind.trust.items() if seat != mind.seat}
    # A pack that backs its own backs the one who has a vote already.
    backed = {seat: trust[seat] + 1 for seat in hopefuls & mind.pack if mind.backs_the_pack}
    return best(question, trust | backed) or for_a_friend(mind, question)


def _hopefuls(mind: Mind, question: Question) -> set[int]:
    """Who will vote for themselves, as far as this seat knows."""
    record = mind.record
    standing = set(question.legal).intersection(record.living)
    if seers := standing.intersection(record.claimants(record.finder)):
        return seers
    # Everybody is as ambitious as a wolf whose pack puts up one of its own.
    ambition = 1 / max(2, record.wolf_cards)
    # The pack shares one roll, and each wolf has his own stretch of it, so they are seldom rivals.
    circle = sorted(mind.pack) if mind.secrets.in_pack else [mind.seat]
    roll = mind.view.dice("ambition", shared=True)[0] / 256
    return standing & {s for n, s in enumerate(circle) if (roll + n * ambition) % 1 < ambition}


def if_sure(mind: Mind, question: Question, bar: float) -> Picks:
    """The worst enemy, if this seat's conviction reaches the bar."""
    conviction = mind.conviction
    choice = best(question, conviction)
    return choice if choice and conviction[choice[0]] >= bar else ()


def leaves_a_pack(mind: Mind) -> bool:
    """Whether this wolf can die with no loss but his own life."""
    return len(mind.pack.intersection(mind.record.living)) > 1 and not mind.secrets.beloved


def shoot(mind: Mind, question: Question) -> Picks:
    choice = at_the_most_dangerous(mind, question) if mind.pack else ()
    return choice or if_sure(mind, question, SURE_ENOUGH_TO_SHOOT)


def trusted_half(mind: Mind, question: Question) -> Picks:
    ranked = sorted(question.legal, key=mind.trust.__getitem__, reverse=True)
    return tuple(ranked[: (len(ranked) + 1) // 2])


def _vouch(mind: Mind, question: Question) -> Picks:
    return yes_if(question, all(mind.conviction[s] < TOO_DOUBTFUL_TO_SAVE for s in mind.view.whom))


def _stand(mind: Mind, question: Question) -> Picks:
    has_news = mind.secrets.role == mind.record.finder or is_the_packs_candidate(mind)
    bluffs = chance_of_contesting(mind) / max(1, len(mind.pack))
    chance = min(STANDS, (WOLF_STANDS - bluffs) / (1 - bluffs))
    return yes_if(question, has_news or mind.view.happens("stand", chance))


def _withdraw(mind: Mind, question: Question) -> Picks:
    """At the last call, the others make way for those who speak as the Seer."""
    seers = mind.record.claimants(mind.record.finder)
    stays = mind.seat in seers or mind.secrets.role == mind.record.finder
    return yes_if(question, question.needed and bool(seers) and not stays)


def _confess(mind: Mind, question: Question) -> Picks:
    """A lost wolf ends the day, so that the village cannot confer or see the pack vote."""
    record = mind.record
    if not (mind.view.may_speak and record.daylight and mind.view.happens("confess", 0.3)):
        return ()
    return yes_if(question, leaves_a_pack(mind) and mind.beliefs.wolf[mind.seat] > PAST_SAVING)


def _sign(mind: Mind, question: Question) -> Picks:
    """A computer player does not mind sitting out a game."""
    return yes_if(question, True)


TACTICS: dict[str, Tactic] = {
    SUSPECT: against_an_enemy,
    "about": against_an_enemy,
    "heir_sheriff": for_a_friend,
    "heir_executioner": for_a_friend,
    "friends": for_a_friend,
    "first": for_a_friend,
    "clear": trusted_half,
    "vouch": _vouch,
    "stand": _stand,
    "withdraw": _withdraw,
    "confess": _confess,
    "pact": _sign,
}
