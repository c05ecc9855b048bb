"""Pieces that several documents share."""

from collections import Counter
from collections.abc import Iterable

from game.rules.rulebook import ROLES
from tgbot.language.language import Language, plain
from tgbot.wording import explain, scene

Json = dict[str, object]


def term(lang: Language, key: str) -> Json:
    """A role, office or card, with the key of its emblem if it has one."""
    return {"term": key, "name": lang.label(key), "emblem": explain.picture_of(key)}


def cast(lang: Language, cards: Iterable[str]) -> list[Json]:
    counts = Counter(cards)
    return [term(lang, f"role.{role}") | {"count": counts[role]} for role in ROLES if counts[role]]


def caption(lang: Language, key: str, n: int = 1) -> str:
    """A button's label without the emoji in front, which the chat needs and a page does not."""
    label = lang.label(key, n)
    first, _, rest = label.partition(" ")
    return rest if rest and not any(letter.isalnum() for letter in first) else label


def period(lang: Language, round_: int, *, dark: bool = False) -> str:
    return plain(scene.period(lang, round_, dark=dark))
