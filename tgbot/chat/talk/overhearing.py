"""What players write in the group: cards judge it, and it may be a move or a statement.

No text is kept.
"""

from telegram import Message

from tgbot.chat.core.call import Call
from tgbot.chat.core.place import Place
from tgbot.chat.moves import typed_line
from tgbot.chat.moves.in_group import Spoken
from tgbot.chat.talk import listening
from tgbot.chat.voting import votes
from tgbot.errors import Refusal
from tgbot.language import vocabulary
from tgbot.language.parsing.speech import command_name, has_emoji, says_me_or_wolf
from tgbot.platform.store.talk import running_game
from tgbot.repository.games import LoadedGame, is_open
from tgbot.session.core.events import SpokeOutOfPlace, of_kind
from tgbot.session.talk.side_talk import SayAloud
from tgbot.session.talk.speech import Speak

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
    if out_of_place and table.preferences.delete_dead_talk and Place.of(game.chat).can_delete:
        call.work.delete(call.chat.id, message.message_id)
    return not out_of_place


async def _running_game(call: Call) -> int | None:
    """Locked, so that a line which races the game's last move is not refused."""
    game_id = None if call.anonymous else await running_game(call.chat.id)
    return game_id if game_id and await is_open(call.work, game_id) else None


async def overhear(call: Call) -> None:
    """A player wrote in the group."""
    game_id, message = await _running_game(call), call.message
    if game_id is None or message is None:
        return
    async with call.game(game_id) as game:
        session = game.session
        if call.thread_id != Place.of(game.chat).thread_id:
            return
        seat = session.table.seat_played_by(call.user_id)
        if seat is None:
            _hear(call, game, message, takes_turn=True)
            return
        spoken = Spoken(call, game, message, seat)
        is_move = spoken.answers_the_table()
        if (is_move and spoken.line.whole) or spoken.is_awaited:
            # The dead are sometimes asked in public, and may answer there.
            if seat in session.game.present:
                _hear(call, game, message, takes_turn=False)
            listening.listen(game, message, seat)
            spoken.respond()
            return
        # An old message is not said again by editing it.
        words = "" if message.edit_date else typed_line.own_words(message, session)
        asks_for_votes = vocabulary.asks_for_votes(words)
        may_speak = _hear(call, game, message, takes_turn=not asks_for_votes)
        if may_speak and asks_for_votes:
            await votes.show(call, game)
        elif may_speak:
            listening.listen(game, message, seat)
            # By day "guard 3" is advice, and so is translated like any other talk.
            if not (spoken.respond() and spoken.line.whole):
                _translate(game, call.user_id, message)
        elif is_move:
            spoken.respond()


def _translate(game: LoadedGame, user_id: int, message: Message) -> None:
    text, session = message.text or message.caption or "", game.session
    if (
        text
        and not message.edit_date
        and session.is_open
        and session.table.preferences.translate_at
    ):
        game.run(SayAloud(user_id, text))


async def vote(call: Call) -> None:
    """`/vote 3`, `/vote Ann` or `/vote abstain`, in whichever vote is open."""
    if call.anonymous:
        raise Refusal("anonymous")
    async with call.game(await call.game_id()) as game:
        assert call.message is not None
        spoken = Spoken(call, game, call.message, game.session.seat_of(call.user_id))
        if not any(reading.seats or reading.declines for reading in spoken.line.readings):
            raise Refusal("vote_usage")
        if not spoken.respond():
            raise Refusal("no_ballot")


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
        at_the_table = call.thread_id == Place.of(game.chat).thread_id
        return at_the_table and not _hear(call, game, message, takes_turn=not is_argument)
