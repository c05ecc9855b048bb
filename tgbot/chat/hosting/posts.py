"""Posts that hold only for a while: a pause, an extension, the host's menu, the offer of a seat.

Each is deleted once it is out of date, which costs nothing of Telegram's limits.
"""

from tgbot.chat.core.changes import Changes
from tgbot.chat.core.output import Output, language_of
from tgbot.chat.core.pages.buttons import Page
from tgbot.chat.hosting import pages
from tgbot.chat.round.pages import board
from tgbot.platform.delivery.message import Previous
from tgbot.repository import waiting
from tgbot.session.core.events import Dealt, Extended, Paused, Resumed, SeatOffered, of_kind
from tgbot.session.core.people import Person
from tgbot.session.hosting.kicking import DeathDeferred, Kicked, KickedFromLobby
from tgbot.session.hosting.tools import Reopened, Skipped
from tgbot.session.seating import seats

_OUTDATE_THE_MENU = (Dealt, Paused, Resumed)


def present(out: Output, changes: Changes) -> None:
    """Before the game's own news."""
    scene, session, events = out.scene, out.session, changes.events
    reopened = of_kind(events, Reopened)
    if reopened:
        take_down(out, "undo")
        out.announce(lambda lang: lang("reopened"))
    if reopened and session.dealt:
        slot = out.slot("board")
        out.post(board.board(scene), slot=slot, pin=True, silent=True, previous=Previous.DELETE)
    if (out.table.pause and not session.is_open) or of_kind(events, Resumed):
        take_down(out, "pause")
    elif of_kind(events, Paused) or (reopened and out.table.pause):
        out.post(pages.paused(scene), slot=out.slot("pause"))
    elif out.table.pause and changes.deadline:
        out.refresh(pages.paused(scene), "pause", revive=False)
    _present_extension(out, changes)
    if not session.is_open or any(isinstance(event, _OUTDATE_THE_MENU) for event in events):
        take_down(out, "tools")
    if of_kind(events, Skipped):
        out.announce(lambda lang: lang("skipped"))
    for gone in of_kind(events, KickedFromLobby):
        out.post(pages.kept_out(scene, gone.user_id, gone.name), silent=True)
    for deferred in of_kind(events, DeathDeferred):
        out.post(pages.death_deferred(scene, deferred.seat))
    for kicked in of_kind(events, Kicked):
        out.write(kicked.person, Page(language_of(kicked.person)("kicked", title=out.table.title)))


def _present_extension(out: Output, changes: Changes) -> None:
    table, scene = out.table, out.scene
    moved = changes.deadline or changes.opened or (changes.board and not out.session.dealt)
    if table.extension_posted and (moved or not out.session.is_open):
        table.extension_posted = False
        take_down(out, "extension")
    for extended in of_kind(changes.events, Extended):
        table.extension_posted = True
        out.post(pages.extended(scene, extended.seconds), slot=out.slot("extension"))


def take_down(out: Output, slot: str) -> None:
    out.retire(out.game.row.chat_id, Page(out.scene.langs("outdated")), slot)


async def present_offers(out: Output, changes: Changes) -> None:
    """The group, and each person on its waiting list, sees just the seats that can be taken."""
    table, standing = out.table, seats.on_offer(out.session)
    renewed = {event.seat for event in of_kind(changes.events, SeatOffered)}
    fresh = [seat for seat in standing if seat in renewed or seat not in table.offers_posted]
    closed = [seat for seat in table.offers_posted if seat not in standing]
    if not fresh and not closed:
        return
    table.offers_posted = standing
    latecomers = await waiting.for_a_seat(out.game.row.chat_id)
    for seat in closed:
        take_down(out, f"offer {seat}")
        if owner := out.session.playing.get(seat):
            out.withdraw(owner, "absent")
        for person in latecomers:
            withdraw_offer(out, person, seat)
    for seat in fresh:
        page = pages.offer(out.scene, seat, kicked=table.player(seat).kicked)
        out.post(page, slot=out.slot(f"offer {seat}"), previous=Previous.DELETE)
        for person in latecomers:
            offer_in_private(out, person, seat)


def offer_in_private(out: Output, person: Person, seat: int) -> None:
    if not seats.knows_secrets(out.session, person.id):
        page = pages.private_offer(out.scene, language_of(person), seat)
        out.write(person, page, slot=out.slot(f"offer {seat}"), previous=Previous.DELETE)


def withdraw_offer(out: Output, person: Person, seat: int) -> None:
    out.withdraw(person, f"offer {seat}")
