"""The daily guess at a wolf, and its scores."""

from collections.abc import Mapping, Sequence

from markupsafe import Markup

from tgbot.chat.core.pages.buttons import Action, Page, grid, press
from tgbot.language.language import Language, Languages, lines
from tgbot.session.talk.guesses import Score
from tgbot.wording.scene import Scene

_SHOWN = 10


def choices(scene: Scene, lang: Language, guessed: int | None) -> Page:
    """The list names no day, so one that was left on the screen is good for the next."""
    game = scene.game
    title = lang("guess.title", title=scene.table.title)
    if guessed:
        return Page(
            lines(title, lang("guess.made", round=game.round, who=scene.name(lang, guessed)))
        )
    seats = [press(scene.tag(s, 16), Action.GUESS, scene.id, s) for s in game.living]
    return Page(lines(title, lang("guess.ask")), grid(seats, 2))


def scores(langs: Languages, scored: Sequence[Score], names: Mapping[int, str]) -> Markup:
    """Whoever has no name any more has asked to be forgotten."""
    rows = [
        f"{names[score.user_id]} · {score.right}/{score.guessed}"
        for score in scored
        if score.user_id in names
    ]
    return lines(langs("guess.scores"), *rows[:_SHOWN]) if rows else Markup()
