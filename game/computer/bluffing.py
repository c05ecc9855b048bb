"""What a wolf says that is not so."""

from game.computer.beliefs import FRAMES, SEER
from game.computer.mind import Mind
from game.computer.traits import is_plain, traits
from game.kernel.rule import ROLES
from game.mechanics.statements import SEEN_NOT_WOLF, SEEN_WOLF
from game.model.inputs import Claim
from game.model.state import VILLAGE

# A wolf's chances of posing as the Seer: when she has named him or it may win, and otherwise.
LIES_WHEN_NAMED = 0.95
LIES_UNPROVOKED = 0.01
# The pack's chance of putting up a false Seer in a campaign, where the true one will speak.
CONTESTS_THE_BADGE = 0.8
# No one wolf's chance is more than this, or standing would give a lone wolf away.
EACH_CONTESTS = 0.4
# A false Seer's chance of clearing a pack-mate, when he clears anybody.
CLEARS_A_MATE = 0.3
# A cornered wolf's chance of claiming a power. At worst he draws its holder out.
CLAIMS_A_POWER = 0.5


def report(mind: Mind, about: int, *, wolf: bool) -> Claim:
    """A Seer's report names her role in the same line. Any other follows an "I am"."""
    if mind.secrets.role == SEER or mind.secrets.is_wolf:
        return Claim(mind.seat, "seen_wolf" if wolf else "seen_good", about)
    return Claim(mind.seat, "saw", about, SEEN_WOLF if wolf else SEEN_NOT_WOLF)


def chance_of_contesting(mind: Mind) -> float:
    """That this seat's pack puts up a false Seer for the badge today."""
    record = mind.record
    campaigning = record.round == 1 and mind.view.rules.sheriff == "campaign"
    if not (mind.secrets.in_pack and campaigning and record.finder):
        return 0
    risky = any(traits(role).calls_bluffs for role in record.roles)
    return min(CONTESTS_THE_BADGE, EACH_CONTESTS * len(mind.pack)) / (4 if risky else 1)


def is_the_packs_candidate(mind: Mind) -> bool:
    if not (chance := chance_of_contesting(mind)):
        return False
    lots = mind.view.dice("candidate", shared=True)
    return lots[0] < chance * 256 and mind.seat == max(sorted(mind.pack), key=lots.__getitem__)


def pose_as_the_seer(mind: Mind, unprovoked: float = LIES_UNPROVOKED) -> list[Claim]:
    record, view = mind.record, mind.view
    if not record.at_large(record.finder) or mind.seat in record.proven:
        return []
    seers = record.claimants(record.finder)
    if mind.seat in seers:
        return _keep_up_the_lie(mind)
    if mind.seat in record.claimed or any(wolf in seers for wolf in mind.pack):
        return []
    accusers = [
        seer
        for seer in seers
        if seer in record.living and record.visions.get(seer, {}).get(mind.seat, (False,))[0]
    ]
    for_the_win = mind.plays_for_the_win
    chance = LIES_WHEN_NAMED if accusers or for_the_win else unprovoked
    if not (is_the_packs_candidate(mind) or view.happens("lie", chance)):
        return []
    if record.finder != SEER:
        return [Claim(mind.seat, "am", term=f"role.{record.finder}")]
    framed = [seat for seat in accusers if seat not in mind.secrets.beloved]
    if not framed and for_the_win:
        framed = _strangers(mind)[-1:]
    if not framed:
        return _invent_a_vision(mind)
    # A Seer who has had several nights has more than one thing to tell.
    cleared = [seat for seat in _strangers(mind) if seat != framed[0]][: record.round > 1]
    return [report(mind, framed[0], wolf=True), *(report(mind, s, wolf=False) for s in cleared)]


def _keep_up_the_lie(mind: Mind) -> list[Claim]:
    record = mind.record
    told = record.visions.get(mind.seat, {}).values()
    if record.finder != SEER or any(vision.round == record.round for vision in told):
        return []
    return _invent_a_vision(mind) if mind.beliefs.seer[mind.seat] > 0.02 else []


def _unreported(mind: Mind) -> list[int]:
    record = mind.record
    told = {mind.seat, *record.visions.get(mind.seat, ()), *record.proven, *record.claimed}
    return [seat for seat in record.living if seat not in told]


def _strangers(mind: Mind) -> list[int]:
    """Those whom a false Seer could call a wolf, the most believable last."""
    spared = mind.pack | mind.secrets.beloved
    return sorted((s for s in _unreported(mind) if s not in spared), key=mind.enmity.__getitem__)


def _invent_a_vision(mind: Mind) -> list[Claim]:
    view, others = mind.view, _strangers(mind)
    mates = [seat for seat in _unreported(mind) if seat not in others]
    if others and view.happens("frame", FRAMES):
        return [report(mind, others[-1], wolf=True)]
    cleared = mates if mates and view.happens("cover", CLEARS_A_MATE) else others
    return [report(mind, seat, wolf=False) for seat in cleared[:1]]


def claim_a_power(mind: Mind) -> list[Claim]:
    record = mind.record
    taken = {record.finder, *mind.roles.values()}
    free = [
        role
        for role in record.roles
        if role not in taken and traits(role).alibi
        if ROLES[role].camp == VILLAGE and not is_plain(role)
    ]
    dice = mind.view.dice("alibi")
    # Unless he is lost anyway, he waits until the true holder may be dead.
    lost = mind.beliefs.wolf[mind.seat] > 0.6
    unseen = [s for s in record.died_in if s not in mind.pack and s not in mind.roles]
    if not free or not (lost or len(unseen) > 1 or not record.in_the_dark):
        return []
    if dice[0] >= CLAIMS_A_POWER * 256:
        return []
    return [Claim(mind.seat, "am", term=f"role.{free[dice[1] % len(free)]}")]


def dispute_a_power(mind: Mind) -> list[Claim]:
    """For the win, he claims a card that has just been named: the second to speak is believed."""
    record = mind.record
    if not mind.plays_for_the_win or mind.seat in record.claimed or mind.seat in record.proven:
        return []
    for seat, role in record.claimed.items():
        is_fresh = record.claimed_in[seat] == record.round and record.claimants(role) == [seat]
        is_exposed = seat in record.living and seat not in (*mind.pack, *record.proven)
        is_unique = record.lineup.count(role) == 1 and role != record.finder
        if is_fresh and is_exposed and is_unique and not (ROLES[role].armed or is_plain(role)):
            return [Claim(mind.seat, "am", term=f"role.{role}")]
    return []
