"""What people type to choose the cards: a list of roles, a board's name, or a keyword."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Literal, NamedTuple

from game.lineups import BOARDS
from game.rules.rulebook import ROLES
from tgbot.language.catalog import catalog
from tgbot.language.parsing import Unreadable
from tgbot.language.parsing.folding import fold_input
from tgbot.language.parsing.lineup import parse_lineup, without_table_size
from tgbot.session.hosting.draft import Draft

_BOARD_SUFFIX = re.compile(r"(?:[局场場]|板子?|board)$")


class TypedLineup(NamedTuple):
    kind: Literal["roles", "board", "default", "surprise"]
    counts: dict[str, int]
    """The cards named, or the board's. Villagers fill the seats that are left."""
    board: str = ""
    any_size: bool = False
    """The board's name only lists its roles, as 预女猎白 does, and so fits any table."""

    def apply(self, draft: Draft) -> None:
        match self.kind:
            case "default":
                draft.set_default_lineup()
            case "surprise":
                draft.set_surprise()
            case "board":
                draft.set_board(self.board, any_size=self.any_size)
            case "roles":
                draft.set_lineup(self.counts)


def read_lineup(text: str) -> TypedLineup:
    """Reads any of the bot's languages. Raises Unreadable; whether it is playable is not judged."""
    named = _named_lineup(text)
    if named is None or spells_out(text, named.counts):
        return _listed_lineup(text)
    with suppress(Unreadable):
        specials = {role for role in named.counts if ROLES[role].copies}
        if _listed_lineup(text).counts.keys() == specials:
            return named._replace(any_size=True)
    return named


def spells_out(text: str, cards: Mapping[str, int]) -> bool:
    """`3 wolves, seer, witch, hunter` asks for those cards, though a board goes by that name."""
    try:
        return _listed_lineup(text).counts == cards
    except Unreadable:
        return False


def _listed_lineup(text: str) -> TypedLineup:
    names = {name: key.removeprefix("role.") for name, key in _names("role", ROLES).items()}
    plentiful = [role.id for role in ROLES.values() if role.copies != 1]
    counts = parse_lineup(text, names, repeatable=plentiful)
    # "Sisters" means both of them.
    whole = {role: (ROLES[role].copies or 1) if n == 1 else n for role, n in counts.items()}
    return TypedLineup("roles", whole)


def _named_lineup(text: str) -> TypedLineup | None:
    """The line-up that the whole of `text` is a name for."""
    names = _names("board", BOARDS) | _names("menu.lineup", ("default", "surprise"))
    keys = {_squeezed(name): key for name, key in names.items()}
    folded = fold_input(text)
    for spelling in (_squeezed(folded), _squeezed(without_table_size(folded))):
        key = keys.get(spelling) or keys.get(_BOARD_SUFFIX.sub("", spelling), "")
        match key.rpartition("."):
            case "board", _, board:
                return TypedLineup("board", dict(BOARDS[board]), board)
            case "menu.lineup", _, name:
                return TypedLineup("surprise" if name == "surprise" else "default", {})
    return None


def _names(family: str, ids: Iterable[str]) -> dict[str, str]:
    keys = {name: f"{family}.{name}" for name in ids}
    return keys | catalog().aliases(keys.values())


def _squeezed(name: str) -> str:
    return re.sub(r"[\W_]+", "", name)
