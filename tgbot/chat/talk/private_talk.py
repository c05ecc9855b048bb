"""What a player writes to the bot: a move, or a line for one of their private chats.

When the bot must ask where a line should go, it keeps nothing: it quotes the line back, or replies
to it, and reads it from there.
"""

from collections.abc import Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass

import msgspec
from markupsafe import Markup, escape
from telegram import Message

from game.model.questions import Purpose
from game.model.state import BITE
from game.model.verbs import SUSPECT
from game.views import SeatView
from tgbot.chat.core import limits, menus
from tgbot.chat.core.call import Call
from tgbot.chat.core.outdated import Menu
from tgbot.chat.core.pages.buttons import Page
from tgbot.chat.core.pages.paging import veiled
from tgbot.chat.guide import explaining
from tgbot.chat.moves import making, typed_line
from tgbot.chat.moves import pages as moves_pages
from tgbot.chat.moves.making import Typed
from tgbot.chat.moves.pages import Candidate
from tgbot.chat.questions.prompts import ask_again
from tgbot.chat.talk import conferring
from tgbot.chat.talk.pages import side_talk
from tgbot.chat.voting import votes
from tgbot.errors import Refusal
from tgbot.language import vocabulary
from tgbot.language.language import lines
from tgbot.language.parsing.meaning import meanings
from tgbot.language.parsing.moves import STRANGER, Line, without_slash
from tgbot.language.parsing.names import clean_text
from tgbot.platform.delivery.message import OutgoingMessage
from tgbot.repository.games import LoadedGame
from tgbot.session.core.events import of_kind
from tgbot.session.core.parts import Part
from tgbot.session.talk.side_talk import Chat, Confide, LineHeld, LinePassed, open_chats


class Relaying(Part):
    key = "relaying"

    # The latest of their messages to be passed on by a tap.
    latest: int = 0
    # For each chat, the latest receipt: its round, and how far the line got. It is not repeated.
    receipts: dict[str, tuple[int, str]] = msgspec.field(default_factory=dict)


@dataclass(frozen=True)
class _Seat:
    """The writer's seat in one running game."""

    game: LoadedGame
    own: SeatView
    chats: list[Chat]
    # Where the writer's only chats are with computer players. There a bare name is still a move.
    with_computers: Chat | None


@dataclass(frozen=True)
class _Meant:
    """A move that a message may be, in one of the writer's games."""

    place: _Seat
    move: Candidate
    # The key of the reason to ask first, if there is one.
    doubt: str

    @property
    def refusal(self) -> str:
        _, question, picks, ahead = self.move
        return making.why_refused(question, picks) if picks or not ahead else ""


async def _seats(call: Call, own_games: list[int], games: AsyncExitStack) -> list[_Seat]:
    """The games stay open until `games` is closed."""
    places, waiting = [], None
    for game_id in own_games:
        game = await games.enter_async_context(call.game(game_id))
        session = game.session
        if (seat := session.table.seat_played_by(call.user_id)) and session.dealt:
            own, chats = call.own(game), open_chats(session, seat)
            with_people = [chat for chat in chats if session.playing.keys() & chat.members]
            with_computers = [chat for chat in chats if conferring.has_computer(session, chat)]
            if with_computers and not with_people:
                pack_first = min(with_computers, key=lambda chat: chat.kind != "pack")
                places.append(_Seat(game, own, [], pack_first))
                continue
            if own.questions:
                # With nobody to read it, whatever they write is meant for the bot.
                chats = [chat for chat in chats if chat in with_people + with_computers]
            places.append(_Seat(game, own, chats, None))
        elif seat:
            waiting = Refusal("not_begun")
    if not places:
        raise waiting or Refusal("in_no_game")
    return places


