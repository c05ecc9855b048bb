"""The deep link that leads from a group to the Mini App."""

from tgbot.chat.core.call import Call
from tgbot.chat.core.pages import app_links
from tgbot.errors import Refusal


async def invite(call: Call) -> None:
    app_url = call.games.config.app_url
    if app_url is None:
        raise Refusal("unknown_button")
    if not call.standing.is_member:
        raise Refusal("not_a_member")
    call.send(app_links.invitation(call.lang, app_url, call.number(0)))
