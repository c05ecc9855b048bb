"""Bringing the decoded JSON of an older table up to the present version."""

from typing import Any

Json = dict[str, Any]


def _take(old: Json, *names: str, **renamed: str) -> Json:
    """Moves fields out of `old`. One that was left at its default stays so."""
    fields = {name: name for name in names} | renamed
    return {new: old.pop(name) for new, name in fields.items() if name in old}


def from_v1(table: Json) -> Json:
    """Version 1 was one flat record, with the chat's fields among the session's."""
    window = _take(table, "opened", "length", "extended", "counted", "scheduled", "fairness")
    table["window"] = window | _take(table, number="windows")
    slots = {"status": table.pop("status_in", 0), "ping": table.get("pinged_at")}
    chat = {
        "place": _take(table, "thread_id", "can_delete"),
        "post": _take(table, slot="post"),
        "passing": {"slots": [slot for slot, shown in slots.items() if shown]},
        "host_posts": _take(table, offers="offers_posted", extension="extension_posted"),
        "tags": _take(table, by_user="tags"),
    }
    table["parts"] = {
        "seating": _take(table, "touched_in_round", "host_missed", saw_secrets="initiated"),
        "undo": _take(table, "undo_until"),
        "graveyard": _take(table, held="held_lines"),
        "guesses": _take(table, by_user="guesses"),
        "album": _take(table, id="album"),
    }
    table["window_parts"] = {
        "requests": _take(table, asking="petitions"),
        "ping": _take(table, at="pinged_at"),
    }
    seats = {str(n): _seat_from_v1(p) for n, p in enumerate(table.get("players", ()), 1)}
    return {"table": table, "chat": {"parts": chat, "seats": seats}}


def _seat_from_v1(player: Json) -> Json:
    """Rewrites the player, and returns what the chat remembers of the seat."""
    # Each of these strings opened with a word that said what it was.
    topics = [topic.split() for topic in player.pop("told", ())]

    def told(kind: str) -> list[list[str]]:
        return [words for first, *words in topics if first == kind and words]

    day = max((int(words[0]) for words in told("claim")), default=0)
    made = [
        [says, int(about), "".join(term)]
        for n, says, about, *term in told("claim")
        if int(n) == day
    ]
    player |= _take(player, ticks="drafts")
    player["parts"] = {
        "attendance": _take(
            player, "active_in_phase", "advertised", "kicked", absences="missed_in_public"
        ),
        "activity": _take(player, "acted_at"),
        "rest": _take(player, "away", "wakes_at", "slept_through", "offered_plan_for"),
        "statements": {"round": day, "made": made},
    }
    if player["user_id"] is None:
        player["window_parts"] = {"thinking": _take(player, until="due")}
    else:
        player["window_parts"] = {"reminder": _take(player, "due", sent="reminded")}
    return {
        "parts": {
            "prompt": _take(player, "preface", "unveiled", phase="prompted"),
            "dossier": _take(player, phase="dossier_in"),
            "relaying": _take(player, latest="relayed"),
            "passing": {"slots": ["lead"] if told("leads") else []},
            "invitation": {"round": max((int(n) for n, *_ in told("offers")), default=0)},
            "hints": {"of_death": ["graveyard"] in topics},
            "hushed": {"reasons": [why for why, *_ in told("hush")]},
        }
    }
