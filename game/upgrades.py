"""Bringing the decoded JSON of an older snapshot up to the next version."""

from typing import Any

Saved = dict[str, Any]

_COUNTED_FOR = {
    "witch": ("cure_spent", "poison_spent", "cure_gained", "poison_gained", "brewed"),
    "elder": ("elder_bitten",),
}


def from_v1(game: Saved) -> Saved:
    """Version 1 kept the state of powers, and the curse, for the whole game and not by seat."""
    memory, seats = game["memory"], game["seats"]
    counts, links = memory.get("counts", {}), memory.setdefault("links", {})
    for role, names in _COUNTED_FOR.items():
        owners = [n for held in ("role", "first_role") for n in seats if seats[n][held] == role]
        for name in counts.keys() & names:
            links[name] = {next(iter(owners), "0"): counts.pop(name)}
    if counts.pop("cursed", 0):
        cursed = [int(n) for n in seats if seats[n]["role"] not in ("werewolf", "piper")]
        memory.setdefault("marks", {})["cursed"] = cursed
    for pack in game["tonight"].get("packs", ()):
        pack["named"] = pack.get("victim")
    for question in game["phase"]["questions"] if game["phase"] else ():
        question["offer"] = question["verb"] == "confess"
    return game | {"edition": 1}


def from_v2(game: Saved) -> Saved:
    """Version 2 kept standing orders apart from plans, and more marks on when plans expire."""
    for seat in game["seats"].values():
        seat["plan"] = seat.get("plan", {}) | seat.pop("orders", {})
    for mark in ("night_planned", "plan_left_over"):
        game["memory"].get("marks", {}).pop(mark, None)
    for question in game["phase"]["questions"] if game["phase"] else ():
        # A plan could stand in without having answered.
        if question.get("answer") is None:
            question.pop("planned", None)
    return game
