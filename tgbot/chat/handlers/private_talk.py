"""What a player writes to the bot: a move, or a line for one of their private chats.

When the bot must ask where a line should go, it keeps nothing: it quotes the line back, or replies
to it, and reads it from there.
"""

from collections.abc import Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass

from markupsafe import Markup
from telegram import Message

from game.views import SeatView, needs_confirmation
from game.vote_history import vote_history
from tgbot.chat.handlers import guide, limits
from tgbot.chat.handlers.call import Call
from tgbot.chat.pages import offers, side_talk, votes
from tgbot.chat.pages.buttons import Page
from tgbot.chat.pages.paging import veiled
from tgbot.chat.presenter.side_talk import ask_again
from tgbot.delivery.message import OutgoingMessage
from tgbot.errors import Refusal
from tgbot.i18n.language import Languages, lines
from tgbot.parsing.moves import Move, Reading, find_move, readings
from tgbot.parsing.names import clean_text
from tgbot.repository.games import LoadedGame
from tgbot.session.answers import GiveAnswer, ReadyWithoutAnswer
from tgbot.session.events import of_kind
from tgbot.session.orders import SetPlan
from tgbot.session.side_talk import Chat, Confide, LineHeld, LinePassed, open_chats
from tgbot.session.spoken_moves import why_not_asked
from tgbot.wording import vocabulary
from tgbot.wording.answers import answer_in_words, ready_warning
from tgbot.wording.refusals import refusal_text


@dataclass(frozen=True)
class _Place:
    """The writer's seat in one running game."""

    game: LoadedGame
    own: SeatView
    chats: list[Chat]

    def move(self, found: Sequence[Reading]) -> Move | None:
        """An answer to an open question or, if the verb is named, one given ahead."""
        named = [reading for reading in found if reading.verb]
        ahead = [*self.own.offers, *self.own.plans]
        return find_move(found, self.own.questions) or find_move(named, ahead)


async def _places(call: Call, games: AsyncExitStack) -> list[_Place]:
    """The games stay open until `games` is closed."""
    places, waiting = [], None
    for game_id in await call.own_games():
        game = await games.enter_async_context(call.game(game_id))
        session = game.session
        if (seat := session.table.seat_played_by(call.user_id)) and session.dealt:
            own, chats = call.own(game), open_chats(session, seat)
            if own.questions:
                # With nobody to read it, whatever they write is meant for the bot.
                chats = [chat for chat in chats if session.playing.keys() & chat.members]
            places.append(_Place(game, own, chats))
        elif seat:
            waiting = Refusal("not_begun")
    if not places:
        raise waiting or Refusal("in_no_game")
    return places


def _readings(place: _Place, text: str, *, chatting: bool) -> list[Reading]:
    seats = vocabulary.seat_reader(place.game.session.table.names, place.own.seat)
    found = readings(text, vocabulary.move_words(), seats)
    if not chatting:
        return found
    # To somebody who is in a conversation, "ok" or a bare name is part of it.
    numbers = readings(text, vocabulary.move_words(), vocabulary.seat_reader({}))
    return [each for each in found if each.verb or (each.seats and each in numbers)]


async def receive(call: Call) -> None:
    message = call.message
    assert message is not None
    text = "" if message.forward_origin else message.text or ""
    several_games = len(own_games := await call.own_games()) > 1
    if not own_games and await guide.answer_question(call, text):
        return
    async with AsyncExitStack() as games:
        places = await _places(call, games)
        chatting = any(place.chats for place in places)
        found = [_readings(place, text, chatting=chatting) for place in places]
        if _make_the_one_move(call, places, found):
            return
        if vocabulary.asks_for_votes(text):
            for place in places:
                await _show_votes(call, place.game)
        elif chatting:
            is_move = any(each.verb and each.seats for some in found for each in some)
            _relay(call, places, message, several_games, looks_like_move=is_move)
        elif not await guide.answer_question(call, text):
            _ask_again(call, places, found)


async def vote(call: Call) -> None:
    async with AsyncExitStack() as games:
        places = await _places(call, games)
        tables = [(place.game.session.table, place.own.seat) for place in places]
        readers = [vocabulary.seat_reader(table.names, seat) for table, seat in tables]
        found = [vocabulary.vote_readings(call.text, seats) for seats in readers]
        if not _make_the_one_move(call, places, found):
            _ask_again(call, places, found)


async def _show_votes(call: Call, game: LoadedGame) -> None:
    history = vote_history(await game.history_of(None))
    call.send(*map(Page, votes.record(call.scene(game), Languages(call.lang), history)))


def _make_the_one_move(
    call: Call, places: Sequence[_Place], found: Sequence[Sequence[Reading]]
) -> bool:
    """False if the text is a move in none of the writer's games."""
    pairs = zip(places, found, strict=True)
    moves = [(place, move) for place, some in pairs if (move := place.move(some))]
    if len(moves) == 1:
        _make(call, *moves[0])
    for place, _ in moves if len(moves) > 1 else ():
        _repeat(call, place, "typed.which_game")
    return bool(moves)


def _repeat(call: Call, place: _Place, why: str) -> None:
    ask_again(call.output(place.game), call.own(place.game), call.person, why)


