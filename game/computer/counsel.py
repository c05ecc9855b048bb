"""What a player says in private to its pack or its lover."""

from typing import Literal, NamedTuple

from game.computer.mind import NEVER, Mind
from game.computer.night import danger_to_wolves
from game.computer.traits import is_plain

# A seat that the table gives less than this share of the usual suspicion will never be condemned.
TRUSTED = 0.5
# A lover goes along with a suspect who is this close to its own.
CLOSE_ENOUGH = 0.1

Why = Literal["", "claimed", "sheriff", "dangerous", "trusted", "suspected"]


class Counsel(NamedTuple):
    says: Literal["propose", "accept", "refuse"]
    # With a refusal, whom it would have instead.
    about: int
    why: Why = ""


def advise(mind: Mind, proposed: int) -> Counsel | None:
    """The pack speaks of tonight's victim, and yields to a person. Otherwise it is of the vote."""
    hunting = mind.secrets.in_pack and not mind.record.daylight
    worth = danger_to_wolves(mind) if hunting else mind.enmity
    bites = [question.legal for question in mind.view.questions if hunting and question.team]
    fair_game = {s: x for s, x in worth.items() if x > NEVER / 2 and (not bites or s in bites[0])}
    if not fair_game:
        return None
    choice = max(fair_game, key=fair_game.__getitem__)
    why = _why_bite if hunting else _why_condemn
    if proposed in fair_game and (hunting or worth[proposed] > worth[choice] - CLOSE_ENOUGH):
        return Counsel("accept", proposed, why(mind, proposed))
    return Counsel("refuse" if proposed else "propose", choice, why(mind, choice))


def _why_bite(mind: Mind, seat: int) -> Why:
    record = mind.record
    if seat in record.claimed and not is_plain(record.claimed[seat]):
        return "claimed"
    if seat == record.sheriff:
        return "sheriff"
    return "trusted" if mind.beliefs.wolf[seat] < TRUSTED * _usual_suspicion(mind) else ""


def _why_condemn(mind: Mind, seat: int) -> Why:
    stands_out = mind.beliefs.wolf[seat] * TRUSTED > _usual_suspicion(mind)
    return "suspected" if stands_out and not mind.pack else ""


def _usual_suspicion(mind: Mind) -> float:
    living = mind.record.living
    return sum(mind.beliefs.wolf[seat] for seat in living) / len(living)
