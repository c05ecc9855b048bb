"""A model reads the group's lines that the bot's own reader could not.

It follows the commit. Nothing is stored meanwhile: the journal shows what has happened since.
"""

import logging
from dataclasses import dataclass, field

from game.mechanics import statements
from game.mechanics.statements import STRUCK, Said
from game.model.notices import Notice
from tgbot.chat.moves import typed_line
from tgbot.language.llm import reading
from tgbot.language.llm.client import ModelError, ModelServer, UnwantedError
from tgbot.platform.delivery.work import Transact, Work
from tgbot.platform.store.models import GameRow
from tgbot.repository import journal
from tgbot.repository.games import Games, LoadedGame, is_open
from tgbot.session.core.events import Event
from tgbot.session.core.session import Session
from tgbot.session.talk.heard import Hear

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Unread(Event):
    seat: int
    line: int
    addressee: int
    # When it was written, a vote would have meant something other than an execution.
    no_votes: bool
    text: str = field(repr=False)


def ask_for(game: LoadedGame, unread: Unread) -> None:
    if unread.text and has_agreed(game.session):
        game.note([unread])


def has_agreed(session: Session) -> bool:
    host = session.config.translation_host
    return bool(host) and session.table.preferences.translate_at == host


def start(game: LoadedGame, unread: Unread, games: Games, server: ModelServer) -> None:
    session, seat, chat_id = game.session, unread.seat, game.row.chat_id
    game_id, table = session.id, session.table
    round_, writer, since = session.game.round, table.player(seat).user_id, table.entries
    seats, lineup = typed_line.seat_reader(session), tuple(session.game.lineup)
    line = reading.GroupLine(unread.text, seat, unread.addressee, table.names, seats, lineup)

    def is_current(now: Session) -> bool:
        same_writer = writer is not None and now.table.seat_played_by(writer) == seat
        return now.is_open and has_agreed(now) and now.game.round == round_ and same_writer

    async def is_wanted(work: Work) -> bool:
        row = await GameRow.get_or_none(id=game_id)
        return row is not None and is_current((await games.load(work, row)).session)

    async def hear(work: Work, all_said: tuple[Said, ...]) -> None:
        if not await is_open(work, game_id):
            return
        async with games.open(work, game_id) as later:
            if is_current(later.session) and (said := await _left(later, unread, since, all_said)):
                later.run(Hear(seat, unread.line, said))

    async def task(transact: Transact) -> None:
        try:
            said = await reading.read(server, line, chat_id, lambda: transact(is_wanted))
        except UnwantedError:
            return
        except ModelError as error:
            log.warning("A line was not read by the model: %s", error)
            return
        if said := tuple(each for each in said if not (unread.no_votes and each.says == "vote")):
            await transact(lambda work: hear(work, said))

    game.work.after_commit(task)


async def _left(
    game: LoadedGame, unread: Unread, since: int, all_said: tuple[Said, ...]
) -> tuple[Said, ...]:
    """Less what its writer has edited, struck or spoken of again: a late reading undoes nothing."""
    heard = statements.heard(game.session.game, unread.seat, unread.line, all_said)

    def overrides(notice: Notice, entry: int) -> bool:
        if notice.kind == STRUCK:
            # One statement stays struck, though an edit has had its line read anew.
            return entry >= since or bool(notice.terms)
        return entry >= since and not 0 < notice.line <= unread.line

    entries = await journal.stored(game.row.id)
    later = [n for entry in entries for n in entry.notices if overrides(n, entry.number)]
    record = statements.public_record(statements.standing(heard + later))
    return tuple(each.said for each in statements.positions(record) if each.line == unread.line)
