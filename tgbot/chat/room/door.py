"""The QR code by which people join."""

from tgbot.chat.core.call import Call
from tgbot.chat.core.changes import Changes
from tgbot.chat.core.output import Output
from tgbot.chat.core.pages.buttons import Link, Page, link
from tgbot.chat.lobby import joining
from tgbot.chat.room import console
from tgbot.errors import Refusal
from tgbot.pictures import qr
from tgbot.session.core.events import Dealt, LobbyOpened, of_kind
from tgbot.session.room import admission
from tgbot.session.room.admission import Admission
from tgbot.wording import invitation


async def present(out: Output, changes: Changes) -> None:
    scene = out.scene
    if of_kind(changes.events, LobbyOpened):
        admission.open_doors(out.table)
        address = invitation.address(scene.bot, scene.id, Admission.of(out.table).code)
        fetch = link(scene.langs.label("button.console"), scene.bot, Link.CONSOLE, scene.id)
        out.post(
            Page(scene.langs("room.scan"), [[fetch]], qr.PREFIX + address), slot=out.slot("qr")
        )
    elif of_kind(changes.events, Dealt) or not (scene.dealt or out.session.is_open):
        out.take_down("qr")
    if out.session.is_open and not scene.dealt:
        await console.present(out, changes)


async def enter(call: Call) -> None:
    async with call.game(call.number(0)) as game:
        if not admission.admits(game.session.table, call.value(1)):
            raise Refusal("no_such_game")
        await joining.take_place(call, game)
        await joining.greet(call, game)
