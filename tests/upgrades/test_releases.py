"""What any release stored still opens, and plays to its end."""

import json
import logging
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from game import snapshot
from game.simulation import play_out
from tests.tgbot.village import Village, heard
from tests.upgrades.freeze import gather_groups
from tgbot.clock import FrozenClock
from tgbot.sandbox import World, serve

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/snapshots.tsv"))
SNAPSHOTS = {
    f"{release.name}: {label}": text
    for release in RELEASES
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


@pytest.mark.parametrize("text", SNAPSHOTS.values(), ids=SNAPSHOTS)
def test_a_paused_game_opens_whole_and_ends(text):
    game, stored = snapshot.loads(text), json.loads(text)
    if stored["version"] == snapshot.VERSION:
        assert contains(json.loads(snapshot.dumps(game)), stored)
    play_out(game)
    assert game.outcome


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
async def test_a_populated_database_opens_and_its_games_end(release, tmp_path, caplog):
    path, facts = tmp_path / "old.sqlite3", json.loads((release / "facts.json").read_text())
    with closing(sqlite3.connect(path)) as database:
        database.executescript((release / "database.sql").read_text(encoding="utf-8"))
    clock = FrozenClock(facts["stopped_at"] + 3600)
    world = World(now=clock.now)
    world.updates.restart_ids()
    async with serve(world) as url:
        village = Village(clock, world, url, f"sqlite://{path}")
        finished, lobby, paused, live = gather_groups(village)
        for person in world.accounts.values():
            if not person.is_bot and hasattr(person, "private"):
                person.private.started = True
        await village.start()
        try:
            village.people, village.group = live
            assert "offline" in heard(village.group)
            await village.play_on()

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
            await village.play_on()

            village.people, village.group = finished
            assert "1 game" in (await village.command(village.people[0], "/stats")).text
            await village.lobby()
            assert len((await village.table()).players) == 5
        finally:
            await village.stop()
    assert [record for record in caplog.records if record.levelno >= logging.ERROR] == []
