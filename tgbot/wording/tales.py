"""A line of story for a moment of the game. Only public facts pick it, so it betrays nothing."""

from functools import cache
from itertools import count

from markupsafe import Markup

from tgbot.language.language import Language, filled
from tgbot.wording.scene import Scene


@cache
def _count(lang: Language, moment: str) -> int:
    return next(number for number in count() if not lang.has(f"tale.{moment}.{number + 1}"))


def tale(scene: Scene, lang: Language, moment: str, round_: int) -> Markup | None:
    """A game goes through a moment's lines in order, from one that its id picks."""
    if not (choices := _count(lang, moment)):
        return None
    return filled("<i>{}</i>", lang(f"tale.{moment}.{(scene.id + round_) % choices + 1}"))
