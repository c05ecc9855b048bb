"""Games that fit around a day."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from tests.tgbot.village import heard, village_on

MINUTE, HOUR = 60, 3600


async def plan(village, person, *labels):
    await village.tell(person, "/plan")
    await village.choose(person, "Open")
    assert (await village.choose(person, *labels)).startswith("Saved")


@pytest.mark.slow
async def test_ten_people_finish_a_day_game_between_other_things(village):
    """They look in every 15 to 55 minutes. Ida never does, and Jo leaves and is replaced."""
    roles = "werewolf werewolf witch hunter scapegoat seer - - - -"
    people = await village.begin(roles, "day", sheriff="day1", cards="devils_pact burial nightmare")
    ann, bo, witch, hunter, goat, seer, gus, hal, ida, jo = people
    began, volunteer = village.clock.now(), village.world.add_user("Vic")
    volunteer.join(village.group)
    await plan(village, witch, "🧪 Anyone")
    await plan(village, hunter, "🏹 9 Ida")
    await plan(village, goat, "🐐 3 Cy", "🐐 6 Flo", "🐐 7 Gus")
    await village.command(jo, "/leave")
    await village.follow(volunteer, village.post("🪑").buttons[0])

    # What each presses when they look in, by round and phase. Anyone else abstains.
    presses = {
        (1, "night"): {ann: "8 Hal"},
        (1, "elect_sheriff"): dict.fromkeys((witch, seer, gus, hal), "4 Di"),
        (1, "vote"): dict.fromkeys((ann, bo, hal, volunteer), "7 Gus"),
        (2, "night"): {ann: "4 Di", bo: "4 Di"},
        (2, "vote"): {
            ann: "8 Hal",
            bo: "8 Hal",
            hal: "1 Ann",
            gus: "1 Ann",
            witch: "1 Ann",
            volunteer: "8 Hal",
        },
        (3, "forethought"): dict.fromkeys((witch, seer, gus), "1 Ann"),
    }
    later_plans = {
        (1, "vote"): [(hunter, "🎖 6 Flo"), (gus, "Sign")],
        (3, "night"): [(witch, "☠️ 2 Bo")],
    }
    habits = dict(zip((*people[:8], volunteer), (15, 20, 15, 30, 55, 15, 15, 25, 20), strict=True))
    warnings = set()
    for minute in range(0, 10 * 60, 5):
        for person in (person for person, every in habits.items() if minute % every == 0):
            if not village.posts("🏁"):
                game = await village.game()
                now = game.round, game.phase.kind
                for later in [p for p in later_plans.get(now, []) if p[0] is person]:
                    later_plans[now].remove(later)
                    await plan(village, *later)
                await look_in(village, person, presses.get(now, {}).get(person))
        if village.posts("🏁"):
            break
        await village.wait(5 * MINUTE)
        warnings.update(m for m in ida.private.bot_messages if "your seat is on offer" in m.text)

    assert "The village wins" in village.post("🏁").text
    assert village.clock.now() - began < 10 * HOUR
    for person, told in [
        (witch, "By your plan: #8 Hal"),
        (witch, "By your plan: #2 Bo"),
        (hunter, "#9 Ida, by your plan"),
        (hunter, "#6 Flo, by your plan"),
        (goat, "#7 Gus, by your plan"),
        (gus, "Your plan answered for you"),
    ]:
        assert told in heard(person.private)
    assert "#1 Ann — 3 votes\n↳ #3 Cy, #6 Flo, #7 Gus" in village.post("⚖️").text
    assert "your turn to" not in heard(village.group)
    assert "10 Vic · Villager 🏆" in village.post("🏁").text
    assert len(warnings) == 1
    assert "your seat is on offer" not in heard(ida.private), "the offer of her seat is over"


async def look_in(village, person, wish):
    """Sends /me and, if the table is waiting, answers from there."""
    page = await village.tell(person, "/me")
    if "table is waiting" in page.text and "small hours" not in page.text.splitlines()[2]:
        labels = [button.text for button in page.buttons]
        for label in (wish, "Got it", "Abstain", "Nobody"):
            if found := [text for text in labels if label and text.endswith(label)]:
                await village.press(person, page, page.buttons[labels.index(found[0])])
                break
        if any("Ready" in button.text for button in page.buttons):
            await village.press(person, page, "Ready")


@pytest.mark.usefixtures("no_errors")
@pytest.mark.slow
async def test_a_long_game_across_three_zones_and_a_clock_change_wakes_nobody(sqlite_url):
    zones = ["Asia/Shanghai", "Europe/Berlin", "America/Los_Angeles"] * 2
    # Berlin's clocks go forward on the second night.
    start = datetime(2027, 3, 26, 18, tzinfo=UTC).timestamp()

    def awake(zone, moment):
        return 8 <= datetime.fromtimestamp(moment, ZoneInfo(zone)).hour < 23

    async with village_on(sqlite_url, start) as village:
        people = village.gather(6)
        for person, typed in zip(people, ["北京", "berlin", "san francisco"] * 2, strict=True):
            await village.tell(person, f"/timezone {typed}")
        await village.begin("werewolf seer witch - - -", "long", events="off")
        began, windows = village.clock.now(), []
        while not village.posts("🏁"):
            game, opened = await village.game(), village.clock.now()
            if game.phase.kind == "night" and game.round < 4:
                await village.choose(people[0], f"{7 - game.round} ")
            if game.phase.kind == "vote":
                await village.vote(people[:3], "1 Ann" if game.round == 3 else "Abstain")
            await village.skip()
            windows.append((game.phase.kind, opened, village.clock.now()))

    assert windows[-1][2] > datetime(2027, 3, 29, tzinfo=UTC).timestamp()
    for person, zone in zip(people, zones, strict=True):
        for kind, opened, closed in windows:
            hours = sum(awake(zone, t) for t in range(int(opened), int(closed), 600)) / 6
            assert hours >= 3 or kind == "small_hours"
        sounds = [
            message.time
            for message in (*person.private.bot_messages, *village.group.bot_messages)
            if not message.silent and message.time >= began
        ]
        assert sounds
        assert all(awake(zone, moment) for moment in sounds)


async def test_a_reminder_goes_once_to_those_who_owe_and_carries_the_ballot(village):
    ann, bo, *_ = await village.begin("werewolf - - - -", "day", events="off")
    await village.skip_to("vote")
    earlier = len(bo.private.messages)
    await village.vote([ann], "2 Bo")
    await village.wait(50 * MINUTE)
    await village.command(ann, "/extend 1h")
    await village.wait(60 * MINUTE)
    assert len(bo.private.messages) == earlier + 1
    assert "vote" not in ann.private.last.text
    assert "2 of 5 have answered" in await village.choose(bo, "1 Ann")
    assert "Voted 2/5" in village.post("🗳").text


async def test_the_reminder_comes_before_bedtime_when_the_deadline_is_in_the_night(village):
    ann, bo, *_ = village.gather(5)
    await village.begin("werewolf - - - -", "long", events="off")
    for command in ("/timezone UTC", "/deadline 17:00"):
        await village.command(ann, command)
    await village.skip_to("vote")
    await village.tell(bo, "/timezone UTC+8")
    await village.wait(7 * HOUR)
    reminder = [m for m in bo.private.bot_messages if m.text.startswith("⏰")][-1]
    assert f"{datetime.fromtimestamp(reminder.time, ZoneInfo('Asia/Shanghai')):%H:%M}" == "22:30"
    assert not reminder.silent


async def test_timezone_offers_buttons_and_sleep_can_be_typed(village):
    (ann,) = village.gather(1)
    assert "What time is it where you are?" in (await village.tell(ann, "/sleep 23-7")).text
    await village.press(ann, await village.tell(ann, "/timezone"), "Berlin")
    assert "is Berlin, where it is 09:00" in ann.private.last.text
    assert len((await village.tell(ann, "/timezone CST")).buttons) > 1
    assert "time zone “atlantis”" in (await village.tell(ann, "/timezone Atlantis")).text
    assert "From 23:30 to 07:00" in (await village.tell(ann, "/sleep 晚上11点半到早上7点")).text
    assert "no sleeping hours" in (await village.tell(ann, "/sleep off")).text


@pytest.mark.usefixtures("no_errors")
async def test_quiet_hours_stop_the_clock_across_a_clock_change(sqlite_url):
    berlin = ZoneInfo("Europe/Berlin")
    async with village_on(
        sqlite_url, datetime(2027, 3, 27, 22, 45, tzinfo=berlin).timestamp()
    ) as village:
        village.gather(5)
        await village.command(village.admin, "/timezone berlin")
        await village.command(village.admin, "/quiet 23-8")
        await village.begin("werewolf - - - -", "day", events="off")
        assert "Until Sun 8:45\u202fAM UTC+2" in village.post("🌆").text
        await village.skip()
        assert f"{datetime.fromtimestamp(village.clock.now(), berlin):%d %H:%M}" == "28 08:45"


async def test_me_opens_with_what_is_owed_and_what_was_missed(village):
    wolf, bo, *_ = await village.begin("werewolf - - - - -", "day", cards="burial")
    await village.skip()
    await village.choose(bo, "Nobody")
    await village.choose(wolf, "3 Cy")
    await village.skip_to("vote")
    page = await village.follow(bo, village.group.pinned.button("To the ballot"))
    assert page.text.splitlines()[1] == "❗ The table is waiting for you."
    assert (
        page.text.index("#3 Cy died")
        < page.text.index("Burial")
        < page.text.index("#2 Bo · Villager")
    )
    await village.press(bo, page, "1 Ann")
    assert "Nothing for you to do" in page.text
    assert "#3 Cy died" in page.text
    await village.wait(31 * 60)
    assert "#3 Cy died" not in (await village.tell(bo, "/me")).text


async def test_talk_ends_early_only_when_every_voter_is_ready(village):
    people = await village.begin("werewolf - - - -", "day", events="off")
    await village.skip_to("vote")
    await village.vote(people, "Abstain")
    await village.vote(people[1:], "Ready")
    assert village.posts("⚖️") == []
    await village.vote(people[:1], "Ready")
    assert "Nobody is executed" in village.post("⚖️").text
    assert village.post("🗳").text == "🗳 Day 1: talk, and vote. (closed)"
    assert village.post("🗳").buttons == []


async def test_a_shot_whose_planned_target_has_died_is_asked_for(village):
    wolf, hunter, *_ = await village.begin("werewolf hunter - - - -", "day", events="off")
    await plan(village, hunter, "🏹 3 Cy")
    await village.skip()
    await village.choose(wolf, "3 Cy")
    await village.skip()
    assert "whom do you shoot?\n→ not decided" in (await village.tell(hunter, "/orders")).text
    await village.vote([wolf], "2 Bo")
    await village.skip()
    assert (await village.game()).phase.kind == "shot"


async def test_the_board_is_kept_current_needs_no_pin_and_comes_back(village):
    village.gather(5, bot_rights=())
    ann, *_ = await village.begin("werewolf - - - -", "day")
    (board,) = village.posts("📋")
    assert '<tg-time unix="' in board.html
    assert "1 Ann 👨19" in board.text
    await village.skip()
    assert "Night 1" in board.text
    ann.delete(board)
    ann.promote_bot(village.group)
    await village.skip_to("vote")
    assert "Day 1" in village.group.pinned.text
