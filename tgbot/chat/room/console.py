"""The host's console: one message in their private chat, which follows the game."""

from tgbot.chat.core.call import Call
from tgbot.chat.core.changes import Changes
from tgbot.chat.core.output import Output, language_of
from tgbot.chat.core.pages import app_links
from tgbot.chat.core.pages.buttons import Action, Page
from tgbot.chat.core.pages.shortcuts import panel_page
from tgbot.errors import Refusal
from tgbot.platform.delivery.message import Previous
from tgbot.repository import people
from tgbot.session.core.events import Dealt, of_kind
from tgbot.session.core.parts import Part
from tgbot.session.core.people import Person
from tgbot.session.hosting.authority import require_host
from tgbot.session.room import console
from tgbot.wording.console import console as in_words

_SLOT = "console"


class Shown(Part):
    key = "console"

    # Whose chat has it.
    user_id: int = 0
    is_seated: bool = False


def _page(out: Output, host: Person) -> Page:
    scene, lang = out.scene, language_of(host)
    panel = in_words(scene, lang, console.view(out.session))
    page = panel_page(panel, Action.CONSOLE, scene.id, scene.phase.id if scene.phase else 0)
    return page._replace(buttons=[*page.buttons, *app_links.to_stage(scene, lang)])


def _send(out: Output, host: Person) -> None:
    Shown.of(out.chat).user_id = host.id
    out.write(host, _page(out, host), slot=out.slot(_SLOT), previous=Previous.DELETE)


async def _person(out: Output, user_id: int | None) -> Person | None:
    """A host need not play."""
    if not user_id:
        return None
    return out.session.people.get(user_id) or (await people.load([user_id])).get(user_id)


async def present(out: Output, changes: Changes) -> None:
    host, holder = await _person(out, out.table.host_id), Shown.of(out.chat).user_id
    if holder != out.table.host_id:
        await take_away(out, changes)
    if host is None or not host.reachable:
        return
    # At the deal, and when they join, other messages have come beneath it.
    has_joined = not out.session.dealt and changes.board and _has_just_joined(out, host)
    if holder != host.id or of_kind(changes.events, Dealt) or has_joined:
        _send(out, host)
    else:
        out.rewrite(host, _page(out, host), _SLOT, asks=True)


def _has_just_joined(out: Output, host: Person) -> bool:
    shown, is_seated = Shown.of(out.chat), out.table.seat_of(host.id) is not None
    was_seated, shown.is_seated = shown.is_seated, is_seated
    return is_seated and not was_seated


async def take_away(out: Output, _changes: Changes) -> None:
    shown = Shown.of(out.chat)
    if person := await _person(out, shown.user_id):
        out.withdraw(person, _SLOT)
    shown.user_id = 0


async def fetch(call: Call) -> None:
    """To the foot of the chat."""
    async with call.game(call.number(0)) as game:
        require_host(game.session, call.caller)
        if not game.session.table.tempo.in_room:
            raise Refusal("unknown_button")
        _send(call.output(game), call.person)


async def use(call: Call) -> None:
    async with call.game(call.number(0)) as game:
        history = await game.history(heard=True) if game.session.table.has_computers else ()
        game.run(console.Press(call.caller, call.number(1), call.value(2), call.number(3), history))