async def receive(call: Call, own_games: list[int] | None = None) -> None:
    """It is read in these games, or else in all of its writer's."""
    message = call.message
    assert message is not None
    text = "" if message.forward_origin else message.text or ""
    own_games = own_games or await call.lock_own_games()
    if not own_games and (message.edit_date or await explaining.answer_question(call, text)):
        return
    async with AsyncExitStack() as games:
        places = await _seats(call, own_games, games)
        letter = _Letter(call, message, places, several_games=len(own_games) > 1)
        if letter.take_as_moves() or message.edit_date:
            return
        if vocabulary.asks_for_votes(text):
            for place in places:
                await votes.show(call, place.game)
        elif without_slash(text) is not None and not vocabulary.is_move_command(text):
            raise Refusal("unknown_command")
        elif letter.chats:
            await letter.relay()
        elif not await explaining.answer_question(call, text) and not await letter.confer(text):
            letter.ask_again()


class _Letter:
    """One message to the bot, read in each of its writer's games."""

    def __init__(
        self, call: Call, message: Message, places: list[_Seat], *, several_games: bool
    ) -> None:
        self._call, self._message, self._several_games = call, message, several_games
        self._asked = typed_line.question_answered(message)
        self._lines = [
            (place, typed_line.read(message, place.game.session, place.own.seat))
            for place in places
        ]
        for_the_bot = message.edit_date or any(line.commanded for _, line in self._lines)
        self.chats = [] if for_the_bot else [(p, chat) for p in places for chat in p.chats]

    def take_as_moves(self) -> bool:
        """Makes its moves, or asks about them. False if it is a move in none of the games."""
        read = self._lines
        if self._answers_a_doubt():
            return True
        if self._asked:
            # A reply belongs to the question that it answers.
            read = [
                (p, line) for p, line in read if typed_line.is_open(self._asked, p.game.session)
            ]
            if not read and any(line.whole for _, line in self._lines):
                raise Refusal("stale")
        clauses = max((len(line.clauses) for _, line in read), default=0)
        found = [
            [meant for place, line in read for meant in self._meant(place, line, clause)]
            for clause in range(clauses)
        ]
        if not any(found):
            return False
        if self.chats and all(map(_changes_nothing, found[0])) and not found[1:]:
            return False
        for candidates in found:
            self._settle(candidates, alone=not found[1:])
        return True

    def _answers_a_doubt(self) -> bool:
        """After "Did you mean this?", a bare yes or no is about that, and no answer of its own."""
        for place, line in self._lines:
            typed, phase = Typed.of(place.game.chat.seat(place.own.seat)), place.game.session.phase
            was_asked, typed.asked_in = phase is not None and typed.asked_in == phase.id, 0
            bare = [r for r in line.readings if not (r.verb or r.seats or r.terms)]
            if was_asked and phase and line.whole and bare:
                if bare[0].declines:
                    self._call.output(place.game).withdraw(self._call.person, Menu.MOVE)
                else:
                    typed.asked_in = phase.id
                key = "typed.dropped" if bare[0].declines else "typed.tap_to_confirm"
                self._call.send(Page(self._call.lang(key)))
                return True
        return False

    def _meant(self, place: _Seat, line: Line, clause: int) -> list[_Meant]:
        if clause >= len(line.clauses):
            return []
        replies = typed_line.answered(self._message) and not self._asked
        if self._message.edit_date or (replies and not line.commanded):
            line = line.doubted()
        words, readings = line.clauses[clause]
        # To somebody who is in a conversation, "ok" or a bare name is part of it.
        in_talk = bool(self.chats) and not self._asked
        numbers = vocabulary.seat_reader({}).read(words) or (STRANGER,)
        if in_talk and not set(numbers) <= place.game.session.game.seats.keys():
            readings = [reading for reading in readings if reading.verb]
        scene = self._call.scene(place.game)
        if found := meanings(readings, place.own.questions):
            bare = in_talk and not any(reading.verb for reading in readings)
            unsure = bare or self._may_be_for_another(place)
            found = [move._replace(sure=move.sure and not unsure) for move in found]
            return [
                _Meant(place, Candidate(scene, *move[:2]), why)
                for move in found
                for why in [making.why_confirm(move, commanded=line.commanded)]
            ]
        if making.why_not_asked(place.game.session, place.own.seat, readings):
            return []
        late = making.is_late(place.game, readings) and not line.commanded
        return [
            _Meant(place, Candidate(scene, *move[:2], ahead=True), why)
            for move in making.ahead(place.own, readings)
            for why in ["typed.late" if late else "" if move.sure else "typed.early"]
        ]

    def _may_be_for_another(self, place: _Seat) -> bool:
        """A practice game never takes a move that may have been meant for a real one."""
        return self._several_games and place.game.session.table.tempo.alone and not self._asked

    def _settle(self, found: list[_Meant], *, alone: bool) -> None:
        found = [meant for meant in found if STRANGER not in meant.move.picks] or found
        call, possible = self._call, [meant for meant in found if not meant.refusal]
        if not found:
            self.ask_again()
        elif not possible:
            self._refuse(found[0], found[0].refusal)
        elif len(found) == 1 and not found[0].doubt:
            try:
                call.send(making.make(call, found[0].place.game, found[0].move))
            except Refusal as refusal:
                self._refuse(found[0], refusal.key)
        elif len(possible) == 1 and (possible[0].doubt == "typed.final" or not self.chats):
            why = possible[0].doubt or "typed.unsure"
            self._await_tap(possible[0].place)
            page = moves_pages.confirmation(call.lang, possible[0].move, why)
            # A menu replaces the one before it, which two moves of one message must not do.
            if alone:
                menus.send(call, possible[0].place.game, Menu.MOVE, page)
            else:
                call.send(page)
        else:
            self._await_tap(possible[0].place)
            late = all(meant.doubt == "typed.late" for meant in possible)
            self._ask_which([meant.move for meant in possible], "refusal.stale" if late else "")

    def _await_tap(self, place: _Seat) -> None:
        typed, phase = Typed.of(place.game.chat.seat(place.own.seat)), place.game.session.phase
        typed.asked_in, typed.asked_about = phase.id if phase else 0, 0

    def _refuse(self, meant: _Meant, why: str) -> None:
        if self.chats and meant.doubt not in ("", "typed.final"):
            self._ask_which([], f"refusal.{why}")
        elif meant.move.ahead or meant.move.question.offer:
            self._call.send(
                moves_pages.not_counted(meant.move.scene, self._call.lang, f"refusal.{why}")
            )
        else:
            self._repeat(meant.place, f"refusal.{why}")

    def _repeat(self, place: _Seat, why: str) -> None:
        call = self._call
        ask_again(call.output(place.game), call.own(place.game), call.person, why)

    def ask_again(self) -> None:
        for place, line in self._lines:
            call, named = self._call, [reading for reading in line.readings if reading.verb]
            why = making.why_not_asked(place.game.session, place.own.seat, named)
            if not why and named and making.is_late(place.game, named):
                is_open = any(q.verb == r.verb for q in place.own.questions for r in named)
                why = None if is_open else "stale"
            if call.own(place.game).questions:
                aimed = any(reading.seats or reading.declines for reading in named)
                unclear = "typed.not_asked" if aimed else "typed.unclear"
                self._repeat(place, f"refusal.{why}" if why else unclear)
            else:
                call.send(moves_pages.nothing_asked(call.scene(place.game), call.lang, why))

    async def confer(self, text: str) -> bool:
        """Hands the line to a computer player. False if the bot itself still owes an answer."""
        (place, line), *other_games = self._lines
        is_move = line.whole and any(reading.verb for reading in line.readings)
        if other_games or is_move or line.commanded or not place.with_computers:
            return False
        understood = await conferring.consult(
            place.game, place.own.seat, place.with_computers, text
        )
        # It may have been meant as a move, which a lover's answer must not seem to settle.
        owed = (q for q in place.own.questions if q.needed and not q.public and q.answer is None)
        return understood or all(question.team for question in owed)

    async def relay(self) -> None:
        """A line goes straight on only where there can be no doubt whom it is for."""
        call, (place, chat) = self._call, self.chats[0]
        whole = (reading for _, line in self._lines if line.whole for reading in line.readings)
        is_move = any(reading.verb and reading.seats for reading in whole)
        if is_move or self.chats[1:] or self._several_games or self._could_betray(place, chat):
            self._ask_which([], "typed.not_asked" if is_move else "")
            return
        session = place.game.session
        receipt, status = await _pass_on(call, place.game, chat, self._for(chat))
        receipts = Relaying.of(place.game.chat.seat(place.own.seat)).receipts
        if receipts.get(chat.code) != (session.game.round, status):
            receipts[chat.code] = session.game.round, status
            call.send(Page(receipt))

    def _could_betray(self, place: _Seat, chat: Chat) -> bool:
        """A move, or a word to the pack just after the night, must not become a confession."""
        session, own = place.game.session, place.own
        if chat.kind not in ("pack", "graveyard") and session.game.is_wolf(own.seat):
            return True
        # The table votes and suspects, and the pack bites, in each other's sight.
        asked = (*own.questions, *own.plans)
        secret = {q.verb for q in asked if q.purpose not in (Purpose.CONDEMN, Purpose.ELECT)}
        secret -= {SUSPECT, BITE} if chat.kind == "pack" else {SUSPECT}
        named = typed_line.move_reader(session, own.seat).mentioned(self._for(chat).text)
        # While its question is open, a verb is enough. Otherwise it may be an everyday word.
        open_now = {question.verb for question in own.questions if not question.public}
        named = [r for r in named if r.verb in secret and (r.seats or r.verb in open_now)]
        return any(not reading.borrowed for reading in named)

    def _for(self, chat: Chat) -> Confide:
        message = self._message
        return _confide(self._call.user_id, chat.code, message, message.text or message.caption)

    def _ask_which(self, candidates: Sequence[Candidate], note: str = "") -> None:
        call = self._call
        chats = [(call.scene(place.game), chat) for place, chat in self.chats]
        line = self._for(chats[0][1]) if chats else None
        by_reply = line is not None and bool(line.sticker or line.voice)
        page = moves_pages.which(
            call.lang,
            candidates,
            chats,
            "" if line is None or by_reply else line.text,
            several_games=self._several_games,
            note=call.lang(note) if note else None,
        )
        if by_reply:
            to = self._message.message_id
            call.work.send(OutgoingMessage(call.user_id, str(page.html), page.buttons, reply_to=to))
        else:
            call.send(page)


