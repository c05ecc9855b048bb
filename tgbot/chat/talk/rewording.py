"""A model puts a computer player's statement in fresher words.

It follows the commit, and is given one sentence that is about to be public. The reason that goes
with it stays in the catalog's words, since no reader could tell whether the model's were true.
"""

import logging

from markupsafe import escape

from tgbot.chat.core.feature import Wiring
from tgbot.chat.core.output import Output
from tgbot.chat.core.pages.buttons import Page
from tgbot.chat.talk import listening, voices
from tgbot.chat.talk.second_reading import has_agreed
from tgbot.chat.talk.voices import Voiced
from tgbot.language.language import Language, plain
from tgbot.language.llm import rewording
from tgbot.language.llm.client import ModelError, ModelServer, UnwantedError
from tgbot.platform.delivery.work import Transact, Work
from tgbot.platform.store.models import GameRow
from tgbot.repository.games import is_open
from tgbot.wording.voices import Sentence, Speaker

log = logging.getLogger(__name__)


def start(out: Output, voiced: Voiced, wiring: Wiring, server: ModelServer) -> None:
    games, game_id, chat_id = wiring.games, out.session.id, out.game.row.chat_id
    reader, book = listening.reader(out.session), voices.phrasebook(out.game, out.chat)
    voice = Speaker(out.scene, out.scene.langs.all[0], voiced.seat, book).voice

    async def is_wanted(work: Work) -> bool:
        row = await GameRow.get_or_none(id=game_id)
        session = (await games.load(work, row)).session if row else None
        return session is not None and session.is_open and has_agreed(session)

    async def fresher(transact: Transact, lang: Language, sentence: Sentence) -> str:
        if sentence.states is None:
            return ""
        try:
            words = await rewording.reword(
                server, plain(sentence.html), lang, voice, chat_id, lambda: transact(is_wanted)
            )
        except UnwantedError:
            return ""
        except ModelError as error:
            log.warning("A line was not reworded by the model: %s", error)
            return ""
        is_same = rewording.reads_back(reader, words, voiced.seat, sentence.states.said)
        return words if is_same else ""

    async def show(work: Work, fresh: dict[Language, list[str]]) -> None:
        if not await is_open(work, game_id):
            return
        async with games.open(work, game_id) as later:
            now, said = Output(later, wiring.bot.username), {}
            for lang, sentences in voiced.said.items():
                speaker = Speaker(
                    now.scene, lang, voiced.seat, voices.phrasebook(later, later.chat)
                )
                said[lang] = [
                    Sentence(escape(words)) if words and speaker.is_new(escape(words)) else usual
                    for words, usual in zip(fresh[lang], sentences, strict=True)
                ]
            now.refresh(Page(voices.line(now, voiced.seat, said)), voiced.slot, revive=False)

    async def task(transact: Transact) -> None:
        fresh = {
            lang: [await fresher(transact, lang, sentence) for sentence in sentences]
            for lang, sentences in voiced.said.items()
        }
        await transact(lambda work: show(work, fresh))

    out.game.work.after_commit(task)
