"""Commands that take nothing after their name, and what they say to words that follow it."""

from tgbot.chat.core.call import Call, Handler
from tgbot.errors import Refusal
from tgbot.language.parsing.commands import parse_command
from tgbot.language.parsing.names import clean_name


def _command(call: Call) -> str:
    typed = parse_command((call.message and call.message.text) or "")
    return f"/{typed.name}" if typed else ""


def alone(handler: Handler) -> Handler:
    """For a command that acts. `/cancel my vote` must not call the game off."""

    async def checked(call: Call) -> None:
        if call.text:
            raise Refusal("takes_nothing", command=_command(call), word=clean_name(call.text))
        await handler(call)

    return checked


def regardless(handler: Handler) -> Handler:
    """For a command that does no harm, whatever was meant. It says what it left unread."""

    async def noted(call: Call) -> None:
        if call.text:
            command, word = _command(call), clean_name(call.text)
            await call.reply(lambda lang: lang("unread_argument", command=command, word=word))
        await handler(call)

    return noted
