"""The reasons that a statement may give: facts of the public record about the seat it names."""

from collections.abc import Iterator, Sequence

from game.mechanics.statements import (
    REASONED,
    SEEN_NOT_WOLF,
    SEEN_WOLF,
    Reason,
    Statement,
    public_record,
    standing,
    stated_in,
)
from game.model.notices import Notice

_BY_WEIGHT = ("named", "cleared", "claimed", "voted", "abstained", "silent", "accused", "defended")
# These speak only against a seat, or only for it.
_AGAINST, _FOR = ("abstained", "named", "silent"), ("cleared",)
_STANCES = {"suspect": "accused", "vote": "accused", "trust": "defended"}
_SIGHTS = {SEEN_WOLF: "named", "role.werewolf": "named", SEEN_NOT_WOLF: "cleared"}


def reasons(notices: Sequence[Notice], says: str, about: int) -> list[Reason]:
    """Those that are true and fit this kind of statement: the weightiest, and latest, first.

    Reads public notices only, whatever it is given.
    """
    if says not in REASONED:
        return []
    public = standing([notice for notice in notices if notice.public])
    facts = [fact for notice in public for fact in _facts(notice, about)]
    if not any(each.seat == about and each.says != "ask" for each in public_record(public)):
        facts.append(Reason("silent"))
    unfit = _AGAINST if says == "trust" else _FOR
    fitting = (reason for reason in dict.fromkeys(reversed(facts)) if reason.fact not in unfit)
    return sorted(fitting, key=lambda reason: _BY_WEIGHT.index(reason.fact))


def _facts(notice: Notice, about: int) -> Iterator[Reason]:
    for vote in notice.votes if notice.kind == "tally" else ():
        if vote.voter == about:
            yield Reason("voted", vote.target) if vote.target else Reason("abstained")
    yield from filter(None, (_fact(statement, about) for statement in stated_in(notice)))


def _fact(said: Statement, about: int) -> Reason | None:
    if said.seat == about and said.says == "am":
        return Reason("claimed", role=said.term)
    if said.seat == about and said.says in _STANCES:
        return Reason(_STANCES[said.says], said.about)
    if said.about == about and said.says == "saw" and said.term in _SIGHTS:
        return Reason(_SIGHTS[said.term], said.seat)
    return None
