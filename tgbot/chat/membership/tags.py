"""Shows each player's seat number beside their messages, as their member tag, while a game runs."""

from contextlib import suppress

import msgspec
from telegram import Bot, ChatMemberAdministrator, ChatMemberMember, ChatMemberRestricted
from telegram.error import TelegramError

from tgbot.platform.delivery.work import Transact, Work
from tgbot.repository.games import Games, LoadedGame, is_open
from tgbot.session.core.events import Dealt, TableChanged
from tgbot.session.core.parts import Part


class Tagged(msgspec.Struct, frozen=True, array_like=True):
    """A member who wears a seat's number as their tag."""

    seat: int
    old_tag: str


class Tags(Part):
    key = "tags"

    by_user: dict[int, Tagged] = msgspec.field(default_factory=dict)


async def restore_tags(game: LoadedGame) -> None:
    """Gives their old tag back to those who no longer hold their seat in a running game."""
    tags, wanted = Tags.of(game.chat).by_user, _wanted(game)
    for user_id, tagged in list(tags.items()):
        if wanted.get(user_id) != tagged.seat:
            game.work.tag(game.row.chat_id, user_id, tags.pop(user_id).old_tag)


class SeatTags:
    """The old tag is saved in the transaction that replaces it, so a crash cannot lose it."""

    def __init__(self, bot: Bot, games: Games) -> None:
        self._bot = bot
        self._games = games

    async def __call__(self, game: LoadedGame) -> None:
        await restore_tags(game)
        if not any(isinstance(event, Dealt | TableChanged) for event in game.events):
            return
        tagged = Tags.of(game.chat).by_user
        if untagged := [user_id for user_id in _wanted(game) if user_id not in tagged]:
            game_id, chat_id = game.row.id, game.row.chat_id
            game.work.after_commit(lambda transact: self._tag(transact, game_id, chat_id, untagged))

    async def _tag(self, transact: Transact, game_id: int, chat_id: int, users: list[int]) -> None:
        old_tags = await self._old_tags(chat_id, users)

        async def job(work: Work) -> None:
            if not await is_open(work, game_id):
                return
            async with self._games.open(work, game_id) as game:
                for user_id, seat in _wanted(game).items():
                    if user_id in old_tags and user_id not in Tags.of(game.chat).by_user:
                        Tags.of(game.chat).by_user[user_id] = Tagged(seat, old_tags[user_id])
                        work.tag(game.row.chat_id, user_id, f"#{seat}")

        if old_tags:
            await transact(job)

    async def _old_tags(self, chat_id: int, users: list[int]) -> dict[int, str]:
        """Of those who can be tagged, which admins cannot. None can without the right."""
        tags: dict[int, str] = {}
        with suppress(TelegramError):
            own = await self._bot.get_chat_member(chat_id, self._bot.id)
            may_tag = isinstance(own, ChatMemberAdministrator) and own.can_manage_tags
            for user_id in users if may_tag else ():
                with suppress(TelegramError):
                    member = await self._bot.get_chat_member(chat_id, user_id)
                    if isinstance(member, ChatMemberMember | ChatMemberRestricted):
                        tags[user_id] = member.tag or ""
        return tags


def _wanted(game: LoadedGame) -> dict[int, int]:
    """The seat that each person's tag should show."""
    session = game.session
    if not (session.is_open and session.dealt and session.table.preferences.seat_tags):
        return {}
    return {person.id: seat for seat, person in session.playing.items()}
