"""Every ballot and election so far, as the table saw them."""

from collections.abc import Iterable

import msgspec

from game.model.notices import Notice


class VoteHistory(msgspec.Struct, frozen=True):
    # The counts, oldest first. Under `ballot=secret` they have totals and no votes.
    counts: list[Notice]
    # For each seat that is dead now: the round, and whether it died by night.
    deaths: dict[int, tuple[int, bool]]


def vote_history(notices: Iterable[Notice]) -> VoteHistory:
    """Reads public notices only, whatever it is given."""
    history = VoteHistory([], {})
    for notice in notices:
        if not notice.public:
            continue
        if notice.kind in ("tally", "election") or notice.totals or notice.votes:
            history.counts.append(notice)
        elif notice.kind.partition(".")[0] == "died":
            history.deaths.update(dict.fromkeys(notice.who, (notice.round, notice.kind == "died")))
        elif notice.kind == "revived":
            history.deaths.pop(notice.who[0], None)
    return history
