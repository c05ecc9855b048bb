import asyncio
from functools import partial

import pytest

from tests.tgbot.village import heard
from tgbot.cli import games
from tgbot.errors import StartupError
from tgbot.platform.settings import Settings
from tgbot.platform.store.models import AttendanceRow, GameRow
from tgbot.repository import saved

ROLES = "werewolf seer witch - -"


async def end(village, game_id=1):
    return await games.end(village.settings, village.clock, game_id)


async def restart(village):
    """Quicker than waiting for the running bot's next look at the outbox."""
    await village.stop()
    await village.start()


async def spoil(village, **columns):
    async def update():
        await GameRow.filter(id=1).update(**columns)

    await village.runtime.database.transact(update)


async def test_a_game_is_listed_shown_without_its_roles_and_ended(any_village):
    village = any_village
    await village.begin(ROLES, "day")
    await village.skip_to("night")
    _, line = (await games.list_games(village.settings, finished_too=False)).splitlines()
    assert " ".join(line.split()) == f"1 running day 5/5 night 1 {village.group.id} Village"
    assert "Seat 1    Ann\nSeat 2    Bo\n" in await games.show(village.settings, 1)

    await end(village)
    await restart(village)
    assert len(village.posts("🚫 The game is called off")) == 1
    assert village.group.pinned is None
    assert "Ann · werewolf\nSeat 2    Bo · seer" in await games.show(village.settings, 1)
    assert await games.list_games(village.settings, finished_too=False) == "No games."
    assert "called off" in await games.list_games(village.settings, finished_too=True)
    with pytest.raises(StartupError, match="Game 1 is over already"):
        await end(village)
    with pytest.raises(StartupError, match="There is no game 2"):
        await end(village, 2)


async def test_two_operators_at_once_end_a_game_once(any_village):
    await any_village.begin(ROLES)
    outcomes = await asyncio.gather(end(any_village), end(any_village), return_exceptions=True)
    assert sorted(type(outcome).__name__ for outcome in outcomes) == ["StartupError", "str"]


@pytest.mark.parametrize("damage", [{"snapshot": "{"}, {"state": "[]"}, {"status": "aside"}])
async def test_a_broken_game_can_be_seen_and_ended(village, damage):
    await village.begin(ROLES)
    await spoil(village, **damage)
    now = "dusk" if "status" in damage else "unreadable"
    assert now in await games.list_games(village.settings, finished_too=False)
    shown = await games.show(village.settings, 1)
    assert now in shown
    assert "· werewolf" not in shown

    await end(village)
    await restart(village)
    assert len(village.posts("🚫 The game is called off")) == 1
    assert not await village.runtime.database.transact(lambda: AttendanceRow.exists(open=True))
    assert (await village.command(village.people[0], "/newgame")).text.startswith("🐺")


async def test_a_group_that_has_moved_on_is_not_told_that_its_game_is_off(village):
    await village.begin(ROLES)
    await spoil(village, status="aside", wake_at=None)
    await village.command(village.people[0], "/newgame")
    assert "newer game" in await end(village)
    await restart(village)
    assert not village.posts("🚫")
    assert (await village.row()).status == "lobby"


async def test_a_repaired_game_is_resumed_with_the_time_that_it_had_left(village, caplog):
    ann, *_ = await village.begin(ROLES)
    resume = partial(games.resume, village.settings, village.clock, 1)
    with pytest.raises(StartupError, match="not set aside: its status is running"):
        await resume()
    sound, left = await village.row(), (await village.table()).deadline - village.clock.now()
    await spoil(village, snapshot="{")
    await village.choose(ann, "Got it")
    caplog.clear()
    with pytest.raises(StartupError, match="cannot be read"):
        await resume()
    await spoil(village, snapshot=sound.snapshot)
    village.clock.advance(3600)
    await village.command(ann, "/newgame")
    with pytest.raises(StartupError, match="Its group is in game 2 now"):
        await resume()
    await end(village, 2)

    back = village.clock.now()
    await resume()
    await restart(village)
    assert "Game 1 has been repaired" in heard(village.group)
    assert saved.loads((await GameRow.get(id=1)).state).table.deadline == pytest.approx(
        back + left, abs=3
    )
    assert "Werewolf" in (await village.tell(ann, "/me")).text


async def test_a_name_cannot_command_the_terminal(village):
    village.gather(1, names=["\x1b[2JEve\u202e"])
    village.group.title = "a\x1b]0;b\x07\nc"
    await village.lobby()
    listed = await games.list_games(village.settings, finished_too=False)
    shown = await games.show(village.settings, 1)
    assert listed.endswith(" a]0;b c")
    assert shown.endswith("Seat 1    “[2JEve”")
    assert shown.replace("\n", "").isprintable()


async def test_a_mistyped_path_makes_no_database(tmp_path):
    with pytest.raises(StartupError, match="no tables yet"):
        await games.show(Settings(database_url=f"sqlite://{tmp_path}/typo"), 1)
    assert list(tmp_path.iterdir()) == []
