"""Compares what people were told of their presses with the stored game and the announced counts."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import Any, NamedTuple

PLAN = "plan"  # in place of a verb
_COUNTED = ("vote", "runoff", "elect")
_COUNT_LINE = re.compile(r"^#?(\d+)\S* \w+ — [\d.]+ .*\n↳ (.*)$", re.MULTILINE)


class Stored(NamedTuple):
    """An answer in the journal."""

    user_id: int
    phase: int
    verb: str
    picks: tuple[int, ...]


@dataclass
class Choice:
    """One answer, or one rank in a plan. Nobody gives the same one twice."""

    user_id: int
    phase: int
    verb: str
    picks: tuple[int, ...]
    receipt: Any  # has the `toast` that the person saw
    replaces: "Choice | None" = None  # one that was confirmed before this was given
    way: str = "button"

    @property
    def as_stored(self):
        return Stored(self.user_id, self.phase, self.verb, self.picks)

    @property
    def confirmed(self):
        return (self.receipt.toast or "").startswith(("Your choice", "Saved"))

    @property
    def refused(self):
        """A Ready can count despite its warning, and complete ticks despite a late Confirm."""
        may_count = self.verb == "ready" or self.way == "several picks"
        return bool(self.receipt.toast) and not self.confirmed and not may_count


def place_typed(choices, typed):
    """A typed move names no phase, so one that was delayed counts in a later one, or as a plan.

    A vote that a secret forbids counts as an abstention. `typed` are the journal's answers that
    came by message, and nobody types more than one.
    """
    for choice in (c for c in choices if c.way == "typed"):
        for answer in typed:
            is_late_or_plan = not 0 < answer.phase < choice.phase
            if (
                answer.user_id == choice.user_id
                and is_late_or_plan
                and answer.picks in (choice.picks, ())
            ):
                _, choice.phase, choice.verb, choice.picks = answer


def lost(choices, journal):
    """Confirmed, but not in the journal or overridden there by the press that it replaced."""
    place = {answer: number for number, answer in enumerate(journal)}

    def stands(choice):
        replaced = place.get(choice.replaces.as_stored, -1) if choice.replaces else -1
        return place.get(choice.as_stored, -1) > replaced or repeats_a_plan(choice)

    def repeats_a_plan(choice):
        """A first vote for whom a plan has voted already changes nothing, and is not stored.

        A button says so. The app and a typed move just confirm it.
        """
        planned = Stored(choice.user_id, 0, PLAN, choice.picks) in place
        return planned and choice.verb == "vote" and choice.way != "button" and not choice.replaces

    return [choice.as_stored for choice in choices if choice.confirmed and not stands(choice)]


def doubled(choices, journal):
    """Stored more often than pressed. A second go at a press can also show as a refusal."""
    allowed = Counter(choice.as_stored for choice in choices if not choice.refused)
    return list((Counter(journal) - allowed).elements())


def ballots(journal, seats):
    """Each ballot's final votes, as pairs of seats."""
    final = defaultdict(dict)
    for answer in journal:
        if answer.verb in _COUNTED:
            final[answer.phase, answer.verb][seats[answer.user_id]] = answer.picks
    cast = (
        {(seat, picks[0]) for seat, picks in votes.items() if picks} for votes in final.values()
    )
    return [votes for votes in cast if votes]


def miscounted(cast, posts):
    """The ballots that no post announces. The posts come from the snapshot, not the journal."""
    announced = [
        {
            (int(voter), int(target))
            for target, voters in _COUNT_LINE.findall(post)
            for voter in re.findall(r"(\d+)\S? [A-Z]", voters)
        }
        for post in posts
        if not post.startswith("📜")
    ]
    return [votes for votes in cast if not any(votes <= count for count in announced)]
