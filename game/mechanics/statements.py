"""Statements: what players say to the table as data, so that it reads the same in any language.

A statement is made on purpose, or heard in a line of talk. What was heard is only a reading, and
its speaker can strike it. The game checks who may speak, never whether they speak the truth.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

import msgspec

from game.kernel.rule import RULES, Role
from game.model.inputs import Claim
from game.model.notices import EVERYONE, Notice
from game.model.questions import RefusedError
from game.model.state import Game

Kind = Literal["suspect", "trust", "am", "saw", "vote", "ask"]
KINDS: tuple[Kind, ...] = ("suspect", "trust", "am", "saw", "vote")
SEEN_WOLF, SEEN_NOT_WOLF = "seen.wolf", "seen.not_wolf"
# What a seat can be asked: what it is, whom it suspects, whom it will vote for, and why.
QUERIES = ("query.role", "query.suspect", "query.vote", "query.why")
# These can give a reason.
REASONED: tuple[Kind, ...] = ("suspect", "trust", "vote")
# What prompts a statement: a question, an accusation, or words that were not understood...
REPLIES = ("answer", "retort", "puzzled")
# ...or a question about an earlier vote, a change of mind, or another's case. A brief one only
# makes a vote known, and may share its line with others.
CUES = (*REPLIES, "recall", "changed", "agree", "brief")
STRUCK = "unsaid"

# These say two things at once: "I am the Seer", and what was seen.
_SEERS_REPORTS = {"claim.seen_wolf": SEEN_WOLF, "claim.seen_good": SEEN_NOT_WOLF}
_SEER = "role.seer"
_BY_NOTICE: dict[str, Kind] = {f"claim.{kind}": kind for kind in KINDS} | {"claim.ask": "ask"}
_REASON, _CUE = "reason.", "cue."


class Said(NamedTuple):
    """The content of a statement."""

    says: Kind
    # 0 for "am".
    about: int = 0
    # For "am" a role's term or SEEN_NOT_WOLF; for "saw" those or SEEN_WOLF.
    # For "ask" one of QUERIES, or nothing for any other question.
    term: str = ""


class Reason(NamedTuple):
    """A fact of the public record about the seat that a statement is about."""

    fact: str
    # The other seat in it, or the role that was claimed.
    seat: int = 0
    role: str = ""

    @property
    def term(self) -> str:
        """As a statement carries it: "reason.voted.3", "reason.claimed.seer", "reason.silent"."""
        detail = self.seat or self.role.removeprefix("role.")
        return f"{_REASON}{self.fact}.{detail}" if detail else _REASON + self.fact

    @classmethod
    def read(cls, term: str) -> "Reason":
        fact, _, detail = term.removeprefix(_REASON).partition(".")
        if detail.isdecimal():
            return cls(fact, int(detail))
        # A claim to be no wolf is no role, and keeps its own family.
        return cls(fact, role=detail if "." in detail else detail and f"role.{detail}")


class Statement(msgspec.Struct, frozen=True):
    round: int
    seat: int
    says: Kind
    about: int = 0
    term: str = ""
    reason: str = ""
    # The line of talk that it was heard in, or 0 if it was made on purpose.
    line: int = 0
    cue: str = ""
    to: int = 0

    @property
    def said(self) -> Said:
        return Said(self.says, self.about, self.term)


def announce(game: Game, claim: Claim) -> None:
    """Tell the table what a player says on purpose."""
    if not is_whole(game, claim):
        raise RefusedError("not_an_option")
    game.news.append(notice_of(game, claim))


def notice_of(game: Game, claim: Claim) -> Notice:
    cue = claim.cue and f"{_CUE}{claim.cue}.{claim.to}"
    terms = claim.term, claim.reason, cue
    return _notice(f"claim.{claim.says}", game, claim.seat, 0, claim.about, *terms)


def heard(game: Game, seat: int, line: int, all_said: Iterable[Said]) -> list[Notice]:
    """The notices for what a line of talk says. What does not fit this table is left out."""
    return [
        _notice(f"claim.{said.says}", game, seat, line, said.about, said.term)
        for said in all_said
        if is_whole(game, Claim(seat, *said))
    ]


def struck(game: Game, seat: int, line: int, said: Said | None = None) -> Notice:
    """Takes back one statement that was heard in a line or, with none, all of them."""
    if said is None:
        return _notice(STRUCK, game, seat, line, 0)
    return _notice(STRUCK, game, seat, line, said.about, said.says, said.term)


def _notice(kind: str, game: Game, seat: int, line: int, about: int, *terms: str) -> Notice:
    whom, given = (about,) if about else (), tuple(filter(None, terms))
    return Notice(kind, EVERYONE, game.round, (seat,), whom, given, line=line)


def standing(notices: Sequence[Notice]) -> list[Notice]:
    """Less what has been struck since."""
    kept, strikes = [], set()
    for notice in reversed(notices):
        of_line = notice.who, notice.line
        if notice.kind == STRUCK:
            strikes.add((*of_line, *notice.whom, *notice.terms))
            continue
        itself = (*of_line, *notice.whom, notice.kind.removeprefix("claim."), *notice.terms)
        if not notice.line or strikes.isdisjoint((of_line, itself)):
            kept.append(notice)
    return kept[::-1]


def is_whole(game: Game, claim: Claim) -> bool:
    if claim.reason and not (claim.says in (*REASONED, "ask") and claim.reason.startswith(_REASON)):
        return False
    if (claim.cue and claim.cue not in CUES) or (claim.to and claim.to not in game.seats):
        return False
    return _names_a_fit_seat(game, claim) and _has_a_fit_term(claim)


def _names_a_fit_seat(game: Game, claim: Claim) -> bool:
    if claim.says == "am":
        return not claim.about
    among = game.living if claim.says in ("vote", "ask") else game.seats
    return claim.about in among and claim.about != claim.seat


def _has_a_fit_term(claim: Claim) -> bool:
    if claim.says == "ask":
        return claim.term in ("", *QUERIES)
    if claim.says not in ("am", "saw"):
        return not claim.term
    family, _, name = claim.term.partition(".")
    is_role = family == "role" and isinstance(RULES.get(name), Role)
    return is_role or claim.term == SEEN_NOT_WOLF or (claim.says, claim.term) == ("saw", SEEN_WOLF)


def stated_in(notice: Notice) -> Iterator[Statement]:
    seen, kind = _SEERS_REPORTS.get(notice.kind), _BY_NOTICE.get(notice.kind)
    if not (seen or kind):
        return
    term = reason = cue = to = ""
    for each in notice.terms:
        if each.startswith(_CUE):
            _, cue, to = each.split(".")
        elif each.startswith(_REASON):
            reason = each
        else:
            term = each
    day, seat, about = notice.round, notice.who[0], notice.whom[0] if notice.whom else 0
    if kind:
        yield Statement(day, seat, kind, about, term, reason, notice.line, cue, int(to or 0))
    elif seen:
        yield Statement(day, seat, "am", term=_SEER, cue=cue, to=int(to or 0))
        yield Statement(day, seat, "saw", about, seen)


def public_record(notices: Iterable[Notice]) -> list[Statement]:
    """Every statement so far, oldest first. One repeated within a round counts as the latest."""
    record: dict[tuple[int, int, Said], Statement] = {}
    for statement in (each for notice in notices for each in stated_in(notice)):
        key = statement.round, statement.seat, statement.said
        record.pop(key, None)
        record[key] = statement
    return list(record.values())


def positions(record: Iterable[Statement]) -> list[Statement]:
    """Where each seat stands: its latest word on its role, on each other seat and on the vote."""
    latest: dict[tuple[int, str, int], Statement] = {}
    for statement in record:
        topic = "suspect" if statement.says == "trust" else statement.says
        key = statement.seat, topic, 0 if topic == "vote" else statement.about
        # "I'm no wolf" takes back no role.
        if key in latest and statement.said == ("am", 0, SEEN_NOT_WOLF):
            continue
        latest.pop(key, None)
        latest[key] = statement
    return list(latest.values())


def unanswered(record: Iterable[Statement], seat: int) -> list[Statement]:
    """Of each of QUERIES, the latest that was put to this seat, unless it has answered since."""
    asked: dict[str, Statement] = {}
    for each in record:
        if each.says == "ask" and each.about == seat and each.term:
            asked[each.term] = each
        elif each.seat == seat:
            asked.pop("query.role" if each.says == "am" else f"query.{each.says}", None)
            if each.reason:
                asked.pop("query.why", None)
    return list(asked.values())
