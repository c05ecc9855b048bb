"""Reading a player's talk for statements. The words are not kept."""

from telegram import Message

from game.mechanics.statements import Said
from game.model.questions import Phase, Purpose, Window
from tgbot.chat.moves import typed_line
from tgbot.chat.talk import gist, second_reading
from tgbot.language import vocabulary
from tgbot.repository.games import LoadedGame
from tgbot.session.core.session import Session
from tgbot.session.talk.heard import Hear


def read(session: Session, text: str, speaker: int, addressee: int = 0) -> tuple[Said, ...]:
    """`addressee` is the seat that "you" means."""
    names = (*session.table.names.items(), *typed_line.aliases(session))
    reader = vocabulary.talk_reader(names, frozenset(session.game.lineup))
    return reader.read(text, speaker, addressee)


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
    is_unread = not said
    if no_votes := _names_another_choice(session.phase, seat):
        said = tuple(each for each in said if each.says != "vote")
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
