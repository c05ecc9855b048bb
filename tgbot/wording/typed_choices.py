"""What may follow `/newgame` or `/settings`: a pace, a preset, a board or a rule's value."""

from functools import cache
from typing import Literal, NamedTuple

from game.lineups import BOARDS
from game.model.house_rules import PRESETS
from tgbot.language.catalog import catalog
from tgbot.language.parsing.folding import fold
from tgbot.language.parsing.lineup import without_table_size
from tgbot.language.parsing.words import leading_name
from tgbot.session.core.pace import GROUP_PACES, Pace
from tgbot.session.hosting.draft import Draft
from tgbot.wording.explain import value_key
from tgbot.wording.typed_lineup import spells_out

# Values such as 屠城 or PK say which rule they are of. "Always" or "off" would not.
_SELF_EVIDENT = {
    "win": ("all", "side"),
    "speech": ("free", "turns"),
    "sheriff": ("off", "campaign"),
    "tie": ("pk",),
    "reveal": ("on", "off"),
}

_IDLE_WORDS = ("局", "场", "場", "板", "板子", "规则", "規則", "game", "board", "rules")


class Choice(NamedTuple):
    kind: Literal["pace", "preset", "board", "surprise", "rule"]
    name: str = ""
    value: str = ""

    def apply(self, draft: Draft) -> None:
        match self.kind:
            case "pace":
                draft.pace = Pace(self.name)
            case "preset":
                draft.set_preset(self.name)
            case "board":
                draft.set_board(self.name)
            case "surprise":
                draft.set_surprise()
            case "rule":
                draft.set_rule(self.name, self.value)


def read_choices(text: str) -> tuple[list[Choice], str]:
    """The choices named anywhere in `text`, with single rules last, and the words left over."""
    names, choices, others, rest = _names(), [], [], fold(text)
    while rest:
        choice, after = leading_name(without_table_size(rest), names)
        if choice:
            choices.append(choice)
        else:
            word, _, after = rest.partition(" ")
            others += [word] * (word not in _IDLE_WORDS)
        rest = after
    return sorted(choices, key=lambda choice: choice.kind == "rule"), " ".join(others)


@cache
def _names() -> dict[str, Choice]:
    by_key = {
        **{f"pace.{pace}": Choice("pace", pace) for pace in GROUP_PACES},
        **{f"preset.{name}": Choice("preset", name) for name in PRESETS},
        **{f"board.{name}": Choice("board", name) for name in BOARDS},
        "menu.lineup.surprise": Choice("surprise"),
        **{
            value_key(rule, value): Choice("rule", rule, value)
            for rule, values in _SELF_EVIDENT.items()
            for value in values
        },
    }
    ids = {choice.name: choice for choice in by_key.values() if choice.kind in ("preset", "board")}
    named = {name: by_key[key] for name, key in catalog().aliases(by_key).items()}
    return ids | {
        name: choice
        for name, choice in named.items()
        if choice.kind != "board" or not spells_out(name, BOARDS[choice.name])
    }
