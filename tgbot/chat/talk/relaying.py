"""Delivers the private chats' lines, and hands talk to the model."""

from markupsafe import Markup

from tgbot.chat.core.feature import Wiring
from tgbot.chat.core.output import Output, language_of
from tgbot.chat.core.pages.buttons import Page
from tgbot.chat.talk import conferring, rewording, second_reading, translations
from tgbot.chat.talk.pages import relay
from tgbot.chat.talk.second_reading import Unread
from tgbot.chat.talk.voices import Voiced
from tgbot.platform.delivery.message import OutgoingMessage, Urgency
from tgbot.repository.games import LoadedGame
from tgbot.session.computers.conferring import Conferred
from tgbot.session.core.events import of_kind
from tgbot.session.core.people import Person
from tgbot.session.talk.side_talk import Line, LinePassed, SaidAloud

_TOLD_HERE = (SaidAloud, LinePassed, Conferred, Unread, Voiced)


class SideTalk:
    def __init__(self, wiring: Wiring) -> None:
        self._wiring = wiring
        self._bot = wiring.bot.username
        self._games = wiring.games
        self._server = wiring.model_server

    async def __call__(self, game: LoadedGame) -> None:
        if not any(isinstance(event, _TOLD_HERE) for event in game.events):
            return
        out = Output(game, self._bot)
        for event in game.events:
            match event:
                case SaidAloud(seat, text):
                    translations.for_the_group(out, self._server, seat, text)
                case LinePassed():
                    self._pass_on(out, event)
                case Conferred():
                    conferring.tell(out, event)
                case Voiced() if self._server:
                    rewording.start(out, event, self._wiring, self._server)
        # Last, so that a line's translation is queued before its reading.
        for unread in of_kind(game.events, Unread):
            if self._server:
                second_reading.start(game, unread, self._games, self._server)

    def _pass_on(self, out: Output, passed: LinePassed) -> None:
        line, playing = passed.line, out.session.playing
        readers = [playing[seat] for seat in passed.readers if seat in playing]
        medium = "voice" if line.voice else "sticker" if line.sticker else None
        for person in readers:
            lang = language_of(person)
            if medium:
                _attach(out, line, medium, person)
            origin = relay.origin(out.scene, lang, passed.chat, line.seat, late=passed.late)
            label = lang(f"relay.{medium}") if medium else None
            page = relay.page(out.scene, lang, origin, label, line.text)
            out.write(person, page, mergeable=True, urgency=Urgency.CHATTER)
        translations.for_readers(out, self._server, line.seat, line.text, readers)


def _attach(out: Output, line: Line, medium: str, reader: Person) -> None:
    """Telegram cannot veil one, so it goes silently, under the notification of its line."""

    def failure(person: Person, key: str, about: int) -> OutgoingMessage:
        lang = language_of(person)
        page = relay.page(out.scene, lang, lang(key, who=out.scene.name(lang, about)))
        return OutgoingMessage(
            person.id,
            str(page.html),
            game_id=out.session.id,
            silent=True,
            urgency=Urgency.CHATTER,
            mergeable=True,
        )

    failures = [failure(reader, f"relay.{medium}.missed", line.seat)]
    writer, seat = out.session.playing.get(line.seat), out.table.seat_of(reader.id)
    if writer and seat:
        failures.append(failure(writer, f"relay.{medium}.undelivered", seat))
    out.write(
        reader,
        Page(Markup()),
        silent=True,
        urgency=Urgency.CHATTER,
        sticker=line.sticker or None,
        voice=line.voice or None,
        otherwise=tuple(failures),
    )
