"""Posts that hold only for a while: a pause, an extension, the host's menu, the offer of a seat.

Each is deleted once it is out of date.
"""

import msgspec

from tgbot.chat.core.changes import Changes
from tgbot.chat.core.guard import tolerating_failure
from tgbot.chat.core.output import Output, language_of
from tgbot.chat.core.pages.buttons import Link, Page, link
from tgbot.chat.hosting import pages
from tgbot.chat.hosting.announcements import announce
from tgbot.chat.round.pages import board
from tgbot.platform.delivery.message import Previous
from tgbot.repository import waiting
from tgbot.session.core.events import (
    Dealt,
    Extended,
    FoundAbsent,
    Paused,
    Resumed,
    SeatOffered,
    of_kind,
)
from tgbot.session.core.parts import Part
from tgbot.session.core.people import Person
from tgbot.session.hosting.kicking import DeathDeferred, Kicked, KickedFromLobby
from tgbot.session.hosting.tools import Reopened, Skipped
from tgbot.session.seating import seats
from tgbot.session.seating.absence import Attendance

_OUTDATE_THE_MENU = (Dealt, Paused, Resumed)


class HostPosts(Part):
    """What is on the screen: the offers of these seats, and the news of an extension."""

    key = "host_posts"

    offers: list[int] = msgspec.field(default_factory=list)
    extension: bool = False


def present(out: Output, changes: Changes) -> None:
    """Before the game's own news."""
    scene, session, events = out.scene, out.session, changes.events
    for event in events:
        with tolerating_failure("an announcement"):
            announce(event, out)
    reopened = of_kind(events, Reopened)
    if reopened:
        out.take_down("undo")
        out.announce(lambda lang: lang("reopened"))
    if reopened and session.dealt:
        slot = out.slot("board")
        out.post(board.board(scene), slot=slot, pin=True, silent=True, previous=Previous.DELETE)
    if (out.table.pause and not session.is_open) or of_kind(events, Resumed):
        out.take_down("pause")
    elif of_kind(events, Paused) or (reopened and out.table.pause):
        out.post(pages.paused(scene), slot=out.slot("pause"))
    elif out.table.pause and changes.deadline:
        out.refresh(pages.paused(scene), "pause", revive=False)
    _present_extension(out, changes)
    if not session.is_open or any(isinstance(event, _OUTDATE_THE_MENU) for event in events):
        out.take_down("tools")
    if of_kind(events, Skipped):
        out.announce(lambda lang: lang("skipped"))
    for gone in of_kind(events, KickedFromLobby):
        out.post(pages.kept_out(scene, gone.user_id, gone.name), silent=True)
    for deferred in of_kind(events, DeathDeferred):
        out.post(pages.death_deferred(scene, deferred.seat))
    for kicked in of_kind(events, Kicked):
        out.write(kicked.person, Page(language_of(kicked.person)("kicked", title=out.table.title)))


def _present_extension(out: Output, changes: Changes) -> None:
    shown, scene = HostPosts.of(out.chat), out.scene
    moved = changes.deadline or changes.opened or (changes.board and not out.session.dealt)
    if shown.extension and (moved or not out.session.is_open):
        shown.extension = False
        out.take_down("extension")
    for extended in of_kind(changes.events, Extended):
        shown.extension = True
        out.post(pages.extended(scene, extended.seconds), slot=out.slot("extension"))


async def present_seats(out: Output, changes: Changes) -> None:
    for absent in of_kind(changes.events, FoundAbsent):
        person = out.session.playing[absent.seat]
        lang = language_of(person)
        back = link(lang.label("button.back_again"), out.scene.bot, Link.DOSSIER, out.scene.id)
        page = Page(lang("absent", title=out.table.title), [[back]])
        out.write(person, page, slot=out.slot("absent"), previous=Previous.DELETE)
    await _present_offers(out, changes)


async def _present_offers(out: Output, changes: Changes) -> None:
    """The group, and each person on its waiting list, sees just the seats that can be taken."""
    table, standing = out.table, seats.on_offer(out.session)
    shown = HostPosts.of(out.chat)
    renewed = {event.seat for event in of_kind(changes.events, SeatOffered)}
    fresh = [seat for seat in standing if seat in renewed or seat not in shown.offers]
    closed = [seat for seat in shown.offers if seat not in standing]
    if not fresh and not closed:
        return
    shown.offers = standing
    latecomers = await waiting.for_a_seat(out.game.row.chat_id)
    for seat in closed:
        out.take_down(f"offer {seat}")
        if owner := out.session.playing.get(seat):
            out.withdraw(owner, "absent")
        for person in latecomers:
            withdraw_offer(out, person, seat)
    for seat in fresh:
        page = pages.offer(out.scene, seat, kicked=Attendance.of(table.player(seat)).kicked)
        out.post(page, slot=out.slot(f"offer {seat}"), previous=Previous.DELETE)
        for person in latecomers:
            offer_in_private(out, person, seat)


def offer_in_private(out: Output, person: Person, seat: int) -> None:
    if not seats.knows_secrets(out.session, person.id):
        page = pages.private_offer(out.scene, language_of(person), seat)
        out.write(person, page, slot=out.slot(f"offer {seat}"), previous=Previous.DELETE)


def withdraw_offer(out: Output, person: Person, seat: int) -> None:
    out.withdraw(person, f"offer {seat}")
