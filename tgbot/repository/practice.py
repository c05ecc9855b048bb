"""A person's practice game. Its chat is their private one, so they have one at most."""

from tgbot.errors import Refusal
from tgbot.language.catalog import catalog
from tgbot.platform.delivery.work import Work
from tgbot.platform.store.models import GameRow, PersonRow
from tgbot.repository import people, saved
from tgbot.repository.games import Games, open_game_in
from tgbot.session.core.table import Table
from tgbot.session.practice import dealing
from tgbot.session.practice.dealing import Wish
from tgbot.session.practice.solitaire import Stop


async def deal(
    games: Games, work: Work, user_id: int, wish: Wish, *, instead_of: int | None
) -> tuple[int, bool]:
    """The id of their open game, and whether it is new. It replaces that one, or with None any."""
    row = await PersonRow.select_for_update().get(id=user_id)
    earlier = await open_game_in(user_id)
    if earlier and instead_of not in (None, earlier.id):
        return earlier.id, False
    person = people.person_of(row)
    title = catalog().language(person.language).label("pace.practice.short")
    table = dealing.table_for(person, title, wish, work.now, is_first=not row.coached)
    if earlier:
        await games.run(work, earlier.id, Stop("replaced"))
    async with games.create(work, user_id, saved.Saved(table)) as game:
        game.run(dealing.Deal())
    return game.row.id, True


async def table_of(user_id: int, game_id: int) -> Table:
    row = await GameRow.get_or_none(id=game_id, chat_id=user_id)
    if row is None:
        raise Refusal("no_practice")
    return saved.loads(row.state).table


async def stop_coaching(user_id: int) -> None:
    await PersonRow.filter(id=user_id).update(coached=True)


async def is_coached(user_id: int) -> bool:
    return await PersonRow.exists(id=user_id, coached=True)
