"""Questions about a finished game. A deed counts only for the player who did it."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from game.model.notices import Notice
from game.model.state import VILLAGE, Game, Outcome
from game.rules.rulebook import ROLES
from game.views.knowledge import works_for

_VERDICTS = ("tally", "friendships", "last_standing")
# The deeds that single a wolf out, by whom they name or by who suffers them.
_ATTACKS = ("poisoned", "shot", "denounced")
_UNMASKINGS = ("verdict", "died.confession", "died.duel")
_STOPPED_BY = {"guard_held": "guarded", "cure_held": "cured"}


def _shows_wolf(term: str) -> bool:
    family, _, name = term.partition(".")
    return ROLES[name].wolf if family == "role" else term == "seen.wolf"


def _sees_a_wolf(notice: Notice) -> bool:
    return notice.kind in ("saw", "saw_three") and any(map(_shows_wolf, notice.terms))


def _is_against_a_wolf(deed: Notice, wolves: frozenset[int]) -> bool:
    return bool(deed.who) and deed.who[0] not in wolves and deed.whom[0] in wolves


class Chronicle:
    def __init__(self, game: Game, outcome: Outcome, notices: list[Notice]) -> None:
        self.game = game
        self.outcome = outcome
        self.notices = notices
        self.substitutes = {n.who[0] for n in notices if n.kind == "substituted"}
        # Each notice less what a seat's earlier players did, with the wolves of its moment.
        self._deeds = list(zip(_without_predecessors(notices), _wolves(notices), strict=True))
        self._moments = list(zip(notices, _wolves(notices), strict=True))

    def of(self, *kinds: str) -> list[Notice]:
        return [notice for notice, _ in self._deeds if notice.kind in kinds and notice.who]

    def actors(self, *kinds: str) -> set[int]:
        return {seat for notice in self.of(*kinds) for seat in notice.who}

    def against_wolves(self, *kinds: str) -> Counter[int]:
        """How often each seat, being no wolf by then, did one of these things to one who was."""
        return Counter(
            notice.who[0]
            for notice, wolves in self._deeds
            if notice.kind in kinds and _is_against_a_wolf(notice, wolves)
        )

    def wolves_seen(self) -> Counter[int]:
        return Counter(
            look.who[0]
            for look, wolves in self._deeds
            if _sees_a_wolf(look) and look.who and look.who[0] not in wolves
        )

    def votes_against_wolves(self) -> Counter[int]:
        return Counter(
            vote.voter
            for notice, wolves in self._deeds
            if notice.kind == "tally"
            for vote in notice.votes
            if vote.target in wolves
        )

    def votes_cast(self) -> Counter[int]:
        return Counter(
            vote.voter
            for notice, _ in self._deeds
            if notice.kind == "tally"
            for vote in notice.votes
            if vote.target
        )

    def votes_that_hanged_innocents(self) -> Counter[int]:
        hanged = {(n.round, seat) for n in self.notices if n.kind == "verdict" for seat in n.who}
        return Counter(
            vote.voter
            for notice, wolves in self._deeds
            if notice.kind == "tally"
            for vote in notice.votes
            if (notice.round, vote.target) in hanged and vote.target not in wolves
        )

    def blame(self) -> Counter[int]:
        """The votes and suspicions that fell on each seat."""
        votes = (vote for n in self.notices if n.kind == "tally" for vote in n.votes)
        blamed = Counter(vote.target for vote in votes if vote.target)
        blamed.update(n.whom[0] for n in self.notices if n.kind == "suspected")
        return blamed

    def days_hidden(self) -> Counter[int]:
        """For each wolf whom the village never found, the days' verdicts that they sat through."""
        days: set[tuple[int, int]] = set()
        dead: set[int] = set()
        for notice, wolves in self._moments:
            if notice.kind in _VERDICTS:
                days |= {(wolf, notice.round) for wolf in wolves - dead}
            elif notice.kind == "cause":
                dead |= set(notice.who)
        hidden = self.wolves - self._found()
        return Counter(wolf for wolf, _ in days if wolf in hidden)

    def _found(self) -> set[int]:
        found = {seat for n in self.notices if n.kind in _UNMASKINGS for seat in n.who}
        for notice, wolves in self._moments:
            singles_out = notice.kind in _ATTACKS or _sees_a_wolf(notice)
            if singles_out and _is_against_a_wolf(notice, wolves):
                found.add(notice.whom[0])
        return found

    def handed_over_dead(self) -> set[int]:
        """The seats whose last holder got them after their death, and so never played."""
        dead: set[int] = set()
        idle: set[int] = set()
        for notice in self.notices:
            if notice.kind == "cause":
                dead |= set(notice.who)
            elif notice.kind == "revived":
                dead -= set(notice.who)
            elif notice.kind == "substituted":
                idle |= dead & set(notice.who)
        return idle & dead

    @property
    def winners(self) -> set[int]:
        return set(self.outcome.winners)

    @property
    def survivors(self) -> set[int]:
        return set(self.game.living)

    @property
    def wolves(self) -> set[int]:
        return {seat for seat in self.game.seats if self.game.is_wolf(seat)}

    @property
    def in_the_know(self) -> set[int]:
        """Those who were shown the pack, so that picking out a wolf took no skill."""
        return self.wolves | {seat for seat in self.game.seats if works_for(self.game, seat)}

    @property
    def innocents(self) -> set[int]:
        """Those who played for the village, and whom it was wrong to turn on."""
        village = {seat for seat in self.game.seats if self.game.camp(seat) == VILLAGE}
        return village - self.in_the_know - set(self.game.memory.marked("ascended"))

    def won_as(self, side: str) -> set[int]:
        return self.winners if self.outcome.side == side else set()

    def saviours(self, *kinds: str) -> Counter[int]:
        """Who stopped a bite by one of these deeds, on somebody who then lived to see the day."""
        stopped = {
            (_STOPPED_BY[n.kind], n.round, n.whom) for n in self.notices if n.kind in _STOPPED_BY
        }
        died = {(n.round, n.who) for n in self.notices if n.kind == "died"}
        return Counter(
            deed.who[0]
            for deed in self.of(*kinds)
            if (deed.kind, deed.round, deed.whom) in stopped and (deed.round, deed.whom) not in died
        )


def _without_predecessors(notices: list[Notice]) -> list[Notice]:
    replaced: set[int] = set()
    kept: list[Notice] = []
    for notice in reversed(notices):
        who = tuple(seat for seat in notice.who if seat not in replaced)
        votes = tuple(vote for vote in notice.votes if vote.voter not in replaced)
        kept.append(replace(notice, who=who, votes=votes) if replaced else notice)
        if notice.kind == "substituted":
            replaced |= set(notice.who)
    return kept[::-1]


def _wolves(notices: list[Notice]) -> Iterator[frozenset[int]]:
    wolves: frozenset[int] = frozenset()
    for notice in notices:
        if notice.kind in ("role", "became") and not _shows_wolf(notice.terms[0]):
            wolves -= set(notice.who)
        elif notice.kind in ("role", "became", "turned", "pack"):
            wolves |= set(notice.who)
        yield wolves
