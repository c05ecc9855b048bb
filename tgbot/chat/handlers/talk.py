"""What players write in the group: cards judge it, and it may be a move or a statement.

No text is kept.
"""

from dataclasses import replace

from telegram import Chat, Message

from tgbot.chat.handlers import statements, votes
from tgbot.chat.handlers.call import Call
from tgbot.parsing.moves import Reading, readings
from tgbot.parsing.speech import command_name, has_emoji, says_me_or_wolf
from tgbot.repository.games import LoadedGame
from tgbot.session import spoken_moves
from tgbot.session.events import SpokeOutOfPlace, of_kind
from tgbot.session.side_talk import SayAloud
from tgbot.session.speech import Speak
from tgbot.store.talk import running_game
from tgbot.wording import vocabulary

# A few words after one of these are its argument, and take nobody's turn to speak.
_TAKE_ARGUMENTS = frozenset(
    {"vote", "rules", "roles", "settings", "config", "lang", "setlang", "translate", "timezone"}
    | {"newgame", "extend", "kick", "smite", "deadline", "length", "quiet"}
)
_LONGEST_ARGUMENT = 24


def _speech(user_id: int, message: Message, *, takes_turn: bool) -> Speak:
    text = message.text or message.caption or ""
    media = (message.sticker, message.photo, message.animation, message.voice, message.video)
    image_file = message.document and (message.document.mime_type or "").startswith(
        ("image", "video")
    )
    return Speak(
        user_id,
        says_me_or_wolf=bool(says_me_or_wolf(text)),
        shows_face=any((*media, message.video_note, message.dice, image_file)) or has_emoji(text),
        edited=bool(message.edit_date),
        takes_turn=takes_turn,
        album=message.media_group_id or "",
    )


def _hear(call: Call, game: LoadedGame, message: Message, *, takes_turn: bool) -> bool:
    """False if the writer has to keep quiet."""
    table = game.session.table
    events = game.run(_speech(call.user_id, message, takes_turn=takes_turn))
    out_of_place = of_kind(events, SpokeOutOfPlace)
    if out_of_place and table.preferences.delete_dead_talk and table.can_delete:
        call.work.delete(call.chat.id, message.message_id)
    return not out_of_place


async def _running_game(call: Call) -> int | None:
    return None if call.anonymous else await running_game(call.chat.id)


async def overhear(call: Call) -> None:
    """A player wrote in the group."""
    game_id, message = await _running_game(call), call.message
    if game_id is None or message is None:
        return
    async with call.game(game_id) as game:
        session = game.session
        if call.thread_id != session.table.thread_id:
            return
        # An old message is not played again by editing it, nor another's by forwarding it.
        own_words = "" if message.edit_date or message.forward_origin else message.text or ""
        seat = session.table.seat_played_by(call.user_id)
        found = _readings(call, game, own_words) if seat else []
        if seat and spoken_moves.is_spoken_move(session, seat, found):
            # The dead are sometimes asked in public, and may answer there.
            if seat in session.game.present:
                _hear(call, game, message, takes_turn=False)
            votes.move_aloud(call, game, found)
            return
        asks_for_votes = vocabulary.asks_for_votes(own_words)
        if not _hear(call, game, message, takes_turn=not asks_for_votes) or not seat:
            return
        if asks_for_votes:
            await votes.show(call, game)
        elif votes.move_aloud(call, game, found) or statements.state(call, game, own_words):
            return
        elif session.table.preferences.translate_at and not message.edit_date:
            # By day "guard 3" is advice. At night it is a slip, and best not repeated.
            line = message.text or message.caption or ""
            if line and (session.game.daylight or not found):
                game.run(SayAloud(call.user_id, line))


def _readings(call: Call, game: LoadedGame, text: str) -> list[Reading]:
    """In the group a bare number or "no" is talk."""
    seats = vocabulary.seat_reader(game.session.table.names)
    return [found for found in readings(text, vocabulary.move_words(), seats) if found.verb]


async def overhear_command(call: Call) -> bool:
    """The table reads the text after a command too, so it is judged. True if it is hushed."""
    message = call.message
    if call.in_private or call.pressed or message is None or not call.text:
        return False
    if (game_id := await _running_game(call)) is None:
        return False
    is_argument = command_name(message.text or "") in _TAKE_ARGUMENTS
    is_argument = is_argument and len(call.text.encode()) <= _LONGEST_ARGUMENT
    async with call.game(game_id) as game:
        at_the_table = call.thread_id == game.session.table.thread_id
        return at_the_table and not _hear(call, game, message, takes_turn=not is_argument)


def aside(call: Call) -> Call:
    """The same call, answered in private. An answer must not repeat the dead to the table."""
    return replace(call, chat=Chat(call.user_id, Chat.PRIVATE), message=None)


def only_looks_up(call: Call) -> bool:
    return not call.pressed and command_name((call.message and call.message.text) or "") == "rules"
