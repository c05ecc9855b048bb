from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from tests.tgbot.village import heard
from tgbot.platform.store.models import GameRow, ScheduleRow

BERLIN = ZoneInfo("Europe/Berlin")
MINUTE, DAY = 60, 86400


def berlin(month, day, hour, minute=0):
    """The tests begin on Friday 15 January 2027, at 09:00 there."""
    return datetime(2027, month, day, hour, minute, tzinfo=BERLIN).timestamp()


async def until(village, moment):
    await village.wait(moment - village.clock.now())


async def schedule(village, words="every saturday 8pm live", language="en"):
    host, *_ = village.gather(6, (language,))
    await village.tell(host, "/timezone Berlin")
    return await village.command(host, f"/schedule {words}")


async def join(village, people):
    link = village.post("🐺").buttons[0]
    for person in people:
        await village.follow(person, link)


@pytest.mark.parametrize(
    ("words", "weekdays", "at"),
    [
        ("every saturday 8pm", "5", "20:00"),
        ("Every Sat at 20:30", "5", "20:30"),
        ("8pm on saturdays", "5", "20:00"),
        ("saturday 8", "5", "20:00"),
        ("daily 9:00", "0123456", "09:00"),
        ("every day at 9am", "0123456", "09:00"),
        ("wed, fri and sun 7:15 pm", "246", "19:15"),
        ("weekends 10am day", "56", "10:00"),
        ("every saturday 8pm 3 wolves, seer, witch", "5", "20:00"),
        ("ＥＶＥＲＹ ＳＡＴＵＲＤＡＹ ８ＰＭ", "5", "20:00"),
        ("每周六晚上8点", "5", "20:00"),
        ("每週六晚上八點半", "5", "20:30"),
        ("每周三、六 20:00", "25", "20:00"),
        ("每周六八点", "5", "20:00"),
        ("星期天下午3点", "6", "15:00"),
        ("每天早上9点", "0123456", "09:00"),
        ("friday 9", "4", "21:00"),
        ("saturday midnight", "6", "00:00"),
        ("每周五晚上1点", "5", "01:00"),
        ("monday to friday 8pm", "01234", "20:00"),
        ("fri-mon 8pm", "0456", "20:00"),
        ("周一至周五 20:00", "01234", "20:00"),
        ("每周6晚上8点预女猎白", "5", "20:00"),
        ("每周六晚上8点30分", "5", "20:30"),
        ("每晚9点", "0123456", "21:00"),
        ("每周六晚上8点 预女猎白", "5", "20:00"),
    ],
)
async def test_days_and_hours_are_read_as_people_type_them(village, words, weekdays, at):
    await schedule(village, words)
    (row,) = await village.query(ScheduleRow.all)
    assert (row.weekdays, "{:02}:{:02}".format(*divmod(row.minutes, 60))) == (weekdays, at)


@pytest.mark.parametrize("words", ["saturday", "8pm", "every blursday 8pm", "saturday 25:00"])
async def test_half_a_schedule_is_refused(village, words):
    assert "days and a time" in (await schedule(village, words)).text
    assert not await village.query(ScheduleRow.all)


async def test_a_lobby_opens_ahead_tells_those_who_asked_and_begins_on_time(village):
    notice = await schedule(village, "every saturday 8pm live 2 wolves, seer")
    assert "Every Sat at" in notice.text
    _, bo, cy, *_ = village.people
    for person in (bo, cy):
        await village.tell(person, "/start")
        await village.press(person, notice, "Tell me")
    assert "won't tell" in await village.press(cy, notice, "Tell me")
    await until(village, berlin(1, 16, 19, 28))
    assert await village.row() is None
    await village.wait(4 * MINUTE)
    assert "A new game is open" in bo.private.last.text
    assert "A new game" not in heard(cy.private)
    await join(village, village.people)
    await until(village, berlin(1, 16, 19, 59))
    assert (await village.row()).status == "lobby"
    await village.wait(MINUTE)
    assert sorted((await village.game()).lineup) == ["seer", *["villager"] * 3, *["werewolf"] * 2]


