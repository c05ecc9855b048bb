"""Reading a player's talk for statements. The words are not kept."""

import re

from telegram import Message

from game.mechanics.statements import Kind, Said
from game.model.questions import Phase, Purpose, Window
from tgbot.chat.moves import typed_line
from tgbot.chat.talk import gist, second_reading
from tgbot.language import vocabulary
from tgbot.language.talk.reader import TalkReader
from tgbot.repository.games import LoadedGame
from tgbot.session.core.parts import Part
from tgbot.session.core.session import Session
from tgbot.session.talk.heard import Hear
from tgbot.wording.scene import ROBOT

# How a computer player's line opens, in any language.
_SPEAKER = re.compile(rf"💬 \D?(\d+)\D? {ROBOT}")
_ANSWERED_BY_A_SEAT: dict[str, Kind] = {"query.suspect": "suspect", "query.vote": "vote"}


class Asked(Part):
    """The latest question that was put to a player on purpose."""

    key = "asked"

    round: int = 0
    query: str = ""


def reader(session: Session) -> TalkReader:
    names = (*session.table.names.items(), *typed_line.aliases(session))
    return vocabulary.talk_reader(names, frozenset(session.game.lineup))


def read(session: Session, text: str, speaker: int, addressee: int = 0) -> tuple[Said, ...]:
    """`addressee` is the seat that "you" means."""
    return reader(session).read(text, speaker, addressee)


def addressee(session: Session, message: Message) -> int:
    """The seat whose message this one replies to, or 0."""
    earlier = typed_line.answered(message)
    if earlier and typed_line.is_the_bots(earlier):
        return _computer_in(
            session, earlier.text or "", message.quote.text if message.quote else ""
        )
    writer = earlier.from_user if earlier else None
    return (writer and session.table.seat_of(writer.id)) or 0


def _computer_in(session: Session, post: str, quoted: str) -> int:
    """Of several that spoke in one post, the one that is quoted, or else the last."""
    spoken = (_SPEAKER.match(line) for line in post.splitlines() if quoted in line)
    seats = [int(found[1]) for found in spoken if found]
    return next((seat for seat in reversed(seats) if seat in session.table.computers), 0)


def _put_to_a_computer(session: Session, text: str, seat: int, you: int) -> tuple[Said, ...]:
    """A line that states nothing is still owed an answer, if it is for one computer."""
    if not (text and session.table.has_computers):
        return ()
    named = reader(session).mentions(text, seat).seats
    meant = [you] if you else named
    if len(meant) != 1 or meant[0] not in session.table.computers:
        return ()
    line = typed_line.move_reader(session, seat).read(text)
    is_move = line.whole and any(reading.verb for reading in line.readings)
    query = "query.why" if vocabulary.asks_why(text) else ""
    return () if is_move else (Said("ask", meant[0], query),)


def _bare_answer(game: LoadedGame, text: str, seat: int) -> tuple[Said, ...]:
    """A name alone answers the question that its writer was last asked today."""
    session, asked = game.session, Asked.of(game.chat.seat(seat))
    if asked.round != session.game.round or asked.query not in _ANSWERED_BY_A_SEAT:
        return ()
    line = typed_line.move_reader(session, seat).read(text)
    named = [each.seats for each in line.readings if line.whole and not each.verb and each.seats]
    if not named or named[0][1:] or named[0][0] not in set(session.game.living) - {seat}:
        return ()
    says, asked.query = _ANSWERED_BY_A_SEAT[asked.query], ""
    return (Said(says, named[0][0]),)


def listen(game: LoadedGame, message: Message, seat: int) -> None:
    session, edited = game.session, bool(message.edit_date)
    if session.dealt is None:
        return
    text, you = typed_line.own_words(message, session), addressee(session, message)
    said = read(session, text, seat, you) or _bare_answer(game, text, seat)
    is_unread = not said
    if no_votes := _names_another_choice(session.phase, seat):
        said = tuple(each for each in said if each.says != "vote")
    if is_unread and session.phase and session.phase.talk:
        said = _put_to_a_computer(session, text, seat, you)
    if said or edited:
        game.run(Hear(seat, message.message_id, said, edited))
    gist.note(game, seat, text)
    if is_unread:
        unread = second_reading.Unread(seat, message.message_id, you, no_votes, text)
        second_reading.ask_for(game, unread)


def _names_another_choice(phase: Phase | None, seat: int) -> bool:
    """Whether "vote 3" or "kill 3" would be about an election, or the speaker's own shot."""
    if phase is None:
        return False
    purposes = {question.purpose for question in phase.questions if question.public}
    is_awaited = phase.window == Window.SOLO and phase.who == (seat,) and not phase.floor
    return is_awaited or (Purpose.ELECT in purposes and Purpose.CONDEMN not in purposes)
