"""Buttons that the first release sent, and windows that it opened, work as they did."""

import json
import logging

import pytest

from game.lineups import BOARDS
from tests.tgbot.village import heard, village_on
from tgbot.platform.store.models import GameRow

# All that the first release kept of a table, and of a player, at the start of a phase.
TABLE = {
    *("version", "title", "thread_id", "pace", "preferences", "hears_chat", "can_delete"),
    *("host_id", "host_name", "host_language", "players", "initiated"),
    *("opened", "length", "windows", "post", "entries"),
}
PLAYER = {"user_id", "name", "language", "due"}


@pytest.fixture
async def village(sqlite_url, caplog):
    async with village_on(sqlite_url) as running:
        yield running
    assert [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR] == []


def first_release_table(row):
    stored = json.loads(row.state)
    window, place = stored["table"]["window"], stored["chat"]["parts"]["place"]
    flat = stored["table"] | window | place | {"version": 1, "windows": window["number"]}
    table = {key: value for key, value in flat.items() if key in TABLE}
    table["players"] = [{key: p[key] for key in PLAYER & p.keys()} for p in table["players"]]
    return table


async def store(village, table, **columns):
    row = await village.row()
    await village.runtime.transact(
        lambda _: GameRow.filter(id=row.id).update(state=json.dumps(table), **columns)
    )


async def test_a_board_leaves_the_house_rules_alone(village):
    (ann,) = village.gather(1)
    lobby = await village.lobby()
    await village.forge(ann, lobby, "1:set:board:with_idiot")
    preferences = (await village.table()).preferences
    assert (preferences.lineup, preferences.rules.win) == (BOARDS["with_idiot"], "parity")


async def test_an_order_a_claim_a_hand_over_and_a_confession(village):
    wolf, hunter, seer, *_ = await village.begin(
        "werewolf hunter seer werewolf - - -", "day", confess="on", events="off"
    )
    own = await village.tell(hunter, "/orders")
    await village.forge(hunter, own, "1:form:1:shoot")
    assert await village.forge(hunter, own, "1:o:1:shoot:5") == "Saved: #5 Ed"
    await village.skip_to("vote")

    await village.forge(seer, await village.tell(seer, "/me"), "1:claim:1:seen_wolf:1")
    assert "#3 Cy" in village.group.last.text and "#1 Ann" in village.group.last.text
    await village.forge(wolf, await village.command(wolf, "/host"), "1:tool:1:host:3")
    assert (await village.table()).host_id == seer.id

    await village.forge(wolf, await village.tell(wolf, "/me"), "1:sure:1:confess")
    assert 1 in (await village.game()).living
    await village.forge(wolf, wolf.private.last, "1:dare:1:confess:1")
    assert 1 not in (await village.game()).living


async def test_an_open_slow_window_keeps_its_deadline_and_its_reminder(village):
    ann, bo, *_ = village.gather(5)
    for person in (ann, bo):
        await village.tell(person, "/timezone berlin")
    await village.begin("werewolf - - - -", "day", events="off")
    await village.skip_to("vote")
    before = await village.table()
    await store(village, first_release_table(await village.row()))

    await village.vote([ann], "2 Bo")
    assert (await village.table()).deadline == before.deadline
    assert "⏰" not in heard(bo.private)
    await village.wait(before.deadline - village.clock.now() - 60)
    assert "⏰" in heard(bo.private)
