"""What somebody with a practice game types. By day it goes to the table, and by night to the pack.

Beside a real game, only a reply to one of its messages is surely for the practice.
"""

from random import Random

from telegram import Message

from game.mechanics.statements import Said
from tgbot.chat.core.call import Call
from tgbot.chat.core.pages.buttons import Page
from tgbot.chat.guide import explaining
from tgbot.chat.moves import typed_line
from tgbot.chat.practice import pages, posts
from tgbot.chat.talk import listening, private_talk
from tgbot.language import vocabulary
from tgbot.language.parsing.meaning import meanings
from tgbot.platform.store.models import GameRow, SlotRow
from tgbot.repository.games import LoadedGame
from tgbot.session.computers import playing_out
from tgbot.session.core.events import of_kind
from tgbot.session.core.parts import Part
from tgbot.session.practice.solitaire import SEAT
from tgbot.session.talk.heard import Hear, Heard
from tgbot.wording import statements


class Warned(Part):
    """That their lines go to a real game."""

    key = "warned"

    given: bool = False


async def receive(call: Call) -> None:
    row, message = await call.open_game(), call.message
    assert message is not None
    if row is None:
        await private_talk.receive(call)
        return
    others = GameRow.filter(id__in=await call.own_games(), id__not=row.id, status="running")
    if await others.exists() and not await _replies_to(row, message):
        await private_talk.receive(call)
        await _warn(call, row)
        return
    async with call.game(row.id) as game:
        if playing_out.is_for_computers(game.session) and not call.own(game).questions:
            posts.ask_again(call.output(game))
            return
        is_talk = _is_talk(call, game, message)
        if is_talk and not await explaining.answer_question(call, message.text or ""):
            _tell_the_table(call, game, message)
    if not is_talk:
        await private_talk.receive(call, [row.id])


async def _replies_to(row: GameRow, message: Message) -> bool:
    earlier = typed_line.answered(message)
    return earlier is not None and await SlotRow.exists(
        game_id=row.id, chat_id=row.chat_id, message_id=earlier.message_id
    )


async def _warn(call: Call, row: GameRow) -> None:
    async with call.game(row.id) as game:
        warned, phase = Warned.of(game.chat), game.session.phase
        if phase and phase.talk and not warned.given:
            warned.given = True
            call.send(Page(call.lang("practice.beside_a_game")))


def _is_talk(call: Call, game: LoadedGame, message: Message) -> bool:
    own, text = call.own(game), message.text or ""
    line = typed_line.read(message, game.session, SEAT)
    is_move = line.commanded or (line.whole and meanings(line.readings, own.questions))
    is_for_the_bot = text.startswith("/") or vocabulary.asks_for_votes(text)
    is_day = not call.scene(game).is_dark
    return bool(text and own.may_speak and is_day and not is_move and not is_for_the_bot)


def _tell_the_table(call: Call, game: LoadedGame, message: Message) -> None:
    session, out = game.session, call.output(game)
    listening.listen(game, message, SEAT)
    computers = [seat for seat in session.game.present if seat != SEAT]
    mentions = listening.reader(session).mentions(message.text or "", SEAT)
    if not of_kind(game.events, Heard) and mentions.asks and computers and not mentions.seats:
        # A question to nobody in particular is taken up by somebody.
        taker = Random(message.message_id).choice(computers)
        game.run(Hear(SEAT, message.message_id, (Said("ask", taker, "query.suspect"),)))
    lang = posts.language(out)
    heard = [each for event in of_kind(game.events, Heard) for each in event.statements]
    if heard:
        said = statements.clauses(out.scene, lang, heard)
        out.post(Page(lang("practice.heard", who=out.scene.name(lang, SEAT), said=said)))
    elif gone := [seat for seat in mentions.seats if seat not in session.game.living]:
        out.post(Page(lang("practice.is_out", who=out.scene.name(lang, gone[0]))))
    elif not message.edit_date:
        out.post(Page(lang("practice.unheard", seat=pages.example_seat(out.scene))))
