import asyncio
from datetime import UTC, datetime, timedelta

from tests.tgbot.runtime.toy import game, rigged, texts
from tgbot.platform.clock import SkippingClock
from tgbot.platform.store.models import GameRow, InterruptedRow, SeenRow
from tgbot.sandbox import Fault


async def test_a_deadline_fires_once_at_its_time_and_a_jump_is_not_downtime(rig):
    game_id = await rig.new_game(window=7200)
    await rig.wait(7199)
    assert rig.toy.saw("wake") == []
    await rig.wait(1)
    await rig.wait(3 * 86400)
    assert rig.toy.saw("wake") == [(game_id, "0")]
    assert rig.toy.saw("resume") == []
    assert len(rig.toy.saw("sweep")) == 2
    assert await SeenRow.all().count() == 0


async def test_deadlines_fire_unprompted_on_a_running_clock_and_after_a_skip(sqlite_url):
    async with rigged(sqlite_url, SkippingClock()) as rig:
        await rig.start()
        woken = asyncio.Queue()
        wake = rig.toy.wake

        async def wake_and_tell(work, game_id):
            await wake(work, game_id)
            woken.put_nowait(game_id)

        rig.toy.wake = wake_and_tell
        soon, later = await rig.new_game(0.1), await rig.new_game(200)
        assert await woken.get() == soon
        rig.clock.advance(199.8)
        assert await woken.get() == later


async def test_of_many_deadlines_at_once_none_is_lost_and_live_games_go_first(rig, database_url):
    await GameRow.bulk_create([game(-n, rig.clock.now() + 5, live=n >= 110) for n in range(120)])
    live = set(await GameRow.filter(live=True).values_list("id", flat=True))
    await rig.wait(5)
    woken = [game_id for game_id, _ in rig.toy.saw("wake")]
    assert len(woken) == len(set(woken)) == 120
    assert set(woken[:9]) < live
    # On PostgreSQL one worker may still be at the tenth while the other goes on to slow games.
    if database_url.startswith("sqlite"):
        assert len(live & set(woken[:20])) == 10


async def test_a_timer_that_always_fails_sets_its_game_aside(rig):
    broken, sound = await rig.new_game(), await rig.new_game()
    rig.toy.broken.add(broken)
    await rig.wait(60)
    assert rig.toy.saw("wake") == [(sound, "0")]
    assert await GameRow.get(id=broken).values_list("status", "wake_at") == ("aside", None)
    assert texts(rig.group)[-1] == "Set aside"


async def test_after_downtime_waiting_presses_come_first_then_the_lost_time(rig):
    game_id = await rig.new_game(window=60)
    await rig.stop()
    rig.clock.advance(3600)
    rig.bob.press(rig.group.last, "+")
    await rig.start()
    assert rig.toy.saw("resume") == [(game_id, "1", 3600)]
    await rig.stop()
    rig.clock.advance(3)
    await rig.start()
    assert (len(rig.toy.saw("resume")), rig.toy.saw("wake")) == (1, [])
    await rig.wait(57)
    assert rig.toy.saw("wake") == [(game_id, "1")]


async def test_a_second_stop_before_a_game_is_resumed_keeps_the_first_downtime(rig):
    game_id = await rig.new_game()
    await rig.stop()
    rig.clock.advance(1000)
    rig.world.faults.fail_next("getUpdates", Fault.BAD_GATEWAY, times=1000)
    await rig.start()
    assert await InterruptedRow.all().count() == 1
    await rig.stop()
    rig.world.faults = type(rig.world.faults)(0)
    rig.clock.advance(500)
    await rig.start()
    assert rig.toy.saw("resume") == [(game_id, "0", 1500)]


async def test_no_deadline_passes_while_telegram_is_away(rig):
    game_id = await rig.new_game(window=60)
    rig.world.faults.at_random(1, Fault.BAD_GATEWAY)
    await rig.wait(0)
    await rig.wait(600)
    rig.world.faults.at_random(0)
    await rig.wait(0)
    assert (rig.toy.saw("resume"), rig.toy.saw("wake")) == ([(game_id, "0", 600)], [])


async def test_a_game_gets_a_job_of_its_own_only_as_its_time_comes_near(sqlite_url):
    async with rigged(sqlite_url, SkippingClock()) as rig:
        await rig.start()

        def jobs():
            found = rig.runtime._leader.scheduler._apscheduler.get_jobs()
            return {job.id: type(job.trigger).__name__ for job in found}

        soon, later = await rig.new_game(20), await rig.new_game(200)
        assert (jobs()[f"game {soon}"], jobs()["sweep"]) == ("DateTrigger", "IntervalTrigger")
        assert f"game {later}" not in jobs()
        await rig.wait(180)
        assert [name for name in jobs() if name.startswith("game")] == [f"game {later}"]


async def test_interval_jobs_are_not_left_an_hour_ahead_of_a_clock_that_is_set_back(unstarted):
    rig = unstarted
    await rig.start()
    apscheduler = rig.runtime._leader.scheduler._apscheduler
    apscheduler.modify_job("heartbeat", next_run_time=datetime.now(UTC) + timedelta(hours=1))
    rig.clock.set_back(3600)
    wait = apscheduler.get_job("heartbeat").next_run_time - datetime.now(UTC)
    assert wait <= timedelta(seconds=2)
