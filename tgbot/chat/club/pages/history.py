"""A list of past games."""

from collections.abc import Sequence

from markupsafe import Markup

from tgbot.chat.core.pages.buttons import Action, Page, grid, press
from tgbot.language.language import Language, filled, lines, paragraphs
from tgbot.records.tallies import PastGame
from tgbot.wording import club, explain

GAMES_A_PAGE = 6


def listed(lang: Language, games: Sequence[PastGame], zone: str | None, *, is_first: bool) -> Page:
    """A game more than fits shows that there is another page."""
    if not games:
        return Page(lang("stats.none"))
    shown = list(enumerate(games[:GAMES_A_PAGE], 1))

    def entry(number: int, game: PastGame) -> Markup:
        when, winner = club.date_of(lang, game, zone), club.winner(lang, game.side)
        cast = lang("lobby.cast", cast=explain.cast(lang, game.lineup)) if game.lineup else None
        return lines(filled("<b>{}. {}</b> · {}", number, when, winner), cast)

    recaps = [press(f"📜 {n}", Action.HISTORY, "game", game.id) for n, game in shown if game.lineup]
    turning = [] if is_first else [press(lang.label("button.newest"), Action.HISTORY, "list", 0)]
    if games[GAMES_A_PAGE:]:
        turning.append(press(lang.label("button.older"), Action.HISTORY, "list", shown[-1][1].id))
    text = paragraphs(lang("history.title"), *(entry(*each) for each in shown))
    return Page(text, [*grid(recaps, GAMES_A_PAGE), *filter(None, [turning])])
