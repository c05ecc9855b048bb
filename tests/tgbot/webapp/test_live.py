"""Requests that wait for a game to change."""

import asyncio
from contextlib import AsyncExitStack

import pytest

from tests.faults.processes import eventually
from tests.tgbot.runtime.toy import free_port
from tests.tgbot.village import sketch
from tests.tgbot.webapp.client import App, app_on, question
from tgbot import app as wiring
from tgbot.webapp import live, routes

TABLE = "werewolf werewolf seer witch - - -"


async def test_a_night_move_reaches_the_pack_through_another_process_and_wakes_nobody_else(
    postgres_url, no_errors
):
    async with app_on(postgres_url) as first, AsyncExitStack() as stack:
        village = first.village
        ann, bo, cy, *_ = await village.begin(TABLE, "day", events="off")
        await village.skip_to("night")
        port = free_port()
        settings = village.settings.model_copy(update={"port": port})
        await stack.enter_async_context(wiring.build(settings, village.clock, draw=sketch))
        second = App(village, first.session, f"http://127.0.0.1:{port}/app/")

        others = [await second.watch(person) for person in (cy, village.admin)]
        for victim in (5, 6):
            mate = await second.watch(bo)
            await first.answer(ann, "bite", victim)
            news = (await mate).json
            assert news.keys() == {"id", "version", "seat"}
            assert question(news, "bite")["team"][0]["picks"] == [victim]
        assert not any(watcher.done() for watcher in others)

        await second.do(bo, "~/notes/1", {"text": "a\0b"}, "PUT")
        assert (await first.get(bo, "~/notes"))["1"]["text"] == "ab"
        await village.skip()
        for watcher in others:
            assert (await watcher).json["village"]["heading"].startswith("🕯")


@pytest.fixture
def small_room(monkeypatch):
    monkeypatch.setattr(routes, "MOST_WAITING", live.WAITS_A_PERSON + 1)


async def first_of(tasks):
    done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    tasks.remove(task := done.pop())
    return task.result()


async def test_waiting_is_bounded_by_person_by_process_and_in_time(small_room, app, monkeypatch):
    village = app.village
    ann, bo, *_ = await village.begin(TABLE, "day")
    waiting = [await app.watch(ann) for _ in range(live.WAITS_A_PERSON + 1)]
    assert (await first_of(waiting)).status == 429
    waiting += [await app.watch(bo) for _ in range(2)]
    turned_away = await first_of(waiting)
    assert (turned_away.status, turned_away.json["error"]) == (503, "crowded")
    await village.skip()
    assert [(await task).status for task in waiting] == [200] * (live.WAITS_A_PERSON + 1)

    monkeypatch.setattr(live, "LONGEST_WAIT", 0.05)
    version = (await app.get(bo))["version"]
    assert (await (await app.watch(bo))).json == {
        "id": (await village.row()).id,
        "version": version,
    }


async def test_a_table_shares_a_read_but_never_one_that_began_before_it_asked(app, monkeypatch):
    people = await app.village.begin(TABLE, "day", events="off")
    await app.get(people[0], "~")
    reads, asked, go_on = [], [], asyncio.Event()
    read_row, current = live.by_id, live.LiveGames.current

    async def slow_read(*key):
        reads.append(await read_row(*key))
        await go_on.wait()
        return reads[-1]

    async def counted(self, game_id):
        asked.append(game_id)
        return await current(self, game_id)

    monkeypatch.setattr(live, "by_id", slow_read)
    monkeypatch.setattr(live.LiveGames, "current", counted)
    first = asyncio.create_task(app.get(people[0], "~"))
    await eventually(lambda: reads)
    await app.village.skip_to("night")
    later = [asyncio.create_task(app.get(person, "~")) for person in people[1:]]
    await eventually(lambda: len(asked) == len(people))
    go_on.set()
    assert (await first)["village"]["heading"].startswith("🌆")
    assert {seen["village"]["heading"][0] for seen in await asyncio.gather(*later)} == {"🌙"}
    assert len(reads) == 2
