"""Computer players' lines in the group. They make no sound."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

import msgspec
from markupsafe import Markup

from game.mechanics.statements import SEEN_NOT_WOLF, Statement, stated_in
from tgbot.chat.core.changes import Changes
from tgbot.chat.core.output import Output
from tgbot.chat.core.pages.buttons import Page
from tgbot.chat.core.pages.paging import paginate
from tgbot.chat.talk import second_reading
from tgbot.language.language import Language, lines
from tgbot.platform.delivery.message import Urgency
from tgbot.repository.games import LoadedGame
from tgbot.session.computers.playing_out import PlayedOut
from tgbot.session.core.events import Event, of_kind
from tgbot.session.core.parts import Holder, Part
from tgbot.wording.voices import Phrasebook, Sentence, Speaker, chorus

# Seconds for which a line waits for a model's words. Later ones edit it.
_WAIT_FOR_MODEL = 5


class Phrasings(Part):
    """The group has one, and so has each private chat's reader, or the one would show the other."""

    key = "phrasings"

    turns: dict[str, int] = msgspec.field(default_factory=dict)
    spoken: list[str] = msgspec.field(default_factory=list)


@dataclass(frozen=True)
class Voiced(Event):
    """A line is on its way, which a model may put in other words."""

    seat: int
    slot: str
    said: dict[Language, list[Sentence]]


def phrasebook(game: LoadedGame, holder: Holder) -> Phrasebook:
    used = Phrasings.of(holder)
    return Phrasebook(game.session.id, used.turns, used.spoken)


async def present(out: Output, changes: Changes) -> None:
    """Before the news, since nobody speaks in a transaction once it has closed a phase."""
    spoken = (n for n in changes.notices if n.who[:1] and n.who[0] in out.table.computers)
    if stated := [each for notice in spoken for each in stated_in(notice)]:
        _post(
            out, stated, await _claimed_before(out, stated), is_overtaken=changes.closed is not None
        )
    if of_kind(changes.events, PlayedOut):
        out.post(Page(out.scene.langs("played_out")), silent=True)


async def _claimed_before(out: Output, stated: Sequence[Statement]) -> dict[int, str]:
    ever = Counter(each for notice in await out.game.history() for each in stated_in(notice))
    roles = (each for each in ever - Counter(stated) if each.says == "am")
    return {each.seat: each.term for each in roles if each.term != SEEN_NOT_WOLF}


def _post(
    out: Output, stated: Sequence[Statement], claimed: dict[int, str], *, is_overtaken: bool
) -> None:
    scene, book = out.scene, phrasebook(out.game, out.chat)
    briefs = [each for each in stated if each.cue == "brief"]
    others = (each for each in stated if each.cue != "brief")
    said = []
    for seat, turn in groupby(others, lambda each: each.seat):
        speakers = {lang: Speaker(scene, lang, seat, book) for lang in scene.langs.all}
        own, role = list(turn), claimed.get(seat, "")
        said.append((seat, {lang: speaker.says(own, role) for lang, speaker in speakers.items()}))
    blocks = [line(out, seat, sentences) for seat, sentences in said]
    if briefs:
        blocks.append(scene.langs.each(lambda lang: chorus(scene, lang, briefs, book)))
    if (
        len(blocks) == len(said) == 1
        and not is_overtaken
        and second_reading.has_agreed(out.session)
    ):
        slot, soon = f"line {out.table.entries}", out.session.seconds(_WAIT_FOR_MODEL)
        options = {"slot": out.slot(slot), "not_before": out.session.now + soon}
        out.post(Page(blocks[0]), silent=True, urgency=Urgency.CHATTER, **options)
        out.game.note([Voiced(said[0][0], slot, said[0][1])])
        return
    # What was said before a vote must not arrive after its verdict.
    urgency = Urgency.POST if is_overtaken else Urgency.CHATTER
    for page in paginate(*blocks):
        out.post(Page(page), silent=True, urgency=urgency, mergeable=not is_overtaken)


def line(out: Output, seat: int, said: dict[Language, list[Sentence]]) -> Markup:
    book = phrasebook(out.game, out.chat)
    return lines(*(Speaker(out.scene, lang, seat, book).line(own) for lang, own in said.items()))
