"""What a player says of its role and of what it has seen."""

from collections.abc import Callable, Mapping

from game.computer import bluffing
from game.computer.beliefs import SEER, common_beliefs
from game.computer.bluffing import report
from game.computer.mind import Mind
from game.computer.traits import is_plain, is_wolf_card, traits
from game.mechanics.statements import SEEN_NOT_WOLF
from game.model.inputs import Claim

# All computer players together tell no more in a day. The last line is kept for what is urgent.
LINES_A_DAY = 5
VISIONS_A_DAY = 2
# The Seer comes out without a wolf to show once those she has cleared are this much of the table.
WORTH_COMING_OUT = 0.4
# The share of the living who must mean to vote for a seat before it is in danger.
A_MOB = 0.25
# Anyone this close to the prime suspect may be the day's victim.
IN_THE_RUNNING = 0.2

SPEAKERS: dict[str, Callable[[Mind], list[Claim]]] = {}


def claims(mind: Mind) -> list[Claim]:
    turned = mind.secrets.is_wolf and not is_wolf_card(mind.secrets.role)
    speak = as_anyone if turned else SPEAKERS.get(mind.secrets.role, as_anyone)
    wanted = speak(mind) or _next_look(mind)
    return wanted and wanted[: _room(mind)]


def _room(mind: Mind) -> int:
    record, role = mind.record, mind.secrets.role
    told = [
        said
        for said in mind.view.debate.today
        if said.seat not in mind.view.humans
        if said.says == "saw" or (said.says == "am" and said.term != SEEN_NOT_WOLF)
    ]
    # A role that comes with a report takes no line of its own.
    reports = [said.seat for said in told if said.says == "saw"]
    lines = len(reports) + len({said.seat for said in told}.difference(reports))
    leads = mind.seat == record.sheriff or record.claimed.get(mind.seat) == record.finder
    urgent = leads or role == record.finder or traits(role).brings_proof or mind.impostors()
    return max(LINES_A_DAY - lines - (not urgent), 0)


def as_anyone(mind: Mind) -> list[Claim]:
    """A wolf bluffs. Anyone else names their role when it is usurped, or to save their neck."""
    if mind.secrets.is_wolf:
        if lie := bluffing.pose_as_the_seer(mind) or bluffing.dispute_a_power(mind):
            return lie
        cornered = mind.seat not in mind.record.claimed and is_cornered(mind, mind.seat)
        return bluffing.claim_a_power(mind) if cornered else []
    role = mind.secrets.role
    if is_plain(role) or not traits(role).alibi or mind.seat in mind.record.claimed:
        return []
    return come_out(mind) if mind.impostors() or is_cornered(mind, mind.seat) else []


def come_out(mind: Mind) -> list[Claim]:
    role, record = mind.secrets.role, mind.record
    known = role in (record.claimed.get(mind.seat), record.shown.get(mind.seat))
    return [] if known else [Claim(mind.seat, "am", term=f"role.{role}")]


def is_cornered(mind: Mind, seat: int) -> bool:
    """Whether today's verdict may well fall on this seat."""
    record = mind.record
    if seat not in record.living:
        return False
    debate = mind.view.debate
    if seat in debate.called_wolves:
        return True
    # In the dark the table follows the first call.
    mob = 1 if record.in_the_dark else max(2, A_MOB * len(record.living))
    if debate.votes_against[seat] >= mob:
        return debate.votes_against[seat] == max(debate.votes_against.values())
    # With turns to speak there is no reply to the last speaker, so the likely victims speak first.
    if not record.in_the_dark or record.round == 1:
        return False
    wolf = common_beliefs(record).wolf
    return wolf[seat] > max([wolf[other] for other in record.living]) - IN_THE_RUNNING


def reports(mind: Mind, found: Mapping[int, bool]) -> list[Claim]:
    """Those of these findings that the table has not heard from this seat, wolves first."""
    record = mind.record
    told = record.visions.get(mind.seat, {})
    room = VISIONS_A_DAY - sum(vision.round == record.round for vision in told.values())
    news = [
        (seat, wolf)
        for seat, wolf in found.items()
        if seat != mind.seat and (seat not in told or told[seat].wolf != wolf)
        if not (wolf and seat in mind.secrets.beloved)
    ]
    news.sort(key=lambda finding: not finding[1])
    return [report(mind, seat, wolf=wolf) for seat, wolf in news[: max(room, 0)]]


def _next_look(mind: Mind) -> list[Claim]:
    """A Seer with the badge, true or false, names tonight's look. Her heir will tell the result."""
    record, seat = mind.record, mind.seat
    if seat != record.sheriff or record.claimed.get(seat) != SEER or seat not in record.living:
        return []
    spoken_of = [said for said in mind.view.debate.today if said.seat == seat]
    if record.rules.sheriff != "campaign" or any(r.says == "suspect" for r in spoken_of):
        return []
    known = {seat, *record.visions.get(seat, ()), *record.claimed, *(r.about for r in spoken_of)}
    unknown = {s: e for s, e in mind.enmity.items() if s not in known and e > 0}
    return [Claim(seat, "suspect", max(unknown, key=unknown.__getitem__))] if unknown else []
