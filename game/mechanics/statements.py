"""Statements: what players say to the table as data, so that it reads the same in any language.

The game checks who may speak, never whether they speak the truth.
"""

from collections.abc import Iterable, Iterator
from typing import Literal

import msgspec

from game.kernel.rule import RULES, Role
from game.model.inputs import Claim
from game.model.notices import Notice
from game.model.questions import RefusedError
from game.model.state import Game

Kind = Literal["suspect", "trust", "am", "saw", "vote"]

KINDS: tuple[Kind, ...] = ("suspect", "trust", "am", "saw", "vote")
SEEN_WOLF, SEEN_NOT_WOLF = "seen.wolf", "seen.not_wolf"

# These say two things at once: "I am the Seer", and what was seen.
_SEERS_REPORTS = {"claim.seen_wolf": SEEN_WOLF, "claim.seen_good": SEEN_NOT_WOLF}
_SEER = "role.seer"
_BY_NOTICE = {f"claim.{kind}": kind for kind in KINDS}


class Statement(msgspec.Struct, frozen=True):
    round: int
    seat: int
    says: Kind
    # 0 for "am".
    about: int = 0
    # For "am" a role's term; for "saw" that, SEEN_WOLF or SEEN_NOT_WOLF.
    term: str = ""


def announce(game: Game, claim: Claim) -> None:
    """Tell the table what a player who has the word says."""
    if not (_names_a_fit_seat(game, claim) and _has_a_fit_term(claim)):
        raise RefusedError("not_an_option")
    whom, terms = filter(None, [claim.about]), filter(None, [claim.term])
    game.announce(f"claim.{claim.says}", [claim.seat], whom, terms)


def _names_a_fit_seat(game: Game, claim: Claim) -> bool:
    if claim.says == "am":
        return not claim.about
    among = game.living if claim.says == "vote" else game.seats
    return claim.about in among and claim.about != claim.seat


def _has_a_fit_term(claim: Claim) -> bool:
    if claim.says not in ("am", "saw"):
        return not claim.term
    family, _, name = claim.term.partition(".")
    is_role = family == "role" and isinstance(RULES.get(name), Role)
    return is_role or (claim.says == "saw" and claim.term in (SEEN_WOLF, SEEN_NOT_WOLF))


def stated_in(notice: Notice) -> Iterator[Statement]:
    if seen := _SEERS_REPORTS.get(notice.kind):
        yield Statement(notice.round, notice.who[0], "am", term=_SEER)
        yield Statement(notice.round, notice.who[0], "saw", notice.whom[0], seen)
    elif kind := _BY_NOTICE.get(notice.kind):
        about, term = next(iter(notice.whom), 0), next(iter(notice.terms), "")
        yield Statement(notice.round, notice.who[0], kind, about, term)


def public_record(notices: Iterable[Notice]) -> list[Statement]:
    """Every statement so far, oldest first. A role stands once until its claimant changes it."""
    record = []
    roles: dict[int, str] = {}
    for notice in notices:
        for statement in stated_in(notice):
            if statement.says == "am":
                if roles.get(statement.seat) == statement.term:
                    continue
                roles[statement.seat] = statement.term
            record.append(statement)
    return record
