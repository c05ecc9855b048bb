"""The plan, and the clock that each person is shown."""

import pytest
from playwright.async_api import expect

from tests.sandbox.conftest import browser  # noqa: F401 - a fixture
from tests.tgbot.webapp.client import hold_ballot, question, to_the_ballot
from tests.tgbot.webapp.phone import phone_on


async def with_a_sleeper(app, roles):
    """It is midnight for seat 1."""
    people = app.village.gather(len(roles.split()))
    await app.village.tell(people[0], "/timezone UTC-8")
    return await app.village.begin(roles, "day", events="off")


async def test_the_plan_promises_no_lost_turn_only_once_all_of_it_is_decided(app):
    _, witch, hunter, villager, *_ = await app.village.begin(
        "werewolf witch hunter - - -", "day", events="off", sheriff="day1"
    )
    for person, more in ((witch, ["cure", "poison"]), (hunter, ["shoot"]), (villager, [])):
        seat = (await app.get(person))["seat"]
        assert [offer["verb"] for offer in seat["plans"]] == ["suspect", "vote", "elect", *more]
        for offer in seat["plans"]:
            assert "lose no turn" not in seat["plan_status"]
            saved = await app.do(person, "~/plans", {"verb": offer["verb"], "picks": [6]})
            seat = saved["game"]["seat"]
        assert "lose no turn" in seat["plan_status"]
        assert not any(offer["due"] for offer in seat["plans"])


async def test_a_plan_for_what_was_answered_by_hand_is_for_next_time(app):
    wolf, *_ = await app.village.begin("werewolf - - - -", "day", events="off")
    await app.village.skip_to("night")
    assert "Next time" not in question(await app.get(wolf), "bite", "plans")["title"]
    await app.answer(wolf, "bite", 2)
    document = (await app.do(wolf, "~/plans", {"verb": "bite", "picks": [3]}))["game"]
    assert question(document, "bite", "plans")["title"].startswith("Next time")
    assert question(document, "bite")["answer"] == [2]


async def test_each_player_has_their_own_deadline_and_none_outlasts_the_ballot(app):
    sleeper, awake, *_ = await with_a_sleeper(app, "- werewolf - - -")
    await to_the_ballot(app, sleeper)
    late, early = await app.get(sleeper), await app.get(awake)
    assert early["seat"]["deadline"] == early["village"]["usual_deadline"]
    assert late["seat"]["deadline"] == late["village"]["deadline"] > early["seat"]["deadline"]
    voted = (await app.answer(sleeper, "vote", 2)).json["game"]
    assert voted["seat"]["deadline"] == voted["village"]["deadline"] == early["seat"]["deadline"]


@pytest.mark.slow
async def test_the_witch_is_asked_with_the_night_and_starts_with_herself(app, browser):  # noqa: F811
    village = app.village
    wolf, witch, *_ = await village.begin("werewolf witch - - -", "day", events="off")
    await village.skip_to("night")
    async with phone_on(browser, app) as phone:
        await phone.open(witch)
        await phone.tab("seat")
        assert "cure" not in await phone.page.content()
        await phone.uncover()
        cure, vote = phone.question("cure"), phone.plan("vote")
        await expect(cure.locator("[aria-pressed=true] .number")).to_have_text(["2"])
        await phone.tap(cure, 4)
        await phone.send(cure.locator(".primary").click())
        assert question(await app.get(witch), "cure", "plans")["answer"] == [2, 4]

        await vote.locator("summary").click()
        await phone.tap(vote, 1)
        await phone.sees(vote.locator(".given"), "Not saved yet")
        await phone.send(vote.locator(".primary").click())
        await phone.sees(vote.locator(".given"), "#1 Ann")
    await app.answer(wolf, "bite", 2)
    await village.skip_to("vote")
    assert 2 in (await village.game()).living


@pytest.mark.slow
async def test_a_held_ballot_says_so(app, browser):  # noqa: F811
    sleeper, awake, *_ = await with_a_sleeper(app, "- werewolf - - -")
    await hold_ballot(app, sleeper)
    async with phone_on(browser, app, timezone_id="UTC") as phone:
        await phone.open(awake)
        await phone.sees(phone.page.locator(".sleepers"), "about to fall on #1 Ann")
        await phone.sees(phone.page.locator(".clock"), "5:00")


@pytest.mark.slow
async def test_a_far_start_shows_its_date(app, browser):  # noqa: F811
    host, *_ = app.village.gather(5)
    await app.village.tell(host, "/timezone UTC")
    lobby = await app.village.command(host, "/newgame day thursday 8pm")
    assert "Jan 21" in lobby.text
    async with phone_on(browser, app, timezone_id="UTC") as phone:
        await phone.open(host, f"?game={(await app.village.row()).id}")
        await phone.sees(phone.page.locator(".clock"), "starts Thu, Jan 21")
        await phone.sees(phone.page.locator(".clock"), "6 days")
