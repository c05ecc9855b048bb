"""Reading a player's talk for statements. The words are not kept."""

from telegram import Message

from game.mechanics.statements import Said
from tgbot.chat.moves import typed_line
from tgbot.chat.talk import second_reading
from tgbot.language import vocabulary
from tgbot.language.parsing.statements import read_statement
from tgbot.repository.games import LoadedGame
from tgbot.session.core.session import Session
from tgbot.session.talk.heard import Hear


def read(session: Session, text: str, speaker: int, addressee: int = 0) -> tuple[Said, ...]:
    """`addressee` is the seat that "you" means."""
    said = read_statement(text, vocabulary.statement_words(), typed_line.seat_reader(session))
    return (said,) if said else ()


def addressee(session: Session, message: Message) -> int:
    """The seat whose message this one replies to, or 0."""
    earlier = typed_line.answered(message)
    writer = earlier.from_user if earlier else None
    return (writer and session.table.seat_of(writer.id)) or 0


def listen(game: LoadedGame, message: Message, seat: int) -> None:
    session, edited = game.session, bool(message.edit_date)
    if session.dealt is None:
        return
    text, you = typed_line.own_words(message, session), addressee(session, message)
    said = read(session, text, seat, you)
    if said or edited:
        game.run(Hear(seat, message.message_id, said, edited))
    if not said:
        second_reading.ask_for(game, second_reading.Unread(seat, message.message_id, you, text))
