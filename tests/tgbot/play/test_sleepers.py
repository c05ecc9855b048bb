"""Nobody loses a turn by being asleep. Games begin at 08:00 UTC; sleepers wake at 16:00 UTC."""

from datetime import UTC, datetime

import pytest

from tests.tgbot.village import heard

MINUTE, HOUR = 60, 3600
MORNING = 1_800_000_000 + 8 * HOUR


def on_the_clock(moment):
    return f"{datetime.fromtimestamp(moment, UTC):%H:%M}"


async def fall_asleep(village, *people):
    for person in people:
        await village.tell(person, "/timezone UTC-8")


async def plan(village, person, *labels):
    page = await village.tell(person, "/plan")
    for label in labels:
        await village.press(person, page, label)
    return page


async def wake_at_the_last_minute(village, person, kind):
    """They are called once, on waking, and the window is still open 59 minutes later."""
    assert (await village.game()).phase.kind == kind
    since = village.clock.now()
    await village.wait(MORNING + MINUTE - since)
    (morning,) = [m for m in person.private.bot_messages if m.time > since and not m.silent]
    assert (morning.text[0], on_the_clock(morning.time)) == ("👋", "16:00")
    assert "9:00\u202fAM UTC-8 (60 min left)" in morning.text
    await village.wait(58 * MINUTE)
    assert (await village.game()).phase.kind == kind


@pytest.mark.parametrize("language", ["en", "zh-hans"])
@pytest.mark.parametrize("shares_windows", [False, True])
async def test_a_witch_who_fills_only_the_columns_cures_herself(village, language, shares_windows):
    wolf, witch, *_ = village.gather(6, (language,))
    await village.begin(
        "werewolf witch - - - -", "day", events="off", shares_windows=shares_windows
    )
    if not shares_windows:
        await village.choose(witch, witch.private.last.buttons[0])
    await plan(village, witch, "🌙 3 Cy", "🗳 3 Cy")
    await fall_asleep(village, witch)
    await village.skip_to("night")
    await village.tell(wolf, "kill 2")
    await village.skip_to("vote")
    assert (await village.game()).living == [1, 2, 3, 4, 5, 6]
    assert village.clock.now() < MORNING


async def test_the_witch_is_asked_with_the_night_and_may_change_it_in_the_small_hours(village):
    wolf, witch, *_ = await village.begin("werewolf witch - - - -", "day", events="off")
    await village.skip_to("night")
    prompt = witch.private.last
    assert "Whom would you cure" in prompt.text
    assert "Whom would you poison" in prompt.text
    assert "counts once you tap" in prompt.text
    await village.choose(witch, "3 Cy")
    for label in ("🧪 4 Di", "Confirm", "☠️ 5 Ed"):
        await village.press(witch, prompt, label)
    assert "Your choice: #2 Bo and #4 Di" in prompt.text
    await village.tell(wolf, "kill 4")
    await village.skip_to("small_hours")
    assert "By your plan: #4 Di" in witch.private.last.text
    assert witch.private.last.text.count("#5 Ed") == 1
    await village.choose(witch, "No poison")
    await village.skip_to("vote")
    assert (await village.game()).living == [1, 2, 3, 4, 5, 6]


async def test_an_election_waits_for_a_sleepers_hour(village):
    ann, bo, *others = await village.begin("werewolf - - - -", "day", events="off", sheriff="day1")
    await village.skip_to("elect_sheriff")
    await fall_asleep(village, bo)
    await village.vote([ann, *others], "3 Cy", "⭐")
    await wake_at_the_last_minute(village, bo, "elect_sheriff")
    await village.choose(bo, "3 Cy")
    assert "#3 Cy — 5 votes" in heard(village.group)


async def test_the_last_sleeper_can_take_back_a_slip(village):
    ann, bo, *others = await village.begin("werewolf - - - -", "day", events="off")
    await village.skip_to("vote")
    await fall_asleep(village, bo)
    await village.vote([ann, *others], "Abstain")
    await village.wait((await village.table()).deadline - village.clock.now() - 30 * 60)
    await village.say(bo, "vote 3")
    await village.wait(60)
    await village.say(bo, "vote 1")
    await village.wait(5 * 60)
    assert "The village wins" in village.post("🏁").text


