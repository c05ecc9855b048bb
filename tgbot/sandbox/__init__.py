"""A local stand-in for Telegram: a Bot API server, the people on the other side, a chat page.

    world = World()
    ann = world.add_user("Ann", "en")
    village = world.add_group("Village", [ann])
    async with serve(world) as url:  # point the bot at `url`, with `world.token`
        ann.say(village, f"/newgame@{world.bot.username}")
        await world.until(lambda: village.bot_messages)
        toast = await ann.press(village.last, "Ready")

Use a world from the thread of the event loop that serves it.
"""

from tgbot.sandbox.chats import Chat, Group, Message, PrivateChat
from tgbot.sandbox.errors import ApiError
from tgbot.sandbox.faults import Fault
from tgbot.sandbox.keyboards import Button
from tgbot.sandbox.page import ChatPage
from tgbot.sandbox.people import User
from tgbot.sandbox.server import serve
from tgbot.sandbox.service import Call, Press
from tgbot.sandbox.world import World

__all__ = [
    "ApiError",
    "Button",
    "Call",
    "Chat",
    "ChatPage",
    "Fault",
    "Group",
    "Message",
    "Press",
    "PrivateChat",
    "User",
    "World",
    "serve",
]
