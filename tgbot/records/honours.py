"""A few titles for one game, each computed from its record."""

from collections import Counter
from collections.abc import Collection

from tgbot.records.chronicle import Chronicle

# A title that more players than this would share is no distinction.
_MAX_SHARING = 3


def _best(scores: Counter[int]) -> list[int]:
    top = max(scores.values(), default=0)
    return sorted(seat for seat, score in scores.items() if score == top) if top > 0 else []


def _best_hidden(chronicle: Chronicle) -> list[int]:
    """The least blame for each day in the village, and among equals the most days."""
    blame = chronicle.blame()
    ranks = {
        wolf: (blame[wolf] / days, -days)
        for wolf, days in chronicle.days_hidden().items()
        if wolf not in chronicle.substitutes
    }
    return sorted(wolf for wolf, rank in ranks.items() if rank == min(ranks.values()))


def _among(scores: Counter[int], seats: set[int]) -> Counter[int]:
    return Counter({seat: score for seat, score in scores.items() if seat in seats})


def best_player(chronicle: Chronicle, people: Collection[int]) -> int | None:
    """By points for what they did, then by the least blame, then by the lowest seat."""
    blind, blame = set(chronicle.game.seats) - chronicle.in_the_know, chronicle.blame()
    worth = (
        (2, _among(chronicle.votes_against_wolves(), blind)),
        (2, _among(chronicle.votes_that_hanged_innocents(), chronicle.in_the_know)),
        (3, chronicle.wolves_seen() + chronicle.against_wolves("poisoned", "shot")),
        (3, chronicle.saviours("cured", "guarded")),
        (3, Counter(chronicle.winners)),
        (1, Counter(chronicle.survivors)),
    )

    def rank(seat: int) -> tuple[int, int, int]:
        return -sum(points * deeds[seat] for points, deeds in worth), blame[seat], seat

    return min(people, key=rank, default=None)


def honours(chronicle: Chronicle) -> dict[str, list[int]]:
    guessers = set(chronicle.game.seats) - chronicle.in_the_know
    wronged = chronicle.innocents - chronicle.substitutes
    titles = {
        "sharpest": _best(_among(chronicle.against_wolves("suspected"), guessers)),
        "best_voter": _best(_among(chronicle.votes_against_wolves(), guessers)),
        "best_hidden": _best_hidden(chronicle) if len(chronicle.wolves) > 1 else [],
        "guardian": _best(chronicle.saviours("cured", "guarded")),
        "most_wronged": _best(_among(chronicle.blame(), wronged)),
    }
    return {title: seats for title, seats in titles.items() if 0 < len(seats) <= _MAX_SHARING}
