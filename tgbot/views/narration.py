"""Notices in words. A notice of kind k is told by the catalog's `notice.k`."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from markupsafe import Markup

from game.notices import Notice
from tgbot.i18n.voice import Chorus, Voice, lines, plain
from tgbot.typed.speech import has_emoji
from tgbot.views import explain
from tgbot.views.buttons import Page
from tgbot.views.paging import paginate
from tgbot.views.scene import Scene

# Each of these opens a post of its own.
_HEADINGS = ("dawn", "tally", "friendships", "last_standing", "election", "card", "struck")
_OF_THE_DAWN = ("died", "nobody_died")
# The post of a phase, or of the end, says these.
_SAID_ELSEWHERE = ("nightfall", "ended", "pact_due", "cleared", "team_pick")
# These come with the rule of the term that they name.
_EXPLAINED = ("role", "became", "borrowed", "card", "struck")


def worth_telling(notices: Iterable[Notice]) -> list[Notice]:
    return [notice for notice in notices if notice.kind not in _SAID_ELSEWHERE]


def sentence(scene: Scene, voice: Voice, notice: Notice, family: str = "notice") -> Markup:
    titled = notice.kind in ("card", "struck")
    kind = "face_down" if notice.kind == "card" and not notice.public else notice.kind
    return voice(
        voice.first_of(f"{family}.{kind}", f"notice.{kind}"),
        len(notice.who),
        who=scene.names(voice, notice.who),
        whom=scene.names(voice, notice.whom),
        terms=voice.join(explain.title(voice, t) if titled else voice(t) for t in notice.terms),
        round=notice.round,
    )


def _is_role_of(death: Notice, notice: Notice) -> bool:
    return death.kind.startswith("died") and notice.kind == "shown" and death.who == notice.who


def _is_carried_out(verdict: Notice, notice: Notice) -> bool:
    return (verdict.kind, notice.kind) == ("verdict", "died.verdict") and verdict.who == notice.who


def sentences(
    scene: Scene, voice: Voice, notices: Iterable[Notice], *, with_rules: bool = True
) -> list[Markup]:
    told: list[Markup] = []
    previous = None
    for notice in notices:
        if previous and _is_carried_out(previous, notice):
            told.pop()
        if previous and _is_role_of(previous, notice):
            told[-1] += voice("notice.shown.dead", terms=voice(notice.terms[0]))
        else:
            told.append(sentence(scene, voice, notice))
        if with_rules and notice.kind in _EXPLAINED:
            rules, slow = scene.game.rules, scene.game.slow
            told.append(explain.explanation(voice, notice.terms[0], rules, slow=slow))
        previous = notice
    return told


def count(scene: Scene, chorus: Chorus, notice: Notice) -> Markup:
    """A tally, written once for every language."""

    def voters(target: int | None) -> str:
        cast = (vote for vote in notice.votes if vote.target == target)
        return ", ".join(
            scene.tag(vote.voter, 12) + (f" ×{vote.weight:g}" if vote.weight != 1 else "")
            for vote in cast
        )

    rows = [
        Markup("<b>{}</b> · {:g}").format(scene.tag(seat), total)
        + (f" ← {voters(seat)}" if notice.votes else "")
        for seat, total in notice.totals
    ]
    if abstainers := voters(None):
        rows.append(Markup("{} ← {}").format(chorus.label("pass.vote"), abstainers))
    return lines(*rows)


def posts(scene: Scene, notices: Sequence[Notice]) -> list[Page]:
    """Public notices as group posts."""
    chapters: list[list[Notice]] = []
    dawn: list[Notice] = []
    for notice in worth_telling(notices):
        # The dawn keeps its deaths, even when a card is read out in between.
        if dawn and (notice.kind in _OF_THE_DAWN or _is_role_of(dawn[-1], notice)):
            dawn.append(notice)
            continue
        if notice.kind in _HEADINGS or not chapters:
            chapters.append([])
        chapters[-1].append(notice)
        if notice.kind == "dawn":
            dawn = chapters[-1]
    return [page for chapter in chapters for page in _post(scene, chapter)]


def _post(scene: Scene, chapter: list[Notice]) -> list[Page]:
    chorus, opening = scene.chorus, chapter[0]
    blocks = []
    for counted, run in groupby(chapter, key=lambda notice: bool(notice.totals or notice.votes)):
        group = list(run)
        blocks.append(_told(scene, chorus, group))
        blocks += [count(scene, chorus, notice) for notice in group if counted]
    if not has_emoji(plain(blocks[0])[:2]):
        blocks[0] = Markup("📣 ") + blocks[0]
    illustrated = opening.kind in ("card", "struck") and scene.table.preferences.pictures
    picture = explain.picture_of(opening.terms[0]) if illustrated else None
    return [Page(page, picture=None if i else picture) for i, page in enumerate(paginate(*blocks))]


def _told(scene: Scene, chorus: Chorus, notices: list[Notice]) -> Markup:
    return chorus.each(lambda voice: lines(*sentences(scene, voice, notices)))
