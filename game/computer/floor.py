"""Who has cause to speak, and how much a table of computers says in a day."""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import NamedTuple

from msgspec.structs import replace

from game.computer import arguing, speech
from game.computer.debate import SELF, topic_raised
from game.computer.mind import Mind
from game.mechanics.statements import REPLIES, Statement
from game.model.inputs import Claim
from game.model.questions import Purpose, Question
from game.model.verbs import READY

# All the computers together, in a day: suspicions and votes that get a line of their own, those and
# changes of mind, and asides (questions, vouching, denials to each other). The rest share a line.
CASES, CASES_AND_CHANGES, ASIDES = 6, 8, 3
# How many of those cases are suspicions.
OPENINGS = 2
# How often one of them replies to people in a day.
REPLIES_EACH = 5
# Another computer's own charge is denied within this many statements, or let pass.
IN_THE_AIR = 2
# The chance that it has an aside of a given kind to make on a given day.
TALKATIVE = 0.5
HIDES_A_HUNCH = 0.3


class Urgency(IntEnum):
    REPLY = 0
    ROLE = 1
    ARGUMENT = 2
    # After the others have spoken, so that it changes its mind once.
    CHANGE = 3
    BRIEF = 4


class Utterance(NamedTuple):
    urgency: Urgency
    claims: list[Claim]
    # It tells of a role, and the speaker goes on only once the table has taken that in.
    is_news: bool = False


def all_to_say(mind: Mind) -> tuple[list[Claim], bool]:
    """What it says with no pause, and whether that is all. One reply does for like questions."""
    said: list[Claim] = []
    if not (mind.view.may_speak or _ballot(mind)):
        return said, True
    for utterance in utterances(mind):
        if utterance.is_news:
            return utterance.claims, False
        kinds = {claim.says for claim in said}
        said += [claim for claim in utterance.claims if claim.says not in kinds]
    return said, True


def most_pressing(minds: Sequence[Mind]) -> Utterance | None:
    """Among equals the speaker is drawn by lot."""
    ready = [
        (utterance.urgency, mind.view.dice(f"turn/{len(mind.view.debate.today)}"), utterance)
        for mind in minds
        if (utterance := next(utterances(mind), None))
    ]
    return min(ready)[2] if ready else None


def utterances(mind: Mind) -> Iterator[Utterance]:
    """What this seat has cause to say, the most pressing first."""
    view, debate = mind.view, mind.view.debate
    if not view.may_speak or _is_hushed(mind):
        if claims := in_brief(mind):
            yield Utterance(Urgency.BRIEF, claims)
        return
    owed = _owed(mind)
    if claims := speech.claims(mind):
        asker = next((said for said in owed if topic_raised(said) == SELF), None)
        if asker and claims[0].says not in ("saw", "suspect"):
            claims[0] = replace(claims[0], cue=arguing.cue_for(asker), to=asker.seat)
        yield Utterance(Urgency.REPLY if claims[0].cue else Urgency.ROLE, claims, is_news=True)
        return
    for said in owed:
        if others := arguing.candidates(mind, _ballot(mind)):
            against = _cast(mind) or arguing.target(mind, others)
            yield Utterance(Urgency.REPLY, arguing.reply(mind, said, against, votes=_votes(mind)))
    # With no person to tell, second thoughts can wait for the ballot.
    waits = not view.humans and mind.seat in debate.intentions and not _ballot(mind)
    if not waits and (about := _undeclared(mind)):
        yield from _case(mind, about)
    # Asides are for people's ears.
    if view.humans and mind.seat in mind.record.living and (aside := _aside(mind)):
        yield Utterance(Urgency.ARGUMENT, aside)


def _case(mind: Mind, about: int) -> Iterator[Utterance]:
    """The day opens with suspicions, so that the accused can answer before votes are promised."""
    debate, seat = mind.view.debate, mind.seat
    brief = Utterance(Urgency.BRIEF, [Claim(seat, "vote", about, cue="brief")])
    lines = [s for s in debate.today if s.says in ("vote", "suspect") and _is_unprompted(mind, s)]
    if seat in debate.intentions:
        has_room = len(lines) < CASES_AND_CHANGES
        yield Utterance(Urgency.CHANGE, [arguing.declare(mind, about)]) if has_room else brief
        return
    suspicions = {said.seat: said.about for said in lines if said.says == "suspect"}
    is_fresh = all(said.about != about for said in debate.today)
    # After a campaign a Sheriff's suspicion would be taken to name a Seer's next look.
    may_suspect = seat != mind.record.sheriff or mind.view.rules.sheriff != "campaign"
    if len(lines) >= CASES or suspicions.get(seat) == about or _hides_a_hunch(mind, about):
        yield brief
    elif is_fresh and len(suspicions) < OPENINGS and seat not in suspicions and may_suspect:
        reason = next(arguing.charges(mind, about), "")
        yield Utterance(Urgency.ARGUMENT, [Claim(seat, "suspect", about, reason=reason)])
        yield brief
    else:
        yield Utterance(Urgency.ARGUMENT, [arguing.declare(mind, about)])


