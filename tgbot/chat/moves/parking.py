"""What is kept of a message that has to wait: the move in it, and nothing else that it says."""

from typing import Any

from telegram import Chat, Message

from game.model.verbs import DONE
from tgbot.chat.moves import typed_line
from tgbot.errors import BrokenGame
from tgbot.language.parsing.moves import Certainty, Line
from tgbot.platform.delivery.work import Work
from tgbot.platform.store.models import GameRow
from tgbot.repository.games import Games
from tgbot.repository.people import open_games_of


async def move_in(games: Games, message: Message, now: float) -> dict[str, Any] | None:
    """The fields that make the same move when they are read again. None if it makes no move."""
    if message.from_user is None or not message.text:
        return None
    user_id, private = message.from_user.id, message.chat.type == Chat.PRIVATE
    for row in await GameRow.filter(id__in=await open_games_of(user_id), status="running"):
        if not private and row.chat_id != message.chat.id:
            continue
        try:
            session = (await games.load(Work(now), row)).session
        except BrokenGame:
            continue
        speaker = session.table.seat_of(user_id) if private else None
        if words := _words(typed_line.read(message, session, speaker or 0)):
            return {"text": words} | _answering(message)
    return None


def _words(line: Line) -> str:
    words = "/" * line.commanded + ", ".join(clause.words for clause in line.clauses)
    signs_off = any((r.verb, r.certainty) == (DONE, Certainty.CLOSING) for r in line.readings)
    return words if line.whole else f"…, {words}" if signs_off else ""


def _answering(message: Message) -> dict[str, Any]:
    if (earlier := typed_line.answered(message)) is None:
        return {}
    known = ("message_id", "date", "chat", "from", "reply_markup")
    kept = {name: value for name, value in earlier.to_dict().items() if name in known}
    mark = typed_line.closed_mark(earlier) if typed_line.is_the_bots(earlier) else ""
    return {"reply_to_message": kept | {"text": mark}}
