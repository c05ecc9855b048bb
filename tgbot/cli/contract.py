"""`werewolf contract`: sends each kind of message that the bot relies on, and checks the answer.

It never polls, so it may run beside the bot, and it leaves the bot's own menus as they were.
"""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from functools import partial
from typing import Any, TypeVar

from markupsafe import Markup
from telegram import Bot, BotCommand, BotCommandScopeChat, MenuButtonWebApp, Message, WebAppInfo
from telegram.constants import MessageEntityType
from telegram.error import BadRequest, TelegramError

from tgbot import pictures
from tgbot.chat.core.pages.paging import folded, veiled
from tgbot.cli.doctor import Finding, Verdict
from tgbot.language.language import filled
from tgbot.platform.delivery.calls import Calls, Silenced
from tgbot.platform.delivery.message import Button, OutgoingMessage
from tgbot.platform.delivery.operations import Kind, Operation, Outcome, SlotState
from tgbot.platform.delivery.pictures import SendPhoto
from tgbot.platform.logs import redact
from tgbot.platform.retry import retry
from tgbot.platform.runtime.metrics import Metrics
from tgbot.platform.runtime.transport import make_bot, sign_in
from tgbot.platform.settings import Settings

T = TypeVar("T")


class Breach(Exception):
    """Telegram took the call, but did not do what the bot expects."""


class NotApplicable(Exception):
    """The check cannot be made in this chat."""


async def check(settings: Settings, chat_id: int) -> AsyncIterator[Finding]:
    bot = make_bot(settings, Metrics())
    try:
        await sign_in(bot, settings)
        for subject, step in Contract(bot, chat_id, settings).steps().items():
            try:
                verdict, text = Verdict.OK, await step()
            except NotApplicable as reason:
                verdict, text = Verdict.WARN, f"Not tried: {reason}."
            except Silenced:
                verdict, text = Verdict.FAIL, "The bot may not write in this chat."
            except (Breach, TelegramError) as error:
                verdict, text = Verdict.FAIL, redact(str(error), settings)
            yield Finding(verdict, subject, text)
            if verdict is Verdict.FAIL and subject == "chat":
                break
    finally:
        await bot.shutdown()


