"""Showing a menu in its slot, so that it can be taken down when it closes."""

from tgbot.chat.core.call import Call
from tgbot.chat.core.outdated import Menu
from tgbot.chat.core.pages.buttons import Page
from tgbot.platform.delivery.message import Previous
from tgbot.repository import slots
from tgbot.repository.games import LoadedGame


def send(call: Call, game: LoadedGame, menu: Menu, *pages: Page) -> None:
    """The last page takes the place of the earlier menu, unless it has nothing to press."""
    if not pages[-1].buttons:
        call.send(*pages)
        return
    out = call.output(game)
    for page in pages[:-1]:
        out.write(call.person, page)
    out.write(call.person, pages[-1], slot=out.slot(menu), previous=Previous.DELETE)


async def turn_to(call: Call, game: LoadedGame, menu: Menu, page: Page) -> None:
    """The pressed message becomes this menu, whatever it was. With no buttons it is a receipt."""
    if call.message is None:
        send(call, game, menu, page)
        return
    await call.redraw(page)
    out, chat_id, message_id = call.output(game), call.chat.id, call.message.message_id
    await slots.release(chat_id, message_id, [out.slot(each) for each in Menu])
    if page.buttons:
        game_id, now = game.session.id, call.work.now
        if earlier := await slots.assign(game_id, chat_id, message_id, out.slot(menu), now):
            call.work.delete(chat_id, earlier)
