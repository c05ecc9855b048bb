"""An empty database for a run, and plain reads of it from outside the bot."""

import json
import os
import secrets
import sqlite3
from collections import Counter, defaultdict
from contextlib import asynccontextmanager, closing
from urllib.parse import urlsplit

import asyncpg

from tests.faults.presses import PLAN, Stored
from tgbot.platform.store.database import Database
from tgbot.repository import saved


async def select(url, sql):
    if url.startswith("sqlite://"):
        with closing(sqlite3.connect(url.removeprefix("sqlite://"))) as connection:
            return connection.execute(sql).fetchall()
    connection = await asyncpg.connect(url)
    try:
        return [tuple(row) for row in await connection.fetch(sql)]
    finally:
        await connection.close()


@asynccontextmanager
async def empty_database(kind, folder):
    if kind == "sqlite":
        yield f"sqlite://{folder / 'werewolf.sqlite3'}"
        return
    server, name = os.environ["TEST_POSTGRES_URL"], f"werewolf_faults_{secrets.token_hex(6)}"
    await select(server, f"CREATE DATABASE {name}")
    try:
        yield urlsplit(server)._replace(path=f"/{name}").geturl()
    finally:
        await select(server, f"DROP DATABASE {name} WITH (FORCE)")


async def record_what_is_queued(url):
    """Makes the tables, and a copy of every message that is committed to the outbox."""
    async with Database(url):
        pass
    copy = "INSERT INTO queued VALUES (NEW.chat_id, NEW.body);"
    trigger = "CREATE TRIGGER copying AFTER INSERT ON outbox FOR EACH ROW"
    await select(url, "CREATE TABLE queued (chat_id BIGINT, body TEXT)")
    if url.startswith("sqlite://"):
        await select(url, f"{trigger} BEGIN {copy} END")
    else:
        function = "CREATE FUNCTION copying() RETURNS trigger LANGUAGE plpgsql"
        await select(url, f"{function} AS 'BEGIN {copy} RETURN NEW; END'")
        await select(url, f"{trigger} EXECUTE FUNCTION copying()")


async def queued_texts(url):
    """How often each text was queued for each chat."""
    rows = await select(url, "SELECT chat_id, body FROM queued")
    return Counter((chat_id, json.loads(body)["letter"]["html"]) for chat_id, body in rows)


async def stored_games(url):
    """For each group: its games' statuses, each person's seat, the answers in the journal that
    were typed, and all of them.
    """
    statuses, people = defaultdict(list), defaultdict(dict)
    for chat_id, status, table in await select(url, "SELECT chat_id, status, state FROM game"):
        statuses[chat_id].append(status)
        people[chat_id] = saved.loads(table).table.people
    seats = {user: seat for table in people.values() for seat, user in table.items()}
    # An update is marked at the time of its entries. Only a message gets no toast.
    typed = await _answers(url, people, "WHERE j.at IN (SELECT at FROM seen WHERE toast = '')")
    return statuses, seats, typed, await _answers(url, people)


async def _answers(url, people, where=""):
    answers = defaultdict(list)
    entries = f"SELECT chat_id, input FROM journal j JOIN game g ON g.id = game_id {where}"
    for chat_id, text in await select(url, f"{entries} ORDER BY number"):
        match json.loads(text):
            case {"kind": "answer", "seat": seat, "phase": phase, "verb": verb, "picks": picks} if (
                seat in people[chat_id]
            ):
                answer = Stored(people[chat_id][seat], phase, verb, tuple(sorted(picks)))
                answers[chat_id].append(answer)
            case {"kind": "plan", "seat": seat, "picks": ranking} if seat in people[chat_id]:
                latest = tuple(ranking or ())[-1:]
                answers[chat_id].append(Stored(people[chat_id][seat], 0, PLAN, latest))
    return answers


async def heard_lines(url):
    """How often each line of talk was entered in a journal, by game and message."""
    rows = await select(url, "SELECT game_id, notices FROM journal")
    lines = ((game, {notice.get("line") for notice in json.loads(text)}) for game, text in rows)
    return Counter((game, line) for game, each in lines for line in each if line)
