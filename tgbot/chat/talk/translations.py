"""Translations of what players write. They follow the commit, and a failure costs only them."""

import logging
from collections.abc import Callable, Mapping

from markupsafe import Markup
from msgspec.structs import replace

from tgbot.chat.core.output import Output, language_of
from tgbot.chat.core.pages.buttons import Page
from tgbot.chat.core.place import Place
from tgbot.chat.talk.pages import relay
from tgbot.language.language import Language, lines
from tgbot.language.llm.client import ModelError, ModelServer
from tgbot.language.llm.translation import Context, needs_translation, translate
from tgbot.platform.delivery.message import OutgoingMessage, Urgency
from tgbot.platform.delivery.work import Transact, Work
from tgbot.session.core.people import Person

log = logging.getLogger(__name__)

_QUOTE = Markup("<blockquote>{}</blockquote>")


def _label(out: Output, lang: Language, seat: int) -> Markup:
    return lang("translation.label", who=out.scene.name(lang, seat))


def for_the_group(out: Output, server: ModelServer | None, seat: int, text: str) -> None:
    def page(lang: Language, translation: str) -> Page:
        return Page(lines(_label(out, lang, seat), _QUOTE.format(translation)))

    chat_id = out.game.row.chat_id
    # Somebody who reads one script of a language can read the other.
    langs = {lang.locale.language: lang for lang in reversed(out.scene.langs.all)}
    readers = {lang: [chat_id] for lang in langs.values()}
    _translate(out, server, seat, text, readers, page, queue=chat_id)


def for_readers(
    out: Output, server: ModelServer | None, seat: int, text: str, readers: list[Person]
) -> None:
    def page(lang: Language, translation: str) -> Page:
        return relay.page(out.scene, lang, _label(out, lang, seat), translation)

    chats: dict[Language, list[int]] = {}
    for person in readers:
        chats.setdefault(language_of(person), []).append(person.id)
    # A queue apart from the group's, whose delays would otherwise show that the pack is talking.
    _translate(out, server, seat, text, chats, page, queue=out.session.id)


def _translate(
    out: Output,
    server: ModelServer | None,
    seat: int,
    text: str,
    chats: Mapping[Language, list[int]],
    page: Callable[[Language, str], Page],
    queue: int,
) -> None:
    if server is None or out.table.preferences.translate_at != server.host:
        return
    context = Context(out.table.names, out.scene.game.lineup)
    writer = out.session.playing.get(seat)
    blank = OutgoingMessage(0, "", silent=True, urgency=Urgency.CHATTER, mergeable=True)
    group, thread_id = out.game.row.chat_id, Place.of(out.chat).thread_id

    def start(lang: Language) -> None:
        async def task(transact: Transact) -> None:
            try:
                html = str(page(lang, await translate(server, text, lang, context, queue)).html)
            except ModelError as error:
                log.warning("A line was not translated: %s", error)
                return

            async def send(work: Work) -> None:
                for chat_id in chats[lang]:
                    thread = thread_id if chat_id == group else None
                    work.send(replace(blank, chat_id=chat_id, html=html, thread_id=thread))

            await transact(send)

        out.game.work.after_commit(task)

    for lang in chats:
        if needs_translation(text, context, writer.language if writer else "", lang.code):
            start(lang)
