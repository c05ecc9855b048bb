"""Calling on players before they sleep, and when they wake."""

from markupsafe import Markup

from game.model.notices import Notice
from tgbot.chat.core.changes import Changes
from tgbot.chat.core.outdated import Menu
from tgbot.chat.core.output import Output, language_of
from tgbot.chat.plans import pages
from tgbot.chat.questions import prompts
from tgbot.platform.delivery.message import Previous
from tgbot.session.answering.answers import Activity
from tgbot.session.core.events import of_kind
from tgbot.session.timing.reminders import BedtimeNears, WokeUp
from tgbot.wording import narration

# The latest public news that a waking message tells. The group's posts have the rest.
_HEADLINES = 15
_COUNTS = ("tally", "election", "friendships")
# A window's own sound is this recent, so the offer of a plan needs none.
_JUST_CALLED = 60


async def present(out: Output, changes: Changes) -> None:
    playing = out.session.playing
    for woke in of_kind(changes.events, WokeUp):
        missed = await out.game.history_of(
            woke.seat, Activity.of(out.table.player(woke.seat)).acted_at
        )
        prompts.greet(out, woke.seat, _catch_up(missed), owes=woke.owes)
    for bedtime in of_kind(changes.events, BedtimeNears):
        intro = language_of(playing[bedtime.seat])("plan.bedtime")
        called = out.session.now - out.table.window.fairness.since < out.session.seconds(
            _JUST_CALLED
        )
        offer_plan(out, bedtime.seat, intro, silent=called)


def offer_plan(out: Output, seat: int, intro: Markup | None, *, silent: bool = False) -> None:
    """It takes the place of their last plan's message, whose ranks are no longer so."""
    person, own = out.session.playing[seat], out.own(seat, ahead=True)
    page = pages.page(out.scene, language_of(person), own, intro, veil=True)
    out.write(person, page, silent=silent, slot=out.slot(Menu.PLAN), previous=Previous.DELETE)


def _catch_up(missed: list[Notice]) -> list[Notice]:
    told = [n for n in narration.worth_telling(missed) if n.kind not in _COUNTS]
    old = [notice for notice in told if notice.public][:-_HEADLINES]
    return [notice for notice in told if not any(notice is other for other in old)]
