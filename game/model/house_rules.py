"""The choices that a group makes before a game. They are fixed once it starts."""

from typing import Literal, get_args, get_origin, get_type_hints

import msgspec

Reach = Literal["off", "card", "always"]

MAX_DARK_MOONS = 2


class HouseRules(msgspec.Struct, frozen=True, kw_only=True):
    events: Literal["on", "off"] = "on"
    vouching: Reach = "off"
    lure: Reach = "off"
    harvest: Reach = "off"
    sheriff: Literal["day1", "dusk", "off", "campaign"] = "day1"
    badge: Literal["passes", "may_tear"] = "passes"
    speech: Literal["free", "turns"] = "free"
    sheriff_votes: Literal["2", "1.5"] = "2"
    tie: Literal["runoff", "nobody", "pk"] = "runoff"
    ballot: Literal["sealed", "open", "secret"] = "sealed"
    reveal: Literal["on", "off"] = "on"
    last_words: Literal["none", "first", "daytime"] = "none"
    win: Literal["parity", "all", "side"] = "parity"
    seer_sees: Literal["role", "camp"] = "role"
    potions: Literal["both", "one_a_night", "by_size"] = "both"
    self_cure: Literal["always", "first_night", "never", "by_size"] = "always"
    witch_told: Literal["always", "with_cure"] = "always"
    guard_and_cure: Literal["lives", "dies"] = "lives"
    hunter_grief: Literal["shoots", "silent"] = "shoots"
    self_bite: Literal["off", "on"] = "off"
    confess: Literal["off", "on"] = "off"
    cupid_side: Literal["village", "lovers"] = "village"
    pact_price: Literal["win", "lose"] = "win"
    knife_first: Literal["off", "on"] = "off"
    idiot: Literal["once", "always"] = "once"
    campaign_confess: Literal["off", "one", "two"] = "off"
    raven_votes: Literal["2", "1"] = "2"
    first_victim: Literal["computer", "anyone"] = "computer"
    left_out: tuple[str, ...] = ()
    dark_moons: tuple[str, ...] = ()

    def with_values(self, **values: object) -> "HouseRules":
        """A copy with some rules changed. Raises ValueError for an unknown rule or value."""
        if unknown := values.keys() - set(self.__struct_fields__):
            raise ValueError(f"unknown house rule: {', '.join(sorted(unknown))}")
        return msgspec.convert(msgspec.structs.asdict(self) | values, HouseRules)

    def value(self, rule: str) -> str:
        return str(getattr(self, rule))

    def changed(self) -> list[str]:
        """The rules in CHOICES that differ from the default."""
        return [rule for rule in CHOICES if self.value(rule) != PRESETS["classic"].value(rule)]


CHOICES: dict[str, tuple[str, ...]] = {
    rule: get_args(hint)
    for rule, hint in get_type_hints(HouseRules).items()
    if get_origin(hint) is Literal
}

PRESETS = {
    "classic": HouseRules(),
    "langrensha": HouseRules(
        events="off",
        sheriff="campaign",
        badge="may_tear",
        speech="turns",
        sheriff_votes="1.5",
        tie="pk",
        reveal="off",
        last_words="daytime",
        win="side",
        seer_sees="camp",
        potions="one_a_night",
        self_cure="by_size",
        witch_told="with_cure",
        guard_and_cure="dies",
        hunter_grief="silent",
        self_bite="on",
        confess="on",
        cupid_side="lovers",
        knife_first="on",
        idiot="always",
        campaign_confess="two",
        raven_votes="1",
    ),
}