async def test_a_run_off_waits_for_a_sleepers_hour(village):
    ann, bo, cy, di, ed = await village.begin("werewolf - - - -", "day", events="off")
    await village.skip_to("vote")
    await village.vote([ann, di], "3 Cy")
    await village.vote([cy, ed], "1 Ann")
    await village.skip()
    await fall_asleep(village, bo)
    await wake_at_the_last_minute(village, bo, "runoff")
    await village.choose(bo, "1 Ann")
    await village.skip()
    assert "The village wins" in village.post("🏁").text


async def test_a_second_ballot_waits_for_a_sleepers_hour(village):
    ann, bo, *_ = await village.begin("werewolf - - - - - -", "day", cards="dissatisfaction")
    await village.skip_to("vote")
    await village.vote([ann, bo], "7 Gus")
    await village.skip()
    await fall_asleep(village, bo)
    await wake_at_the_last_minute(village, bo, "second")
    await village.choose(bo, "1 Ann")
    await village.skip()
    assert "The village wins" in village.post("🏁").text


async def test_a_shot_waits_for_a_sleepers_hour(village):
    wolf, hunter, *_ = await village.begin("werewolf hunter - - - -", "day", events="off")
    await village.skip_to("night")
    await village.choose(hunter, "3 Cy")
    await fall_asleep(village, hunter)
    await village.choose(wolf, "2 Bo")
    await village.skip_to("shot")
    await wake_at_the_last_minute(village, hunter, "shot")
    await village.tell(hunter, "/shoot 1")
    assert "The village wins" in village.post("🏁").text


async def test_the_badge_waits_for_a_sleepers_hour(village):
    people = await village.begin("werewolf - - - - -", "day", events="off", sheriff="day1")
    wolf, sheriff, *_ = people
    await village.skip_to("elect_sheriff")
    await village.vote(people, "2 Bo", "⭐")
    await village.skip_to("night")
    await village.choose(sheriff, "3 Cy")
    await fall_asleep(village, sheriff)
    await village.choose(wolf, "2 Bo")
    await village.skip()
    await wake_at_the_last_minute(village, sheriff, "heir_sheriff")
    await village.choose(sheriff, "4 Di")
    assert "4 Di" in village.post("🎖").text


async def test_a_seance_waits_for_a_sleepers_hour(village):
    wolf, *_ = await village.begin("werewolf - - - - -", "day", cards="spiritualism_1")
    await village.skip_to("night")
    await village.choose(wolf, "2 Bo")
    await village.skip_to("seance")
    medium = village.people[(await village.game()).phase.who[0] - 1]
    await fall_asleep(village, medium)
    await wake_at_the_last_minute(village, medium, "seance")


async def test_a_waking_witch_is_told_that_her_plan_poisoned_nobody(village):
    _, witch, *_ = await village.begin("werewolf witch - - -", "day", events="off")
    await village.skip_to("night")
    await plan(village, witch, "🌙 3 Cy", "🗳 3 Cy")
    await village.skip_to("vote")
    assert "poison anyone? → No poison, by your plan" in (await village.tell(witch, "/me")).text


async def accuse_a_planner(village):
    ann, bo, *others = await village.begin("werewolf - - - - -", "day", events="off")
    await village.skip_to("night")
    await plan(village, bo, "🌙 3 Cy", "🗳 1 Ann")
    await fall_asleep(village, bo)
    await village.skip_to("vote")
    await village.vote([ann, *others], "2 Bo")
    await village.vote([ann, *others], "Ready")
    return bo, others


async def test_a_planner_is_not_executed_unheard(village):
    bo, others = await accuse_a_planner(village)
    assert "fall on #2 Bo" in village.post("💤").text
    assert "until Fri 5:00\u202fPM UTC" in village.post("💤").text
    assert "Fri 5:00\u202fPM UTC" in village.post("🗳").text
    assert bo.private.last.silent
    await village.wait(MORNING + MINUTE - village.clock.now())
    morning, _ballot = bo.private.bot_messages[-2:]
    assert not morning.silent
    assert "waiting to hear your side" in morning.text
    await village.vote(others, "1 Ann")
    await village.skip()
    assert "The village wins" in village.post("🏁").text
    assert village.posts("💤") == []


