import asyncio
from contextlib import suppress

import pytest
from tortoise.exceptions import IntegrityError

from tgbot.platform.store import sql
from tgbot.platform.store.database import Database
from tgbot.platform.store.models import PersonRow, SeenRow

PEOPLE = range(1, 41)


@pytest.fixture
async def database(postgres_url):
    rows = [PersonRow(id=n, name="", telegram_language="en") for n in PEOPLE]
    async with Database(postgres_url) as database:
        await database.transact(lambda: PersonRow.bulk_create(rows))
        yield database


def signing(user_id, letter="x", then=None):
    """Work that adds a letter to a person's name, and returns the name."""

    async def sign():
        (person,) = await sql.by_id(PersonRow, user_id, lock=True)
        person.name += letter
        await sql.save(person, "name")
        if then:
            await then()
        return person.name

    return sign


async def together(database, *bodies):
    commits = [database.transact(body, batched=True) for body in bodies]
    return await asyncio.gather(*commits, return_exceptions=True)


async def signed(database):
    """The names that are stored, and their people by the transaction that wrote them."""
    rows = await database.spawn(
        sql.query("SELECT id, name, xmin::text FROM person WHERE name <> '' ORDER BY id")
    )
    commits = {}
    for row in rows:
        commits.setdefault(row["xmin"], []).append(row["id"])
    return [row["name"] for row in rows], list(commits.values())


async def test_a_crowd_shares_its_commits_and_each_gets_its_own_result(database):
    names = [str(n) for n in PEOPLE]
    assert await together(database, *(signing(n, str(n)) for n in PEOPLE)) == names
    assert await signed(database) == (names, [list(PEOPLE[:32]), list(PEOPLE[32:])])


async def test_each_reads_the_rows_that_it_asked_for(database):
    asked = [(1, 2), (2, 2, 3), (99,)]
    found = await together(database, *(lambda ids=ids: sql.by_id(PersonRow, *ids) for ids in asked))
    assert [[row.id for row in rows] for rows in found] == [[1, 2], [2, 3], []]


async def test_those_who_want_the_same_row_lose_no_update(database):
    await together(database, *(signing(1 + n % 2) for n in range(50)))
    assert (await signed(database))[0] == ["x" * 25] * 2


async def test_work_that_fails_writes_nothing_and_the_rest_stay_together(database):
    async def fail():
        raise ValueError("a bug")

    _, failure, _ = await together(database, signing(1), signing(2, then=fail), signing(3))
    assert isinstance(failure, ValueError)
    assert await signed(database) == (["x", "x"], [[1, 3]])


async def test_a_write_that_is_refused_fails_only_its_own_work(database):
    def spoil():
        return sql.write("UPDATE person SET name = NULL WHERE id = ?", [(2,)])

    _, failure, _ = await together(database, signing(1), signing(2, then=spoil), signing(3))
    assert isinstance(failure, IntegrityError)
    assert await signed(database) == (["x", "x"], [[1], [3]])


@pytest.mark.parametrize(
    "read",
    [
        lambda: PersonRow.filter(id=2).values(),
        lambda: sql.query("SELECT name FROM person WHERE id = 2"),
        lambda: sql.rows_by_id(PersonRow, 2),
    ],
)
async def test_work_sees_its_own_writes_however_it_reads(database, read):
    names = []

    async def look():
        with suppress(Exception):
            names.append((await read())[0]["name"])

    await together(database, signing(1), signing(2, then=look), signing(3))
    assert names == ["x"]
    assert await signed(database) == (["x"] * 3, [[1, 3], [2]])


async def test_the_orm_writes_nothing_for_work_that_then_fails(database):
    async def write_and_fail():
        await SeenRow.create(key="lost", toast="", alert=0, at=0)
        raise ValueError("a bug")

    await together(database, signing(1), write_and_fail)
    assert not await database.retry(SeenRow.exists)


async def test_a_locked_row_holds_up_only_those_who_want_it(database):
    locked, free = asyncio.Event(), asyncio.Event()

    async def hold():
        locked.set()
        await free.wait()

    holder = asyncio.create_task(together(database, signing(2, "a", then=hold)))
    await locked.wait()
    first, held, third = [
        asyncio.create_task(database.transact(signing(n, "b"), batched=True)) for n in (1, 2, 3)
    ]
    await asyncio.wait_for(asyncio.gather(first, third), 30)
    assert not held.done()
    free.set()
    await asyncio.gather(holder, held)
    assert await signed(database) == (["b", "ab", "b"], [[1, 3], [2]])
