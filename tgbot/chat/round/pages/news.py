"""Public notices as group posts."""

from collections.abc import Sequence
from itertools import groupby

from markupsafe import Markup

from game.model.notices import Notice
from tgbot.chat.core.pages.buttons import Page
from tgbot.chat.core.pages.paging import appended, paginate
from tgbot.language.language import Languages, lines, plain
from tgbot.language.parsing.speech import has_emoji
from tgbot.wording import explain
from tgbot.wording.narration import count, is_role_of, sentences, worth_telling
from tgbot.wording.scene import Scene

# Each of these opens a post, so that the post opens with its emoji.
_OPENINGS = ("dawn", "tally", "friendships", "last_standing")
# Each of these opens a chapter, which shares the post before it if there is room.
_HEADINGS = (*_OPENINGS, "election", "card", "struck")
_OF_THE_DAWN = ("died", "nobody_died")


def posts(scene: Scene, notices: Sequence[Notice]) -> list[Page]:
    chapters: list[list[Notice]] = []
    dawn: list[Notice] = []
    for notice in worth_telling(notices):
        # The dawn keeps its deaths, even when a card is read out in between.
        if dawn and (notice.kind in _OF_THE_DAWN or is_role_of(dawn[-1], notice)):
            dawn.append(notice)
            continue
        if notice.kind in _HEADINGS or not chapters:
            chapters.append([])
        chapters[-1].append(notice)
        if notice.kind == "dawn":
            dawn = chapters[-1]
    pages: list[Page] = []
    for chapter in chapters:
        first, *more = _post(scene, chapter)
        if pages and chapter[0].kind not in _OPENINGS and (both := appended(pages[-1], first)):
            pages.pop()
            first = both
        pages += [first, *more]
    return pages


def _post(scene: Scene, chapter: list[Notice]) -> list[Page]:
    langs, opening = scene.langs, chapter[0]
    blocks = []
    for counted, run in groupby(chapter, key=lambda notice: bool(notice.totals or notice.votes)):
        group = list(run)
        blocks.append(_told(scene, langs, group))
        blocks += [count(scene, langs, notice) for notice in group if counted]
    if not has_emoji(plain(blocks[0])[:2]):
        blocks[0] = Markup("📣 ") + blocks[0]
    illustrated = opening.kind in ("card", "struck") and scene.table.preferences.pictures
    picture = explain.picture_of(opening.terms[0]) if illustrated else None
    return [Page(page, picture=None if i else picture) for i, page in enumerate(paginate(*blocks))]


def _told(scene: Scene, langs: Languages, notices: list[Notice]) -> Markup:
    return langs.each(lambda lang: lines(*sentences(scene, lang, notices, with_tale=True)))