async def test_a_held_ballot_closes_after_the_sleepers_hour(village):
    await accuse_a_planner(village)
    await village.skip()
    assert "#2 Bo is executed" in village.post("⚖️").text
    assert on_the_clock(village.post("⚖️").time) == "17:00"


async def test_deadly_touch_voids_an_earlier_plan_and_the_night_waits(village):
    wolf, *_ = await village.begin("werewolf - - - - - -", "day", cards="deadly_touch")
    await village.skip_to("night")
    await plan(village, wolf, "🌙 2 Bo", "🌙 4 Di", "🗳 Abstain")
    await fall_asleep(village, wolf)
    await village.skip_to("vote")
    assert "no longer fits" in heard(wolf.private)
    await village.skip()
    await wake_at_the_last_minute(village, wolf, "night")


async def test_a_plan_made_under_deadly_touch_still_bites(village):
    wolf, *_ = await village.begin("werewolf - - - - - -", "day", cards="deadly_touch")
    await village.skip_to("night")
    await village.choose(wolf, "2 Bo")
    await village.skip_to("vote")
    await plan(village, wolf, "🌙 4 Di", "🗳 Abstain")
    await fall_asleep(village, wolf)
    await village.skip_to("night")
    await village.skip_to("vote")
    assert "#4 Di died" in village.post("🌅").text
    assert village.clock.now() < MORNING


async def test_the_night_waits_for_a_planner_whom_the_specter_has_turned(village):
    wolf, _, _, di, *_ = await village.begin("werewolf - - - - - -", "day", cards="specter")
    await village.skip_to("night")
    await village.choose(wolf, "2 Bo")
    await village.skip_to("vote")
    await village.vote([di], "Abstain")
    await village.skip()
    await plan(village, di, "🌙 5 Ed", "🌙 6 Flo", "🗳 Abstain")
    await fall_asleep(village, di)
    await village.choose(wolf, "4 Di")
    await village.skip_to("vote")
    await village.skip()
    await wake_at_the_last_minute(village, di, "night")
    await village.choose(di, "7 Gus")
    await village.skip_to("vote")
    assert "#7 Gus died" in village.post("🌅").text


@pytest.mark.parametrize("silent", [0, 1])
async def test_a_wolf_who_wakes_and_splits_the_pack_sees_how_long_they_can_confer(village, silent):
    ann, bo, *others = await village.begin("werewolf werewolf - - - - -", "day", events="off")
    await village.skip_to("night")
    for villager in others[silent:]:
        await village.choose(villager, "Nobody")
    await fall_asleep(village, bo)
    await village.choose(ann, "3 Cy")
    await wake_at_the_last_minute(village, bo, "night")
    await village.choose(bo, "4 Di")
    assert "9:29\u202fAM UTC-8 to agree" in heard(bo.private)
    assert "5:29\u202fPM UTC to agree" in heard(ann.private)
    await village.wait(28 * MINUTE)
    await village.choose(ann, "4 Di")
    assert "#4 Di died" in village.post("🌅").text


@pytest.mark.parametrize(
    ("language", "both", "own"),
    [
        ("en", "by 10:00\u202fAM UTC. Those asleep have until Fri 5:00\u202fPM UTC", "⏳ Until"),
        ("zh-hans", "10:00 UTC 前回答；睡觉的人可以到 周五 17:00 UTC", "截止"),
    ],
)
async def test_a_prompt_has_one_deadline_and_the_groups_post_both(village, language, both, own):
    ann, bo, *_ = village.gather(5, (language,))
    await village.begin("werewolf - - - -", "day", events="off")
    await village.skip_to("night")
    await fall_asleep(village, bo)
    assert both in village.post("🌙").text
    for person, time in ((ann, "10:00"), (bo, "9:00")):
        prompt = [m for m in person.private.bot_messages if m.text.startswith("🌙")][-1]
        (deadline,) = [line for line in prompt.text.splitlines() if "⏳" in line]
        assert own in deadline
        assert time in deadline
        assert deadline.count("UTC") == 1