def _changes_nothing(meant: _Meant) -> bool:
    """Whoever says "kill 3 then" when that is their pick already is talking to the others."""
    return meant.doubt == "typed.unsure" and meant.move.question.answer == meant.move.picks


def _confide(user_id: int, chat: str, message: Message, text: str | None) -> Confide:
    sticker, voice, text = message.sticker, message.voice, clean_text(text or "")
    if not (text or sticker or voice) or (message.effective_attachment and not (sticker or voice)):
        raise Refusal("text_only")
    if len(text) > limits.RELAY_LENGTH:
        raise Refusal("relay_too_long", limits.RELAY_LENGTH, length=len(text))
    files = (sticker.file_id if sticker else "", voice.file_id if voice else "")
    return Confide(user_id, chat, text, *files)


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
        line = _confide(call.user_id, chat.code, media or asked, text)
        relaying = Relaying.of(game.chat.seat(seat))
        if relaying.latest == asked.message_id:
            raise Refusal("already_sent")
        receipt, _ = await _pass_on(call, game, chat, line)
        relaying.latest = asked.message_id
        call.toast(receipt)
        await call.redraw(Page(lines(receipt, veiled(escape(line.text)) if line.text else None)))


async def _pass_on(call: Call, game: LoadedGame, chat: Chat, line: Confide) -> tuple[Markup, str]:
    """The writer's receipt, and a word for how far the line has got."""
    events = game.run(line)
    await conferring.consult(game, game.session.seat_of(call.user_id), chat, line.text)
    passed, held = of_kind(events, LinePassed), of_kind(events, LineHeld)
    status = "sent" if not held else "partly_sent" if passed else "held"
    return side_talk.receipt(call.scene(game), call.lang, chat, status), status
