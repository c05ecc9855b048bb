"""Reading a message for moves: its words, whom it mentions, and what it answers."""

from typing import NamedTuple

from telegram import Message, MessageEntity

from tgbot.chat.core.pages.buttons import Action, read_number, read_press
from tgbot.language import vocabulary
from tgbot.language.catalog import catalog
from tgbot.language.parsing.moves import Line, MoveReader, addressee
from tgbot.language.parsing.seats import SeatReader
from tgbot.session.computers import names
from tgbot.session.core.session import Session

_CLOSED = ("prompt.answered", "prompt.missed", "phase_closed", "outdated")


class Asked(NamedTuple):
    game_id: int | None
    phase_id: int | None


# What a closed question asked can no longer be told, and no longer matters.
CLOSED = Asked(None, None)


def answered(message: Message) -> Message | None:
    """The message that this one replies to. In a topic, every message replies to its opening."""
    earlier = message.reply_to_message
    return None if earlier is None or earlier.forum_topic_created else earlier


def is_the_bots(message: Message) -> bool:
    return message.from_user is not None and message.from_user.id == message.get_bot().id


def closed_mark(question: Message) -> str:
    """The words by which a message of the bot's says that it is closed. They stand at its top."""
    top = "\n".join((question.text or "").split("\n")[:2])
    marks = (lang.label(key) for lang in catalog().by_code.values() for key in _CLOSED)
    return next((mark for mark in marks if mark in top), "")


def question_answered(message: Message) -> Asked | None:
    """If it replies to one of the bot's questions: which."""
    earlier = answered(message)
    if earlier is None or not is_the_bots(earlier):
        return None
    rows = earlier.reply_markup.inline_keyboard if earlier.reply_markup else ()
    for button in (button for row in rows for button in row):
        action, values = read_press(str(button.callback_data))
        if action in (Action.ANSWER, Action.ANSWER_IN_DOSSIER):
            return Asked(read_number(values[0]), read_number(values[1]))
    return CLOSED if closed_mark(earlier) else None


def is_open(asked: Asked, session: Session) -> bool:
    return session.phase is not None and asked == (session.id, session.phase.id)


def aliases(session: Session) -> list[tuple[int, str]]:
    """A player also answers to their username, and to the name that they have taken since."""
    return names.aliases(session.table) + [
        (seat, alias)
        for seat, person in session.playing.items()
        for alias in (person.name, person.username and f"@{person.username}")
        if alias
    ]


def seat_reader(session: Session, speaker: int = 0) -> SeatReader:
    return vocabulary.seat_reader(session.table.names, speaker, aliases(session))


def move_reader(session: Session, speaker: int = 0) -> MoveReader:
    return MoveReader(vocabulary.move_words(), seat_reader(session, speaker))


def own_words(message: Message, session: Session) -> str:
    """Its text, with a seat for each mention. Empty if it is a forward, or for another bot."""
    text = message.text or ""
    if message.forward_origin or addressee(text) not in ("", message.get_bot().username.lower()):
        return ""
    for mention, name in message.parse_entities([MessageEntity.TEXT_MENTION]).items():
        if mention.user and (seat := session.table.seat_of(mention.user.id)):
            text = text.replace(name, f" #{seat} ", 1)
    return text


def read(message: Message, session: Session, speaker: int = 0) -> Line:
    """A command's move is what follows its slash, or its name: /vote 3, /vote abstain."""
    text, reader = own_words(message, session), move_reader(session, speaker)
    line = reader.read(text)
    if line.commanded and not any(each.seats or each.declines for each in line.readings):
        name, _, rest = text.strip().partition(" ")
        verbs = {reading.verb for reading in reader.read(name).readings} - {""}
        argument = reader.read(f"/{rest}")
        if any(reading.verb in verbs for reading in argument.readings):
            return argument
    return line