class Contract:
    def __init__(self, bot: Bot, chat_id: int, settings: Settings) -> None:
        self._bot = bot
        self._chat_id = chat_id
        self._settings = settings
        self._calls = Calls(bot, _draw_and_send)

    def steps(self) -> dict[str, Callable[[], Awaitable[str]]]:
        return {
            "chat": self._chat,
            "spoiler": self._spoiler,
            "time": self._local_time,
            "quote": self._folded_quote,
            "silent": self._silent,
            "buttons": self._buttons,
            "picture": self._picture,
            "edit": self._edit,
            "reaction": self._reaction,
            "pin": self._pin,
            "commands": self._commands,
            "menu": self._menu_button,
        }

    async def _chat(self) -> str:
        chat = await self._retry(self._bot.get_chat, self._chat_id)
        return f"Writing to the {chat.type} chat {chat.effective_name}."

    async def _spoiler(self) -> str:
        sent = await self._send(filled("🐺 Tap to read: {}", veiled(Markup("预言家 &lt;3"))))
        hidden = sent.parse_entities([MessageEntityType.SPOILER]).values()
        _expect("the spoiler", list(hidden), ["预言家 <3"])
        return "It covers the secret and nothing else."

    async def _local_time(self) -> str:
        when = int(time.time()) + 3600
        tags = [f'<tg-time unix="{when}" format="{style}">later</tg-time>' for style in "tr"]
        sent = await self._send(f"An hour from now: {', '.join(tags)}")
        times = [
            (e.date_time_format, e.unix_time and e.unix_time.timestamp()) for e in sent.entities
        ]
        _expect("the times", times, [("t", when), ("r", when)])
        return "The moment is kept. See that the message shows your own local time."

    async def _folded_quote(self) -> str:
        (html,) = folded(Markup("Tap to unfold:"), (filled("Line {}", n) for n in range(8)))
        kinds = [entity.type for entity in (await self._send(html)).entities]
        _expect("the entities", kinds, [MessageEntityType.EXPANDABLE_BLOCKQUOTE])
        return "It is folded."

    async def _silent(self) -> str:
        await self._send("This one should arrive without a sound.", silent=True)
        return "It was taken. Only your phone can tell whether it made a sound."

    async def _buttons(self) -> str:
        link = f"https://t.me/{self._bot.username}?start={'x' * 64}"
        row = [Button("Deep link", url=link), Button("Longest data", "x" * 64, style="danger")]
        markup = (await self._send("Buttons", buttons=[row])).reply_markup
        keys = markup.inline_keyboard[0] if markup else ()
        _expect(
            "the buttons",
            [Button(k.text, _text(k.callback_data), k.url, k.style) for k in keys],
            row,
        )
        return "The deep link, the data and the colour are kept."

    async def _picture(self) -> str:
        sent = await self._send("A picture", picture="role-seer")
        _expect("a photo and its caption", (bool(sent.photo), sent.caption), (True, "A picture"))
        file_id = sent.photo[-1].file_id
        await self._retry(self._bot.send_photo, self._chat_id, file_id, "The same, by its id")
        edit = partial(self._bot.edit_message_caption, caption="Its caption, edited")
        edited = await self._retry(edit, self._chat_id, sent.id)
        _expect(
            "the caption", isinstance(edited, Message) and edited.caption, "Its caption, edited"
        )
        return "It was uploaded, sent again by its id, and given a new caption."

    async def _edit(self) -> str:
        sent = await self._send("Before", buttons=[[Button("Gone after the edit", "x")]])
        edited = await self._retry(self._bot.edit_message_text, "After", self._chat_id, sent.id)
        shown = isinstance(edited, Message) and (edited.text, edited.reply_markup)
        _expect("the edited message", shown, ("After", None))
        # The bot tells these two refusals from a real failure by their wording.
        unchanged = (await self._edit_as_the_outbox_does(sent.id)).slot_state
        _expect("an unchanged edit to be taken as done", bool(unchanged and unchanged.digest), True)
        await self._retry(self._bot.delete_message, self._chat_id, sent.id)
        gone = (await self._edit_as_the_outbox_does(sent.id)).slot_state
        _expect("a deleted message's slot", gone, SlotState())
        return "An edit, an unchanged edit, a deletion and an edit after it are all understood."

    async def _reaction(self) -> str:
        sent = await self._send("A reaction")
        try:
            await self._retry(self._bot.set_message_reaction, self._chat_id, sent.id, "👍")
        except BadRequest as error:
            raise NotApplicable(f"this chat refuses 👍 ({error})") from None
        return "It was taken."

    async def _pin(self) -> str:
        bot, sent = self._bot, await self._send("A pin")
        try:
            await self._retry(bot.pin_chat_message, self._chat_id, sent.id, True)
        except BadRequest as error:
            if "rights" in error.message:
                raise NotApplicable("the bot may not pin here") from None
            raise
        try:
            pinned = (await self._retry(bot.get_chat, self._chat_id)).pinned_message
        finally:
            await self._retry(bot.unpin_chat_message, self._chat_id, sent.id)
        _expect("the pinned message", pinned and pinned.id, sent.id)
        return "It was pinned and unpinned."

    async def _commands(self) -> str:
        bot, scope = self._bot, BotCommandScopeChat(self._chat_id)
        menu = (BotCommand("newgame", "开一局"),)
        before = await self._retry(bot.get_my_commands, scope, "zh")
        await self._retry(bot.set_my_commands, menu, scope, "zh")
        try:
            _expect("the menu", await self._retry(bot.get_my_commands, scope, "zh"), menu)
        finally:
            if before:
                await self._retry(bot.set_my_commands, before, scope, "zh")
            else:
                await self._retry(bot.delete_my_commands, scope, "zh")
        return "A Chinese menu was set for this chat alone, read back and removed."

    async def _menu_button(self) -> str:
        bot, root = self._bot, self._settings.webapp_url
        if not root or self._chat_id < 0:
            raise NotApplicable("the Mini App's button needs WEBAPP_URL and a private chat")
        button = MenuButtonWebApp("Werewolf", WebAppInfo(f"{root}/app/"))
        await self._retry(bot.set_chat_menu_button, self._chat_id, button)
        try:
            _expect(
                "the button", await self._retry(bot.get_chat_menu_button, self._chat_id), button
            )
        finally:
            await self._retry(bot.set_chat_menu_button, self._chat_id)
        await self._send("The Mini App", buttons=[[Button("Open", web_app=button.web_app.url)]])
        return "The Mini App's address was taken, for the menu and for a button."

    async def _send(self, html: str, **options: Any) -> Message:
        message = OutgoingMessage(self._chat_id, str(html), **options)
        return await self._retry(self._calls.post, message)

    async def _edit_as_the_outbox_does(self, message_id: int) -> Outcome:
        message = OutgoingMessage(self._chat_id, "After")
        edit = Operation(Kind.EDIT, message, slot_state=SlotState(message_id))
        return await self._retry(self._calls.perform, edit)

    async def _retry(self, call: Callable[..., Awaitable[T]], *arguments: object) -> T:
        return await retry(partial(call, *arguments), self._settings.bot_speed)


async def _draw_and_send(key: str, send_photo: SendPhoto) -> Message:
    return await send_photo(await asyncio.to_thread(pictures.draw, key))


def _text(data: object) -> str | None:
    return None if data is None else str(data)


def _expect(what: str, got: object, wanted: object) -> None:
    if got != wanted:
        raise Breach(f"Expected {what}: {wanted!r}. Got {got!r}.")
