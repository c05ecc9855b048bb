"""Calling on players before they sleep."""

from markupsafe import Markup

from tgbot.chat.core.changes import Changes
from tgbot.chat.core.outdated import Menu
from tgbot.chat.core.output import Output, language_of
from tgbot.chat.plans import pages
from tgbot.platform.delivery.message import Previous
from tgbot.session.core.events import of_kind
from tgbot.session.timing.reminders import BedtimeNears

# A window's own sound is this recent, so the offer of a plan needs none.
_JUST_CALLED = 60


def present(out: Output, changes: Changes) -> None:
    playing = out.session.playing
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
