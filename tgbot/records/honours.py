"""A few titles for one game, each computed from its record."""

from collections import Counter

from tgbot.records.chronicle import Chronicle

# A title that more players than this would share is no distinction.
_MAX_SHARING = 3


def _best(scores: Counter[int]) -> list[int]:
    top = max(scores.values(), default=0)
    return sorted(seat for seat, score in scores.items() if score == top) if top > 0 else []


def honours(chronicle: Chronicle) -> dict[str, list[int]]:
    wolves = chronicle.wolves
    hunches = chronicle.against_wolves("suspected")
    good_votes = Counter(v.voter for v in chronicle.votes() if v.target in wolves)
    blamed = Counter(vote.target for vote in chronicle.votes() if vote.target)
    blamed.update(notice.whom[0] for notice in chronicle.of("suspected"))
    unnoticed = Counter({wolf: blamed.total() + 1 - blamed[wolf] for wolf in wolves})

    def without_wolves(scores: Counter[int]) -> Counter[int]:
        return Counter({seat: score for seat, score in scores.items() if seat not in wolves})

    titles = {
        "sharpest": _best(without_wolves(hunches)),
        "best_voter": _best(without_wolves(good_votes)),
        "best_hidden": _best(unnoticed) if len(wolves) > 1 else [],
        "guardian": _best(chronicle.saviours()),
        "most_wronged": _best(without_wolves(blamed)),
    }
    return {title: seats for title, seats in titles.items() if 0 < len(seats) <= _MAX_SHARING}
