import asyncio

from tgbot.platform.store.database import Database
from tgbot.platform.store.models import PersonRow
from tgbot.platform.store.sql import by_id


async def add_people():
    await PersonRow.create(id=1, name="Ann", telegram_language="en", reachable=True)
    await PersonRow.create(id=2, name="小明", telegram_language="zh_Hans", zone="Asia/Shanghai")


async def test_rows_by_id_are_what_the_orm_would_give(database_url):
    def described(rows):
        return {row.id: {name: repr(value) for name, value in row} for row in rows}

    async def compare():
        await add_people()
        assert described(await by_id(PersonRow, 1, 2, 3)) == described(await PersonRow.all())
        assert await by_id(PersonRow, 3) == await by_id(PersonRow) == []

    async with Database(database_url) as database:
        await database.transact(compare)


async def test_a_locked_row_loses_no_update(database_url):
    async def sleep_later():
        (ann,) = await by_id(PersonRow, 1, lock=True)
        ann.sleep_end += 1
        await ann.save()

    async with Database(database_url) as database:
        await database.transact(add_people)
        await asyncio.gather(*(database.transact(sleep_later) for _ in range(30)))
        (ann,) = await database.spawn(by_id(PersonRow, 1))
        assert ann.sleep_end == 8 * 60 + 30
