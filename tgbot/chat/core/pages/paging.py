"""Fitting text into Telegram's messages."""

from collections.abc import Iterable
from math import ceil

import regex
from markupsafe import Markup

from tgbot.chat.core.pages.buttons import Page
from tgbot.language.language import Language, filled, lines, paragraphs, plain

# Below Telegram's 4,096 and 100, which also count the entities that it finds by itself.
MAX_LENGTH = 3900
MAX_ENTITIES = 80
MAX_CAPTION = 1024
# The characters that a notification may show.
_PREVIEW = 90
# An empty braille cell: clients collapse a run of ordinary spaces.
_PHONE_COLUMNS, _CARD_ROWS = 38, 16
_WIDE = regex.compile(r"[\p{East_Asian_Width=W}\p{East_Asian_Width=F}]")
_BLANK = "\u2800"


def fits(html: str, room: int = MAX_LENGTH) -> bool:
    return len(plain(html).encode("utf-16-le")) // 2 <= room and html.count("</") <= MAX_ENTITIES


def _pack(parts: Iterable[Markup], separator: str, room: int) -> list[Markup]:
    pages: list[Markup] = []
    for part in filter(None, parts):
        if pages and fits(joined := pages[-1] + separator + part, room):
            pages[-1] = joined
        else:
            pages.append(part)
    return pages


def paginate(*blocks: Markup) -> list[Markup]:
    """Whole blocks where they fit. A longer one is split by line, so no tag may span its lines."""
    if fits(whole := paragraphs(*blocks)):
        return [whole]
    pieces = (
        piece
        for block in blocks
        for piece in ([block] if fits(block) else _pack(block.split("\n"), "\n", MAX_LENGTH))
    )
    return _pack(pieces, "\n\n", MAX_LENGTH)


def appended(first: Page, second: Page) -> Page | None:
    """Both in one message with the second one's buttons, if they fit."""
    html = paragraphs(first.html, second.html)
    room = MAX_CAPTION if first.picture else MAX_LENGTH
    return Page(html, second.buttons, first.picture) if fits(html, room) else None


def folded(title: Markup, entries: Iterable[Markup], room: int = MAX_LENGTH - 200) -> list[Markup]:
    """The entries in expandable quotes, as few as will fit into messages."""
    quote = Markup("<blockquote expandable>{}</blockquote>")
    return [lines(title, quote.format(page)) for page in _pack(entries, "\n", room)]


def veiled(secret: Markup) -> Markup:
    """Telegram blanks out a spoiler in notifications."""
    return filled("<tg-spoiler>{}</tg-spoiler>", secret)


def padded(secret: Markup) -> Markup:
    """About as tall on a phone whatever it says, since a neighbour sees the size of a spoiler."""
    widths = (len(line) + len(_WIDE.findall(line)) for line in plain(secret).split("\n"))
    rows = sum(max(1, ceil(width / _PHONE_COLUMNS)) for width in widths)
    return secret + f"\n{_BLANK}" * (_CARD_ROWS - rows)


def covered(lang: Language, opening: Markup, secret: Markup) -> Markup:
    """The secret as a spoiler, far enough down for a preview that ignores spoilers to miss it."""
    cover = lines(opening, lang("private.veil"))
    return lines(cover + _BLANK * (_PREVIEW - len(plain(cover))), veiled(secret))
