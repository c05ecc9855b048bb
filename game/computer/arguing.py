"""The case that a player makes: its vote and why, its answers, and its questions.

A player's side shows in whom it is against. Reasons, replies and questions go by the public record
alone, so that no habit gives it away.
"""

from collections.abc import Iterator, Sequence

from game.computer.beliefs import common_beliefs
from game.computer.debate import MEANING, SELF, topic_raised
from game.computer.mind import NEVER, Mind
from game.mechanics.statements import SEEN_NOT_WOLF, Reason, Statement
from game.model.inputs import Claim
from game.model.questions import Picks, Question
from game.views.reasons import EITHER_WAY, FOR

# The lead in enmity for which a player goes back on its word, and how that grows each time it has.
SECOND_THOUGHTS, STUBBORNNESS = 0.08, 4.0
# The table's drift pulls harder at a wolf, who would give himself away by turning with it.
WOLVES_SECOND_THOUGHTS = 0.3
# After this many in a day it changes its vote only to spare a friend.
MOST_CHANGES = 3
# The table's chance of a seat being a wolf below which it is taken for innocent, and above for one.
INNOCENT, GUILTY = 0.06, 0.6
# What a person is asked to explain.
_BROKEN_WORD = ("framed", "disproved", "shielded", "switched")


def target(mind: Mind, among: Sequence[int]) -> int:
    """Whom it means to vote for. It keeps to its word unless there is cause to think again."""
    debate = mind.view.debate
    said = debate.intentions.get(mind.seat)
    if said is None or said.about not in among:
        return max(among, key=mind.enmity.__getitem__)
    # It takes greater numbers to turn it without news, or to turn it against a pack-mate at all.
    votes, has_news = debate.votes_against, debate.has_news(mind.seat, mind.view.humans)
    among = [s for s in among if votes[s] > votes[said.about] or (has_news and s not in mind.pack)]
    if not among:
        return said.about
    enmity = mind.enmity
    worst = max(among, key=enmity.__getitem__)
    turns = enmity[worst] > enmity[said.about] + _reluctance(mind, said, worst)
    return worst if turns else said.about


def _reluctance(mind: Mind, said: Statement, other: int) -> float:
    record, debate = mind.record, mind.view.debate
    changes = debate.changes[mind.seat]
    # Whoever has just named a power, or been called a wolf by one, is judged afresh.
    is_news = record.claimed_in.get(said.about) == record.round or other in debate.called_wolves
    if is_news and changes < MOST_CHANGES:
        return 0
    margin = WOLVES_SECOND_THOUGHTS if mind.pack else SECOND_THOUGHTS
    return margin * STUBBORNNESS**changes if changes < MOST_CHANGES else -NEVER / 2


def vote(mind: Mind, ballot: Question) -> Picks:
    among = candidates(mind, ballot)
    return (target(mind, among),) if among else ()


def candidates(mind: Mind, ballot: Question | None) -> list[int]:
    others = [seat for seat in mind.record.living if seat != mind.seat]
    if ballot is None:
        return [seat for seat in others if seat not in mind.view.away]
    return [seat for seat in others if seat in ballot.options and seat not in ballot.barred]


def declare(mind: Mind, about: int) -> Claim:
    """Its vote, with a reason that the table has not heard today if another has made the case."""
    debate, seat = mind.view.debate, mind.seat
    reasons = charges(mind, about)
    if seat in debate.intentions:
        return Claim(seat, "vote", about, reason=next(reasons, ""), cue="changed")
    allies = [
        said
        for said in debate.today
        if said.about == about and said.seat != seat and said.says in ("suspect", "vote")
        if said.cue != "recall" and debate.intentions.get(said.seat, said).about == about
    ]
    if not allies:
        return Claim(seat, "vote", about, reason=next(reasons, ""))
    given = {said.reason for said in allies}
    reason = next((each for each in reasons if each not in given), "")
    return Claim(seat, "vote", about, reason=reason, cue="agree", to=allies[0].seat)


def charges(mind: Mind, about: int) -> Iterator[str]:
    """The true reasons that tell against a seat, the best first. None fits the speaker as well."""
    conduct, own = mind.view.debate.conduct, None
    for reason in conduct.reasons("suspect", about):
        if _tells_against(mind, reason):
            own = conduct.reasons("suspect", mind.seat) if own is None else own
            if reason not in own or reason.fact in ("contested", "silent"):
                yield reason.term


