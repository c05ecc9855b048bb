"""What any release stored still opens, and plays to its end."""

import json
import logging
import sqlite3
from contextlib import asynccontextmanager, closing
from pathlib import Path

import pytest

from game import snapshot
from game.simulation import play_out
from tests.conftest import on_server
from tests.tgbot import room
from tests.tgbot.village import Village, heard
from tests.upgrades.groups import HELD_LINE, NOTE, gather_groups, gather_others
from tgbot.chat.core.pages.buttons import CLEAR, CONFIRM, PASS
from tgbot.platform.clock import FrozenClock
from tgbot.platform.store.models import ScheduleRow
from tgbot.repository import waiting
from tgbot.sandbox import World, serve
from tgbot.webapp import notes

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/snapshots.tsv"))
# Each text once, with the name that its first release gave it.
SNAPSHOTS = {
    text: f"{release.name}: {label}"
    for release in reversed(RELEASES)
    for line in (release / "snapshots.tsv").read_text(encoding="utf-8").splitlines()
    for label, text in [line.split("\t")]
}


def contains(whole, part):
    """Whether nothing of `part` was lost. A later release may add to it."""
    if isinstance(part, dict):
        return all(key in whole and contains(whole[key], value) for key, value in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(contains, whole, part))
    return whole == part


def test_there_is_a_release_to_test():
    assert RELEASES


@pytest.mark.parametrize("text", SNAPSHOTS, ids=SNAPSHOTS.values())
def test_a_paused_game_opens_whole_and_ends(text):
    game, stored = snapshot.loads(text), json.loads(text)
    if stored["version"] == snapshot.VERSION:
        assert contains(json.loads(snapshot.dumps(game)), stored)
    for seat, was in stored["game"]["seats"].items():
        orders = {verb: tuple(picks) for verb, picks in was.get("orders", {}).items()}
        assert orders.items() <= game.seats[int(seat)].plan.items()
    play_out(game)
    assert game.outcome


def restore(release, url):
    if url.startswith("sqlite://"):
        with closing(sqlite3.connect(url.removeprefix("sqlite://"))) as database:
            database.executescript((release / "database.sql").read_text(encoding="utf-8"))
    else:
        on_server(url, (release / "postgres.sql").read_text(encoding="utf-8"))


