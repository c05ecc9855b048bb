"""Commands as people type them: in any case or width, and with no space before their text."""

import re
import unicodedata
from collections.abc import Container
from typing import NamedTuple

# As Telegram reads it, a command's name runs on through digits, up to the bot that it addresses.
_COMMAND = re.compile(
    r"\s*/(?P<name>[a-z_]+)(?P<digits>[0-9]\w*)?(?:@(?P<bot>\w+))?", re.IGNORECASE | re.ASCII
)


class TypedCommand(NamedTuple):
    name: str
    # The username after the @, if any.
    bot: str
    text: str


def parse_command(text: str, exact: Container[str] = ()) -> TypedCommand | None:
    """`/roles3狼` is `/roles 3狼`. After a name in `exact`, digits make another command."""
    text = unicodedata.normalize("NFKC", text)
    found = _COMMAND.match(text)
    if found is None:
        return None
    name, digits, bot = found["name"].lower(), found["digits"] or "", (found["bot"] or "").lower()
    if name in exact:
        name, digits = name + digits.lower(), ""
    return TypedCommand(name, bot, (digits + text[found.end() :]).strip())
