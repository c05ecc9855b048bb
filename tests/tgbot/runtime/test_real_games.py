"""The runtime's promises, seen from a real game."""

import asyncio
import json
import re

import aiohttp
import pytest

from tests.conftest import on_server
from tests.tgbot.runtime.relay import relayed
from tests.tgbot.runtime.toy import free_port
from tests.tgbot.village import heard, village_on
from tgbot.platform.store.models import GameRow, JournalRow
from tgbot.platform.store.sql import query
from tgbot.sandbox import Fault

pytestmark = pytest.mark.slow

CAST = "werewolf - - - -"
VOTE = '%"vote"%'


async def at_the_ballot(village):
    people = await village.begin(CAST, events="off")
    for person in people:  # or they would count as idle, and one vote would close the ballot
        await village.choose(person, "Got it")
    await village.skip_to("vote")
    return people


async def votes(village):
    """In the journal, as pairs of seats."""
    inputs = await JournalRow.filter(input__contains='"vote"').order_by("number")
    return [(vote["seat"], *vote["picks"]) for vote in (json.loads(row.input) for row in inputs)]


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def test_votes_from_several_groups_share_a_commit_and_all_count(postgres_url, no_errors):
    async with village_on(postgres_url) as village:
        groups = []
        for _ in range(3):
            village.gather(5)
            await village.begin(CAST, "long", events="off")
            groups.append((village.people, village.group))
        for _, village.group in groups:
            await village.skip_to("vote")
        tables = [(people, village.post("🗳")) for people, village.group in groups]
        presses = [voter.press(ballot, "Ed") for people, ballot in tables for voter in people[:3]]
        await village.deliver()
        assert all("Ed" in press.toast for press in presses)
        assert sorted(await votes(village)) == sorted([(1, 5), (2, 5), (3, 5)] * 3)
        assert all("3/5" in ballot.text for _, ballot in tables)
        commits = await query("SELECT xmin::text FROM journal WHERE input LIKE ? ORDER BY id", VOTE)
        assert commits[0] == commits[1] == commits[2]


async def test_hours_of_downtime_are_given_back_and_no_round_is_run_through(any_village):
    village = any_village
    ann, *_ = await at_the_ballot(village)
    await village.wait(20)
    ballot, left = (await village.game()).phase.id, (await village.table()).deadline
    left -= village.clock.now()
    await village.stop()
    village.clock.advance(5 * 3600)
    press = ann.press(village.post("🗳"), "Bo")
    back = village.clock.now()
    await village.start()
    assert press.toast.startswith("Your choice: #2 Bo")
    assert "offline for 5 h" in heard(village.group)
    assert (await village.game()).phase.id == ballot
    assert (await village.table()).deadline - back == pytest.approx(left, abs=1)
    await village.skip()
    assert "Bo is executed" in heard(village.group)


@pytest.mark.parametrize("head_start", [None, 0.005])
async def test_a_press_at_the_deadline_is_counted_exactly_if_its_toast_says_so(
    any_village, head_start
):
    village = any_village
    people = await at_the_ballot(village)
    (delivered,) = await query("SELECT at FROM delivered")
    deadline, ballot = delivered["at"] + (await village.table()).window.length, village.post("🗳")
    await village.wait(deadline - village.clock.now() - 0.001)
    presses = [person.press(ballot, "Ed") for person in people[:4]]
    if head_start is not None:
        await asyncio.sleep(head_start)
    village.clock.advance_to(deadline)
    await village.deliver()
    await village.wait(3)
    counted = [n for n, press in enumerate(presses, 1) if press.toast.startswith("Your choice")]
    assert sum(press.toast.startswith("Too late") for press in presses) == 4 - len(counted)
    assert sorted(await votes(village)) == [(seat, 5) for seat in counted]
    assert ("Ed is executed" in heard(village.group)) == bool(counted)
    assert (f"#5 Ed — {len(counted)} vote" in heard(village.group)) == bool(counted)


DAMAGE = {
    "cut short": lambda row: {"snapshot": row.snapshot[:200]},
    "newer snapshot": lambda row: {
        "snapshot": re.sub(r'"version":\d+', '"version":99', row.snapshot)
    },
    "newer table": lambda row: {"state": re.sub(r'"version":\d+', '"version":99', row.state)},
}


@pytest.mark.parametrize(
    ("damage", "found_by"),
    [("cut short", "press"), ("newer snapshot", "timer"), ("newer table", "press")],
)
async def test_an_unreadable_game_is_set_aside_alone_and_untouched(sqlite_url, damage, found_by):
    async with village_on(sqlite_url) as village:
        ann, *_ = await village.begin(CAST)
        unlucky, row = village.group, await village.row()
        village.gather(5)
        await village.begin(CAST)
        await GameRow.filter(id=row.id).update(**DAMAGE[damage](row))
        saved = await GameRow.get(id=row.id).values("state", "snapshot")
        if found_by == "press":
            await village.choose(ann, "Got it")
            assert "set it aside" in unlucky.last.text
        await village.skip_to("vote")
        assert heard(unlucky).count("set it aside") == 1
        assert "set it aside" not in heard(village.group)
        assert await GameRow.get(id=row.id).values("state", "snapshot") == saved
        assert (await GameRow.get(id=row.id)).status == "aside"
        village.group = unlucky
        assert (await village.command(ann, "/newgame")).text.startswith("🐺")


