"""A private chat with a computer player in it: what it makes of a line, and what it answers."""

from markupsafe import Markup

from tgbot.chat.core.output import Output, language_of
from tgbot.chat.moves import typed_line
from tgbot.chat.talk import listening, voices
from tgbot.chat.talk.pages import relay
from tgbot.language import vocabulary
from tgbot.language.language import Language
from tgbot.platform.delivery.message import Urgency
from tgbot.repository.games import LoadedGame
from tgbot.session.computers.conferring import Conferred, Consult, spokesman
from tgbot.session.core.session import Session
from tgbot.session.talk.side_talk import GRAVEYARD, Chat
from tgbot.wording.voices import Speaker


def has_computer(session: Session, chat: Chat) -> bool:
    return chat.kind != GRAVEYARD and spokesman(session, chat.members) is not None


async def consult(game: LoadedGame, seat: int, chat: Chat, text: str) -> bool:
    """Whether it understood. Where people read the chat too, it answers only what it does."""
    session = game.session
    if not has_computer(session, chat):
        return False
    reader = listening.reader(session)
    said, mentions = reader.read(text, seat), reader.mentions(text, seat)
    moves = typed_line.move_reader(session, seat).mentioned(text)
    spared = {each.about for each in said if each.says == "trust"}
    named = [each.about for each in said if each.says in ("vote", "suspect")]
    if not mentions.denies or vocabulary.suggests(text):
        named += [about for move in moves if not move.declines for about in move.seats]
        named += [about for about in mentions.seats if about not in (*spared, *chat.members)]
    agrees = vocabulary.agrees(text)
    understood = bool(named or agrees or mentions.seats or mentions.asks)
    among_people = not session.playing.keys().isdisjoint(chat.members)
    if named or not among_people:
        history, members = await game.history(heard=True), (seat, *chat.members)
        proposed = next(iter(named), 0)
        game.run(Consult(chat.kind, members, history, understood, proposed, agrees))
    return understood


def tell(out: Output, conferred: Conferred) -> None:
    for seat in conferred.readers:
        person = out.session.playing[seat]
        lang = language_of(person)
        speaker = Speaker(
            out.scene, lang, conferred.seat, voices.phrasebook(out.game, out.chat.seat(seat))
        )
        origin = relay.origin(out.scene, lang, conferred.chat, conferred.seat)
        hint = _hint(out, lang, conferred, seat)
        page = relay.page(out.scene, lang, origin, _words(speaker, conferred), hint)
        out.write(person, page, silent=True, mergeable=True, urgency=Urgency.CHATTER)


def _words(speaker: Speaker, conferred: Conferred) -> Markup:
    if conferred.counsel:
        return speaker.confers(conferred.counsel, hunting=conferred.hunting)
    return speaker.remarks("nobody" if conferred.understood else "puzzled")


def _hint(out: Output, lang: Language, conferred: Conferred, seat: int) -> Markup | None:
    """Agreeing in words is no move."""
    counsel = conferred.counsel
    if counsel is None or counsel.says != "accept":
        return None
    bites = (question for question in out.own(seat).questions if question.team)
    is_owed = conferred.hunting and any(bite.answer != (counsel.about,) for bite in bites)
    return lang("voice.pick_too", seat=counsel.about) if is_owed else None
