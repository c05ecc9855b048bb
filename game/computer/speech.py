"""What a player says to the table. Each claim is a line in the group, so they are few."""

from collections.abc import Callable, Mapping

from game.computer import bluffing
from game.computer.beliefs import SEER, common_beliefs
from game.computer.bluffing import report
from game.computer.mind import Mind
from game.computer.traits import is_plain, is_wolf_card, traits
from game.model.inputs import Claim

# All computer players together say no more in a day. The last line is kept for what is urgent.
LINES_A_DAY = 5
# Nobody voices a mere suspicion once the day has had this many claims.
CHATTER = 2
WOLVES_STEER = 5
VISIONS_A_DAY = 2
# The Seer comes out without a wolf to show once those she has cleared are this much of the table.
WORTH_COMING_OUT = 0.4
# A player may lead the vote if the table gives them no more than this chance of being a wolf.
ABOVE_SUSPICION = 0.15
# A suspect's chance of being a wolf at which it is worth calling a vote.
A_CASE = 0.5
# Anyone this close to the prime suspect may be the day's victim.
IN_THE_RUNNING = 0.2

SPEAKERS: dict[str, Callable[[Mind], list[Claim]]] = {}


def claims(mind: Mind) -> list[Claim]:
    record, humans = mind.record, mind.view.humans
    lines = [remark.seat for remark in record.remarks_today if remark.seat not in humans]
    leads = mind.seat == record.sheriff or record.claimed.get(mind.seat) == record.finder
    role = mind.secrets.role
    urgent = leads or role == record.finder or traits(role).brings_proof or mind.impostors()
    room = LINES_A_DAY - len(lines) - (not urgent)
    if record.card_today == "good_manners":
        room = min(room, mind.seat not in lines)
    # A claim's words would cost a person their vote under this card.
    if room <= 0 or record.card_today == "not_me_nor_wolf":
        return []
    turned = mind.secrets.is_wolf and not is_wolf_card(mind.secrets.role)
    speak = as_anyone if turned else SPEAKERS.get(mind.secrets.role, as_anyone)
    return (speak(mind) or _call(mind) or _next_look(mind) or _opinion(mind))[:room]


def as_anyone(mind: Mind) -> list[Claim]:
    """A wolf bluffs. Anyone else names their role when it is usurped, or to save their neck."""
    if mind.secrets.is_wolf:
        if lie := bluffing.pose_as_the_seer(mind):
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
    if any(r.about == seat and r.says in ("vote", "seen_wolf") for r in record.remarks_today):
        return True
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


def _call(mind: Mind) -> list[Claim]:
    """The Sheriff leads the vote. In the dark, so does anyone trusted if the Sheriff cannot."""
    record, seat = mind.record, mind.seat
    is_sheriff = seat == record.sheriff
    if not (is_sheriff or record.in_the_dark) or seat not in record.living or not record.daylight:
        return []
    if any(r.seat == seat and r.says == "vote" for r in record.remarks_today):
        return []
    if not is_sheriff:
        wolf = common_beliefs(record).wolf
        leaders = [r.seat for r in record.remarks_today if r.says == "vote"]
        leaders += [s for s in record.living if s == record.sheriff]
        if wolf[seat] > ABOVE_SUSPICION or any(wolf[s] < 2 * ABOVE_SUSPICION for s in leaders):
            return []
    target = max(mind.enmity, key=mind.enmity.__getitem__)
    named = any(r.seat == seat and r.about == target for r in record.remarks_today)
    # Where the dead are shown, a table that follows a mere guess as one learns nothing by it.
    worth_a_line = record.in_the_dark or (mind.beliefs.wolf[target] > A_CASE and not named)
    return [Claim(seat, "vote", target)] if worth_a_line and mind.enmity[target] > 0 else []


def _next_look(mind: Mind) -> list[Claim]:
    """A Seer with the badge, true or false, names tonight's look. Her heir will tell the result."""
    record, seat = mind.record, mind.seat
    if seat != record.sheriff or record.claimed.get(seat) != SEER or seat not in record.living:
        return []
    spoken_of = [remark for remark in record.remarks_today if remark.seat == seat]
    if record.rules.sheriff != "campaign" or any(r.says == "suspect" for r in spoken_of):
        return []
    known = {seat, *record.visions.get(seat, ()), *record.claimed, *(r.about for r in spoken_of)}
    unknown = {s: e for s, e in mind.enmity.items() if s not in known and e > 0}
    return [Claim(seat, "suspect", max(unknown, key=unknown.__getitem__))] if unknown else []


def _opinion(mind: Mind) -> list[Claim]:
    """Speak up for a suspect who is surely innocent, or else name a suspect."""
    record = mind.record
    remarks = record.remarks_today
    if len(remarks) >= CHATTER - record.in_the_dark or any(
        remark.seat == mind.seat for remark in remarks
    ):
        return []
    # The first names spoken draw votes, so the wolves hurry to speak them.
    eagerness = CHATTER * (WOLVES_STEER if mind.pack else 1) / len(record.living)
    if not record.daylight or not mind.view.happens("speak", eagerness):
        return []
    for _, says, about in remarks:
        if says == "suspect" and about != mind.seat and mind.enmity.get(about, 1) < 0.15:
            return [Claim(mind.seat, "trust", about)]
    suspect = max(mind.enmity, key=mind.enmity.__getitem__)
    named = any(remark.about == suspect for remark in remarks)
    return [] if named or mind.enmity[suspect] <= 0 else [Claim(mind.seat, "suspect", suspect)]