@asynccontextmanager
async def an_hour_later(facts, url):
    """The running bot, and the stored groups. Their chats start empty."""
    clock = FrozenClock(facts["stopped_at"] + 3600)
    world = World(now=clock.now)
    world.updates.restart_ids()
    async with serve(world) as api_url:
        village = Village(clock, world, api_url, url)
        groups, admin = gather_groups(village), village.admin
        village.others, village.admin = gather_others(village), admin
        for person in world.accounts.values():
            if not person.is_bot and hasattr(person, "private"):
                person.private.started = True
        await village.start()
        try:
            yield village, groups
        finally:
            await village.stop()


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
async def test_a_populated_database_opens_and_its_games_end(release, database_url, caplog):
    facts = json.loads((release / "facts.json").read_text())
    restore(release, database_url)
    async with an_hour_later(facts, database_url) as (village, groups):
        finished, lobby, paused, live, waiting_for_hunter = groups
        assert {call.method for call in village.world.calls} >= set(facts.get("unsent", ()))
        if release.name != "v1":
            village.people, village.group = waiting_for_hunter
            await let_the_hunter_fire(village)

        village.people, village.group = live
        assert "offline" in heard(village.group)
        await village.skip_to("vote")
        await village.vote(village.people[1:], "1 Ann")
        await village.skip()
        assert "The village wins" in village.post("🏁").text

        village.people, village.group = paused
        host, _, seer, *_ = village.people
        resumed = await village.command(host, "/resume")
        assert "2 of 6" in await village.forge(seer, resumed, facts["ballot"]["2 Bo"])
        await village.skip()
        assert "#2 Bo shoots #1 Ann" in heard(village.group)
        assert "The village wins" in village.post("🏁").text

        village.people, village.group = lobby
        await village.command(village.people[0], "/begin")
        assert (await village.game()).rules.win == "side"
        # From the deal on, all is this release's own data, so one whole game is enough.
        if release == RELEASES[0] and database_url.startswith("sqlite"):
            await village.play_on()

        village.people, village.group = finished
        assert "1 game" in (await village.command(village.people[0], "/stats")).text
        await village.lobby()
        assert len((await village.table()).players) == 5
    assert [record for record in caplog.records if record.levelno >= logging.ERROR] == []


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
async def test_a_stored_order_is_a_plan_and_its_old_buttons_work(release, sqlite_url, caplog):
    facts = json.loads((release / "facts.json").read_text())
    restore(release, sqlite_url)
    async with an_hour_later(facts, sqlite_url) as (village, groups):
        village.people, village.group = groups[2]
        host, hunter, *_ = village.people
        await village.command(host, "/resume")
        game_id, old = (await village.row()).id, await village.tell(hunter, "/help")

        async def press(action, *values):
            await village.forge(hunter, old, ":".join(["1", action, str(game_id), *values]))
            return (await village.game()).seats[2].plan

        for opening in (["form", "shoot"], ["form", ""], ["plan"]):
            assert await press(*opening) == {"shoot": (1,)}
            assert old.button("🏹 ① 1 Ann")
        assert await press("o", "shoot", CLEAR) == {}
        assert await press("o", "shoot", "3") == {"shoot": (3,)}
        assert await press("o", "shoot", CONFIRM) == {"shoot": (3,)}
        assert await press("o", "shoot", PASS) == {"shoot": ()}
        assert await press("plan", "vote", "4") == {"shoot": (), "vote": (4,)}
        assert await press("plan", CLEAR) == {}
        await press("orders")
        assert hunter.private.last is not old
        assert hunter.private.last.button("🗳 4 Di")
    assert [record for record in caplog.records if record.levelno >= logging.ERROR] == []


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
@pytest.mark.slow
async def test_a_finished_game_enters_the_history_and_outlives_a_month(release, database_url):
    facts = json.loads((release / "facts.json").read_text())
    restore(release, database_url)
    async with an_hour_later(facts, database_url) as (village, groups):
        village.people, village.group = groups[0]
        ann = village.people[0]
        await village.wait(90)
        assert "1 of 1 vote found a wolf" in (await village.command(ann, "/stats Bo year")).text
        await village.wait(31 * 86400)
        history = await village.command(ann, "/history")
        assert "Jan 15, 2027 · Village won" in history.text
        await village.press(ann, history, "📜 1")
        assert "#1 Ann — 2 votes" in village.post("📜").text


@pytest.mark.parametrize(
    "release", [r for r in RELEASES if r.name >= "v3"], ids=lambda path: path.name
)
async def test_a_club_a_table_and_a_practice_game_go_on(release, database_url):
    facts = json.loads((release / "facts.json").read_text())
    restore(release, database_url)
    async with an_hour_later(facts, database_url) as (village, groups):
        (village.people, village.group), learner = village.others
        host = village.people[0]
        await village.tell(host, f"/start lead_{(await village.row()).id}")
        await room.lead(village, "on", "tick 1", "confirm")
        assert "The village wins" in village.post("🏁").text

        await village.tell(learner, "/practice")
        assert "Seer" in (await village.tell(learner, "/me")).text

        village.people, village.group = groups[0]
        assert "🏆1/1" in (await village.command(village.people[0], "/top")).text
        schedule = await village.query(ScheduleRow.first)
        await village.wait(schedule.opens_at - village.clock.now() + 60)
        assert "Fox" in village.post("🐺").text
        assert "Village" in village.people[1].private.last.text


async def let_the_hunter_fire(village):
    _, _, hunter, di, *_ = village.people
    spawn, table = village.runtime.database.spawn, await village.table()
    assert table.deadline > table.usual_deadline + 3600
    assert (await village.game()).seats[4].plan == {"vote": (1,)}
    assert await spawn(notes.of((await village.row()).id, di.id)) == {1: NOTE}
    assert [p.id for p in await spawn(waiting.for_a_seat(village.group.id))] == [village.admin.id]
    assert HELD_LINE not in heard(hunter.private)
    await village.tell(hunter, "/shoot 1")
    assert HELD_LINE in heard(hunter.private)
    assert "The village wins" in village.post("🏁").text