async def test_a_rival_poller_stops_the_clock_and_costs_no_press(village, caplog):
    ann, *_ = await at_the_ballot(village)
    ballot = (await village.game()).phase.id
    village.world.faults.at_random(1, Fault.CONFLICT)
    await village.deliver()
    village.clock.advance(600)
    press = ann.press(village.post("🗳"), "Bo")
    await village.deliver()
    assert "Is another bot using this token?" in caplog.text
    village.world.faults.at_random(0)
    await village.deliver()
    assert press.toast.startswith("Your choice")
    assert (await village.game()).phase.id == ballot
    assert "offline for 10 min" in heard(village.group)


async def test_votes_count_when_update_ids_start_over(village):
    ann, *_ = await at_the_ballot(village)
    for name in ("Bo", "Cy", "Bo"):
        village.world.updates.restart_ids(1)
        assert name in await village.vote([ann], name)
    assert await votes(village) == [(1, 2), (1, 3), (1, 2)]


async def test_a_full_database_confirms_nothing_until_it_has_room(any_village):
    village = any_village
    ann, *_ = await at_the_ballot(village)
    ballot, url = (await village.game()).phase.id, village.settings.database_url
    make_room = await (fill_sqlite() if url.startswith("sqlite") else fill_postgres(url))
    press = ann.press(village.post("🗳"), "Bo")
    await until(lambda: village.runtime.database.away)
    village.clock.advance(10)
    assert not press.answered
    assert not village.world.updates.all_confirmed
    await make_room()
    await village.deliver()
    assert press.toast.startswith("Your choice")
    assert await votes(village) == [(1, 2)]
    assert (await village.game()).phase.id == ballot
    assert "offline for 10 sec" in heard(village.group)


async def fill_sqlite():
    """Every journal entry now needs new pages, and the file may not grow."""
    await query("CREATE TABLE ballast (weight)")
    await query(
        "CREATE TRIGGER heavy AFTER INSERT ON journal"
        " BEGIN INSERT INTO ballast VALUES (zeroblob(500000)); END"
    )
    await query("PRAGMA max_page_count = 1")
    return lambda: query("PRAGMA max_page_count = 100000")


async def fill_postgres(url):
    """The server is shared, so it only gives the error of a full disk."""
    on_server(
        url,
        "CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql"
        " AS 'BEGIN RAISE disk_full; END';"
        " CREATE TRIGGER no_room BEFORE INSERT ON journal EXECUTE FUNCTION no_room();"
        " CREATE TRIGGER no_room BEFORE INSERT ON parked EXECUTE FUNCTION no_room()",
    )
    return lambda: query("DROP FUNCTION no_room CASCADE")


async def test_a_database_that_is_away_shows_in_healthz_and_costs_no_time(postgres_url):
    port = free_port()
    async with (
        relayed(postgres_url) as relay,
        village_on(relay.url) as village,
        aiohttp.ClientSession() as client,
    ):

        async def health():
            return (await client.get(f"http://127.0.0.1:{port}/healthz")).status

        await village.stop()
        village.settings = village.settings.model_copy(update={"metrics_port": port})
        await village.start()
        ann, *_ = await at_the_ballot(village)
        ballot = (await village.game()).phase.id
        relay.cut()
        await until(lambda: not village.runtime.leading)
        village.clock.advance(600)
        press = ann.press(village.post("🗳"), "Bo")
        assert await health() == 503
        relay.open = True
        assert (await press).startswith("Your choice")
        await village.deliver()
        assert await health() == 200
        assert await votes(village) == [(1, 2)]
        assert (await village.game()).phase.id == ballot
        assert "I was offline" in heard(village.group)


async def test_a_thousand_deadlines_at_one_instant_each_pass_once(village):
    await village.begin(CAST, events="off")
    await village.skip_to("night")
    await village.skip()  # into the small hours, which only their deadline ends
    model = await village.row()
    copied = {name: getattr(model, name) for name in ("status", "state", "snapshot", "updated_at")}
    await GameRow.bulk_create(
        [GameRow(chat_id=model.chat_id, wake_at=model.wake_at, **copied) for _ in range(999)]
    )
    village.world.faults.fail_next("sendMessage", Fault.FLOOD, times=10_000)
    village.clock.advance_to(model.wake_at)
    await village.runtime.settle()
    timeout = f'{{"kind":"timeout","phase":{json.loads(model.snapshot)["game"]["phase"]["id"]}}}'
    passed = await JournalRow.filter(input=timeout).values_list("game_id", flat=True)
    assert len(passed) == len(set(passed)) == 1000
