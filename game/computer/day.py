"""What a player does by day, and on dying."""

from game.computer.beliefs import SEER
from game.computer.choosing import Tactic, best, yes_if
from game.computer.mind import Mind
from game.questions import Picks, Question

SURE_ENOUGH_TO_SHOOT = 0.35
TOO_DOUBTFUL_TO_SAVE = 0.4


def against_an_enemy(mind: Mind, question: Question) -> Picks:
    return best(question, mind.enmity)


def for_a_friend(mind: Mind, question: Question) -> Picks:
    return best(question, mind.trust)


def _shoot(mind: Mind, question: Question) -> Picks:
    choice = against_an_enemy(mind, question)
    bar = 0 if mind.pack else SURE_ENOUGH_TO_SHOOT
    return choice if choice and mind.enmity[choice[0]] >= bar else ()


def _trusted_half(mind: Mind, question: Question) -> Picks:
    ranked = sorted(question.legal, key=mind.trust.__getitem__, reverse=True)
    return tuple(ranked[: (len(ranked) + 1) // 2])


def _vouch(mind: Mind, question: Question) -> Picks:
    return yes_if(question, all(mind.enmity[s] < TOO_DOUBTFUL_TO_SAVE for s in mind.view.whom))


def _stand(mind: Mind, question: Question) -> Picks:
    return yes_if(question, mind.secrets.role == SEER or mind.view.happens("stand", 0.25))


def _withdraw(mind: Mind, question: Question) -> Picks:
    """A villager makes way for a candidate who is probably the Seer."""
    stays = mind.pack or mind.secrets.role == SEER
    return yes_if(question, not stays and any(p > 0.5 for p in mind.beliefs.seer.values()))


def _sign(mind: Mind, question: Question) -> Picks:
    """A computer player does not mind sitting out a game."""
    return yes_if(question, True)


TACTICS: dict[str, Tactic] = {
    "suspect": against_an_enemy,
    "about": against_an_enemy,
    "shoot": _shoot,
    "heir_sheriff": for_a_friend,
    "heir_executioner": for_a_friend,
    "friends": for_a_friend,
    "first": for_a_friend,
    "clear": _trusted_half,
    "allow": _trusted_half,
    "vouch": _vouch,
    "stand": _stand,
    "withdraw": _withdraw,
    "pact": _sign,
}
