"""A text with keys beneath it, which the chat and the Mini App show alike."""

from typing import NamedTuple

from markupsafe import Markup

from tgbot.language.language import Language


class Key(NamedTuple):
    label: str
    name: str
    value: int = 0
    chosen: bool = False
    style: str | None = None


class Panel(NamedTuple):
    text: Markup
    rows: list[list[Key]]


def after_death(lang: Language, *, watches: bool) -> Panel:
    """For somebody who plays alone."""
    skip = Key(lang.label("button.skip_to_end"), "watch", 0, style="primary")
    if watches:
        return Panel(lang("practice.watching"), [[skip]])
    return Panel(lang("practice.dead"), [[Key(lang.label("button.watch"), "watch", 1), skip]])