def _tells_against(mind: Mind, reason: Reason) -> bool:
    if reason.fact == "silent":
        return mind.record.round > 1
    if reason.fact != "named" and reason.fact not in EITHER_WAY:
        return True
    if not reason.seat:
        return False
    if reason.seat == mind.seat:
        return reason.fact != "defended"
    wolf = common_beliefs(mind.record).wolf[reason.seat]
    if reason.fact == "named":
        return wolf < GUILTY
    return wolf > GUILTY if reason.fact == "defended" else wolf < INNOCENT


def reply(mind: Mind, to: Statement, against: int, *, votes: bool) -> list[Claim]:
    """`against` is its suspect, whom it will vote for if it `votes` today."""
    seat, topic = mind.seat, topic_raised(to)
    if topic == MEANING:
        return [Claim(seat, "ask", to.seat, cue="puzzled", to=to.seat)]
    if topic == SELF:
        # It stands by what it has claimed, and gives no more away.
        role = mind.record.claimed.get(seat)
        term = f"role.{role}" if role else SEEN_NOT_WOLF
        return [Claim(seat, "am", term=term, cue=cue_for(to), to=to.seat)]
    said, reason = mind.view.debate.intentions.get(seat), next(charges(mind, against), "")
    if votes and said and said.about != against:
        return [Claim(seat, "vote", against, reason=reason, cue="changed", to=to.seat)]
    answer = Claim(seat, "vote" if votes else "suspect", against, "", reason, "answer", to.seat)
    return [*_recall(mind, to, against), answer]


def cue_for(to: Statement) -> str:
    return "answer" if to.says == "ask" else "retort"


def _recall(mind: Mind, question: Statement, against: int) -> list[Claim]:
    """Asked why, by its last target or before it has named today's, it explains its last vote."""
    debate, seat = mind.view.debate, mind.seat
    past = debate.past_intentions.get(seat)
    if question.term != "query.why" or not past or past.about == against:
        return []
    if debate.conduct.votes.get(seat, past.about) != past.about:
        return []
    if seat in debate.intentions and past.about != question.seat:
        return []
    # What it said then may have been overtaken, as when the silent have spoken since.
    true = [reason.term for reason in debate.conduct.reasons("suspect", past.about)]
    reason = past.reason if past.reason in true else ""
    return [Claim(seat, "suspect", past.about, "", reason, "recall", question.seat)]


def question(mind: Mind) -> list[Claim]:
    """To a person whom nobody has asked today: to explain a broken word, or to take a stand."""
    debate, record = mind.view.debate, mind.record
    asked = {said.about for said in debate.today if said.says == "ask"}.union(mind.view.away)
    people = [seat for seat in record.living if seat in mind.view.humans and seat not in asked]
    people.sort(key=mind.view.dice("question").__getitem__)
    for person in people:
        for reason in debate.conduct.reasons("suspect", person):
            if reason.fact in _BROKEN_WORD and (person, reason.term) not in debate.held_to:
                return [Claim(mind.seat, "ask", person, "query.why", reason.term)]
    for person in people:
        if debate.votes_against[person] > 1 and person not in record.claimed:
            return [Claim(mind.seat, "ask", person, "query.role")]
        if person not in debate.intentions:
            suspects = any(s.seat == person and s.says == "suspect" for s in debate.today)
            return [Claim(mind.seat, "ask", person, "query.vote" if suspects else "query.suspect")]
    return []


def vouch(mind: Mind) -> list[Claim]:
    """For one who is under fire, and whom the public record speaks for."""
    debate, wolf = mind.view.debate, common_beliefs(mind.record).wolf
    own = debate.intentions.get(mind.seat)
    if own is None:
        return []
    left_out = {mind.seat, own.about, *(s.about for s in debate.today if s.says == "trust")}
    for seat in (said.about for said in debate.intentions.values()):
        if seat in left_out or seat not in mind.record.living or wolf[seat] > wolf[own.about] / 2:
            continue
        for reason in debate.conduct.reasons("trust", seat):
            if reason.fact in FOR and (reason.fact == "caught" or wolf[reason.seat] < GUILTY):
                return [Claim(mind.seat, "trust", seat, reason=reason.term)]
    return []