async def test_it_skips_a_turn_while_a_game_runs(village):
    await schedule(village)
    await until(village, berlin(1, 16, 19))
    await village.begin("werewolf - - - - -", "day")
    running = (await village.row()).id
    await until(village, berlin(1, 16, 19, 30))
    for _ in range(8):
        await village.wait(5 * MINUTE)
    assert ((await village.row()).id, heard(village.group).count("skipped this once")) == (
        running,
        1,
    )
    assert (await village.query(ScheduleRow.first)).starts_at == berlin(1, 23, 20)


async def test_it_stops_after_three_empty_lobbies_in_a_row(village):
    await schedule(village, "daily 20:00 live")
    for day in range(15, 22):
        await until(village, berlin(1, day, 19, 35))
        if day == 17:
            await join(village, village.people[:1])
        await village.wait(120 * MINUTE)
    assert await village.query(lambda: GameRow.all().count()) == 6
    assert "stopped the schedule" in village.group.last.text
    assert "no regular game" in (await village.command(village.people[0], "/schedule")).text


async def test_only_some_may_change_it(village):
    await schedule(village)
    await village.command(village.people[1], "/newgame")
    await village.command(village.people[1], "/cancel")
    first = (await village.row()).id
    assert "Only an admin" in (await village.command(village.people[1], "/schedule off")).text
    assert "Only an admin" in (await village.command(village.people[1], "/schedule daily 9")).text
    assert "is off" in (await village.command(village.admin, "/schedule off")).text
    await village.wait(2 * DAY)
    assert (await village.row()).id == first


async def test_a_lobby_for_a_far_day_steps_aside_and_comes_back(village):
    host, bo, *_ = village.gather(6)
    await village.tell(host, "/timezone Berlin")
    await village.command(host, "/newgame live")
    await village.command(host, "/begin saturday 8pm")
    await join(village, [host, bo])
    await village.command(bo, "/newgame live")
    assert "steps aside" in heard(village.group)
    await village.command(bo, "/cancel")
    await until(village, berlin(1, 16, 19, 32))
    assert (await village.table()).deadline == berlin(1, 16, 20)
    assert "A new game is open" in bo.private.last.text
    assert not await village.query(ScheduleRow.all)


@pytest.mark.parametrize("ending", ["lapses", "steps aside"])
async def test_its_line_up_is_for_its_own_games_alone(village, ending):
    await schedule(village, "daily 8pm live 2 wolves, fox")
    await until(village, berlin(1, 15, 19, 35))
    assert ("Fox" in village.post("🐺").text, "8:00\u202fPM UTC+1" in village.post("🐺").text) == (
        True,
        True,
    )
    if ending == "lapses":
        await village.wait(60 * MINUTE)
    await village.command(village.people[1], "/newgame live")
    assert (await village.table()).preferences.has_default_lineup


async def test_an_open_lobby_follows_a_change_of_the_hour(village):
    await schedule(village)
    await until(village, berlin(1, 16, 19, 35))
    await join(village, village.people)
    assert "Jan 16 8:00" in (await village.command(village.people[1], "/schedule")).text
    await village.command(village.people[0], "/schedule every saturday 9pm live")
    await until(village, berlin(1, 16, 20, 59))
    assert (await village.row()).status == "lobby"
    await village.wait(MINUTE)
    assert len((await village.game()).seats) == 6
    assert "skipped" not in heard(village.group)


async def test_a_game_that_was_called_off_by_a_slip_can_still_come_back(village):
    await schedule(village)
    await until(village, berlin(1, 16, 19))
    host, *_ = await village.begin("werewolf - - - - -", "day")
    await until(village, berlin(1, 16, 19, 38))
    slip = await village.command(host, "/cancel")
    await village.wait(6 * MINUTE)
    assert (await village.row()).status == "lobby"
    await village.press(host, slip, "Undo")
    assert await village.query(lambda: GameRow.filter(status="running").count()) == 1


async def test_it_goes_with_the_bot_and_its_host_goes_with_them(village):
    await schedule(village)
    village.admin.kick(village.group, village.people[0])
    await village.deliver()
    assert (await village.query(ScheduleRow.first)).host_id is None
    village.admin.remove_bot(village.group)
    await village.deliver()
    assert not await village.query(ScheduleRow.all)