def _make(call: Call, place: _Place, move: Move) -> None:
    game, (question, picks), lang = place.game, move, call.lang
    scene, phase = call.scene(game), game.session.phase
    is_open = any(question is asked for asked in place.own.questions)
    # In a conversation, "confess" may be advice to somebody else.
    if is_open and needs_confirmation(question) and place.chats and set(picks) <= {*question.legal}:
        call.send(offers.are_you_sure(scene, lang, question, picks))
        return
    # An order that has no "nobody" among its choices is declined by taking it back.
    taken_back = not (is_open or picks or question.may_pass)
    try:
        if is_open and phase:
            events = game.run(GiveAnswer(call.user_id, phase.id, question.verb, picks, True))
        else:
            events = game.run(SetPlan(call.user_id, question.verb, None if taken_back else picks))
    except Refusal as refusal:
        if is_open:
            _repeat(call, place, f"refusal.{refusal.key}")
        else:
            call.send(Page(veiled(refusal_text(lang, refusal))))
        return
    if warnings := of_kind(events, ReadyWithoutAnswer):
        call.send(Page(lines(*map(lang, ready_warning(warnings[0])))))
    elif taken_back:
        call.send(Page(lang("orders.cleared" if question.answer else "orders.none_to_clear")))
    else:
        choice = answer_in_words(scene, lang, question, picks)
        call.send(side_talk.move_receipt(scene, lang, question, choice, ahead=not is_open))


def _ask_again(call: Call, places: Sequence[_Place], found: Sequence[Sequence[Reading]]) -> None:
    for place, some in zip(places, found, strict=True):
        session, named = place.game.session, [reading for reading in some if reading.verb]
        why = why_not_asked(session, place.own.seat, named)
        if place.own.questions:
            key = f"refusal.{why}" if why else "typed.not_asked" if named else "typed.unclear"
            _repeat(call, place, key)
        else:
            call.send(side_talk.nothing_asked(call.scene(place.game), call.lang, why))


def _confide(user_id: int, chat: str, message: Message, text: str) -> Confide:
    sticker, voice, text = message.sticker, message.voice, clean_text(text)
    if not (text or sticker or voice) or (message.effective_attachment and not (sticker or voice)):
        raise Refusal("text_only")
    if len(text) > limits.RELAY_LENGTH:
        raise Refusal("relay_too_long", limits.RELAY_LENGTH, length=len(text))
    files = (sticker.file_id if sticker else "", voice.file_id if voice else "")
    return Confide(user_id, chat, text, *files)


def _relay(
    call: Call,
    places: Sequence[_Place],
    message: Message,
    several_games: bool,
    *,
    looks_like_move: bool,
) -> None:
    """A line goes straight on only where there can be no doubt whom it is for."""
    choices = [(place, chat) for place in places for chat in place.chats]
    place, chat = choices[0]
    session, seat = place.game.session, place.own.seat
    line = _confide(call.user_id, chat.code, message, message.text or message.caption or "")
    # A night that has just ended must not turn a word to the pack, or a move, into a confession.
    risky = chat.kind not in ("pack", "graveyard") and (
        looks_like_move or session.game.is_wolf(seat)
    )
    if len(choices) == 1 and not (several_games or risky):
        receipt, status = _pass_on(call, place.game, chat, line)
        if session.table.player(seat).once(f"{chat.code} {session.game.round}{status}"):
            call.send(Page(receipt))
        return
    scenes = [(call.scene(place.game), chat) for place, chat in choices]
    if line.sticker or line.voice:
        html, buttons, _ = side_talk.where_to(call.lang, scenes, "", several_games)
        reply = OutgoingMessage(call.user_id, str(html), buttons, reply_to=message.message_id)
        call.work.send(reply)
    else:
        call.send(side_talk.where_to(call.lang, scenes, line.text, several_games))


async def route(call: Call) -> None:
    """The answer to "Where should this go?"."""
    async with call.game(call.number(0)) as game:
        session, asked = game.session, call.message
        seat = session.seat_of(call.user_id)
        chat = next((c for c in open_chats(session, seat) if c.code == call.value(1)), None)
        if chat is None or asked is None:
            raise Refusal("chat_closed")
        media = asked.reply_to_message
        text = media.caption if media else (asked.text or "").partition("\n\n")[2]
        line = _confide(call.user_id, chat.code, media or asked, text or "")
        player = session.table.player(seat)
        if player.relayed == asked.message_id:
            raise Refusal("already_sent")
        receipt, _ = _pass_on(call, game, chat, line)
        player.relayed = asked.message_id
        call.toast(receipt)
        await call.redraw(Page(lines(receipt, line.text)))


def _pass_on(call: Call, game: LoadedGame, chat: Chat, line: Confide) -> tuple[Markup, str]:
    """The writer's receipt, and a word for how far the line has got."""
    events = game.run(line)
    passed, held = of_kind(events, LinePassed), of_kind(events, LineHeld)
    status = "sent" if not held else "partly_sent" if passed else "held"
    return side_talk.receipt(call.scene(game), call.lang, chat, status), status
