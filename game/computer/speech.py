"""What a player says to the table. Each claim is a line in the group, so they are few."""

from game.computer.beliefs import SEER
from game.computer.mind import Mind
from game.inputs import Claim
from game.state import WEREWOLF

# Nobody voices a mere suspicion once the day has had this many claims.
CHATTER = 2
VISIONS_A_DAY = 2
# The Seer comes out without a wolf to show once those she has cleared are this much of the table.
WORTH_COMING_OUT = 0.4

# A wolf's chances of posing as the Seer: when she has named him, and on any other day.
LIES_WHEN_NAMED = 0.85
LIES_UNPROVOKED = 0.02


def claims(mind: Mind) -> list[Claim]:
    record = mind.record
    spoken = any(remark.seat == mind.seat for remark in record.remarks_today)
    # A claim's words would cost a person their vote under this card.
    if spoken or record.card_today == "not_me_nor_wolf":
        return []
    if mind.secrets.role == WEREWOLF:
        return _lie(mind) or _suspicion(mind)
    if mind.secrets.role == SEER and not mind.pack:
        return _visions(mind) or _suspicion(mind)
    return _suspicion(mind)


def _visions(mind: Mind) -> list[Claim]:
    record = mind.record
    told = record.visions.get(mind.seat, {})
    news = {
        seat: finding.wolf
        for seat, finding in mind.secrets.findings.items()
        if seat in record.living and seat != mind.seat and record.holds(seat, finding)
        if seat not in told or told[seat].wolf != finding.wolf
    }
    wolves = [seat for seat, wolf in news.items() if wolf and seat not in mind.secrets.beloved]
    cleared = [seat for seat, wolf in news.items() if not wolf]
    campaigning = mind.view.rules.sheriff == "campaign"
    ripe = len(cleared) >= WORTH_COMING_OUT * len(record.living)
    if not (wolves or record.visions or campaigning or ripe):
        return []
    return [
        *(Claim(mind.seat, "seen_wolf", seat) for seat in wolves),
        *(Claim(mind.seat, "seen_good", seat) for seat in cleared),
    ][: 1 if record.card_today == "good_manners" else VISIONS_A_DAY]


def _lie(mind: Mind) -> list[Claim]:
    record, view = mind.record, mind.view
    if not record.at_large(SEER):
        return []
    if mind.seat in record.visions:
        return _keep_up_the_lie(mind)
    if any(wolf in record.visions and wolf in record.living for wolf in mind.pack):
        return []
    accusers = [
        claimant
        for claimant, visions in record.visions.items()
        if mind.seat in visions and visions[mind.seat].wolf and claimant in record.living
    ]
    if not view.happens("lie", LIES_WHEN_NAMED if accusers else LIES_UNPROVOKED):
        return []
    framed = [seat for seat in accusers if seat not in mind.secrets.beloved] or _scapegoats(mind)
    return [Claim(mind.seat, "seen_wolf", seat) for seat in framed[:1]]


def _keep_up_the_lie(mind: Mind) -> list[Claim]:
    fresh = [seat for seat in _scapegoats(mind) if seat not in mind.record.visions[mind.seat]]
    if not fresh or not mind.beliefs.seer[mind.seat]:
        return []
    if mind.view.happens("frame", 0.4):
        return [Claim(mind.seat, "seen_wolf", fresh[0])]
    return [Claim(mind.seat, "seen_good", fresh[-1])]


def _scapegoats(mind: Mind) -> list[int]:
    """Those whom a wolf could call a wolf, the most believable first."""
    spared = mind.pack | mind.secrets.beloved | mind.record.proven.keys()
    seats = [seat for seat in mind.record.living if seat not in spared]
    return sorted(seats, key=mind.enmity.__getitem__, reverse=True)


def _suspicion(mind: Mind) -> list[Claim]:
    record = mind.record
    if len(record.remarks_today) >= CHATTER:
        return []
    if not mind.view.happens("speak", CHATTER / len(record.living)):
        return []
    suspect = max(mind.enmity, key=mind.enmity.__getitem__)
    named = any(remark.about == suspect for remark in record.remarks_today)
    return [] if named or mind.enmity[suspect] <= 0 else [Claim(mind.seat, "suspect", suspect)]