def _hides_a_hunch(mind: Mind, about: int) -> bool:
    """After a campaign the innocent have reasons, and a wolf who had none would stand out."""
    if not (mind.pack and mind.view.humans and mind.view.rules.sheriff == "campaign"):
        return False
    return mind.view.happens("hunch", HIDES_A_HUNCH) and not any(arguing.charges(mind, about))


def in_brief(mind: Mind) -> list[Claim]:
    """Its vote, unless it has made that known. A ballot with no debate allows this much."""
    view = mind.view
    about = (view.may_speak or (view.has_the_word and _ballot(mind))) and _undeclared(mind)
    return [Claim(mind.seat, "vote", about, cue="brief")] if about else []


def _is_hushed(mind: Mind) -> bool:
    """Whether speaking in its own words would cost a person their vote, under today's card."""
    card, today = mind.record.card_today, mind.view.debate.today
    if card == "good_manners":
        takes_turns = not any(question.verb == READY for question in mind.view.questions)
        return not takes_turns and bool(today) and today[-1].seat == mind.seat
    return card == "not_me_nor_wolf"


def _owed(mind: Mind) -> list[Statement]:
    """What people have put to it and it has yet to answer."""
    debate, humans = mind.view.debate, mind.view.humans
    owed = [s for s in debate.owed.get(mind.seat, ()) if s.seat in humans]
    if not owed:
        return []
    replies = sum(s.seat == mind.seat and s.cue in REPLIES for s in debate.today)
    return [s for s in owed if s.seat in mind.record.living] if replies < REPLIES_EACH else []


def _is_unprompted(mind: Mind, said: Statement) -> bool:
    """Whether a computer spent one of the day's lines on it."""
    humans = mind.view.humans
    answers_a_person = said.to in humans and said.cue != "agree"
    return said.seat not in humans and said.cue != "brief" and not answers_a_person


def _ballot(mind: Mind) -> Question | None:
    for question in mind.view.questions:
        if question.purpose == Purpose.CONDEMN and not question.is_plan:
            return question
    return None


def _cast(mind: Mind) -> int:
    """The vote that it has cast and cannot change, if any."""
    ballot = _ballot(mind)
    return ballot.answer[0] if ballot and ballot.final and ballot.answer else 0


def _votes(mind: Mind) -> bool:
    """Whether a ballot lies ahead in which it has a vote."""
    record = mind.record
    if not record.daylight or record.card_today == "great_distrust":
        return False
    # Talk waits only for those who have a vote.
    voteless = any(q.verb == READY and not q.needed for q in mind.view.questions)
    return mind.seat in record.living and not voteless and not _cast(mind)


def _undeclared(mind: Mind) -> int:
    """Whom it means to vote for, unless it has said so."""
    if not _votes(mind) or not (others := arguing.candidates(mind, _ballot(mind))):
        return 0
    about, said = arguing.target(mind, others), mind.view.debate.intentions.get(mind.seat)
    return 0 if said and said.about == about else about


def _aside(mind: Mind) -> list[Claim]:
    """Each makes one a day at most."""
    view, debate = mind.view, mind.view.debate
    asides = [
        said
        for said in debate.today
        if (said.says in ("ask", "trust") or said.cue == "retort") and _is_unprompted(mind, said)
    ]
    if len(asides) >= ASIDES or any(said.seat == mind.seat for said in asides):
        return []
    fresh = [said for said in debate.today[-IN_THE_AIR:] if not said.cue]
    accusers = [
        s for s in debate.owed.get(mind.seat, ()) if s in fresh and s.seat not in view.humans
    ]
    has_replied = any(said.seat == mind.seat and said.says == "am" for said in debate.today)
    # One is kept for a question.
    if sum(said.says != "ask" for said in asides) < ASIDES - 1:
        if (charge := next((s for s in accusers if s.says != "ask"), None)) and not has_replied:
            return arguing.reply(mind, charge, 0, votes=False)
        if view.happens("vouch", TALKATIVE) and (vouching := arguing.vouch(mind)):
            return vouching
    has_spoken = mind.seat in debate.intentions
    return arguing.question(mind) if has_spoken and view.happens("ask", TALKATIVE) else []
