"""The app under a real finger, on two devices, and as time goes by."""

import asyncio
from urllib.parse import quote

import pytest
from playwright.async_api import expect

from game.model.house_rules import PRESETS
from tests.sandbox.conftest import browser  # noqa: F401 - a fixture
from tests.tgbot.webapp.client import question
from tests.tgbot.webapp.phone import phone_on
from tgbot.language.catalog import catalog
from tgbot.webapp.init_data import MAX_AGE

pytestmark = pytest.mark.slow

TABLE = "seer werewolf witch" + " -" * 9


@pytest.fixture(params=["en", "zh-hans"])
def say(request, app):
    app.village.gather(12, (request.param,))
    return catalog().language(catalog().match(request.param)).label


@pytest.fixture
async def phone(browser, app):  # noqa: F811
    async with phone_on(browser, app, has_touch=True, is_mobile=True, timezone_id="UTC") as held:
        yield held


class Finger:
    """Taps a spot, whatever is there by then. The page's clock moves only when it is told to."""

    def __init__(self, phone):
        self.phone, self.page, self.sent = phone, phone.page, []
        self.page.on("request", lambda r: r.method == "POST" and self.sent.append(r.post_data_json))

    async def open(self, person):
        await self.page.clock.install(time=0)
        await self.phone.open(person)
        await self.page.clock.pause_at(3600)

    async def aim(self, control):
        await self.phone.sees(control)
        await self.page.clock.run_for(1000)
        await control.evaluate("(control) => control.scrollIntoView({block: 'center'})")
        box = await control.bounding_box()
        self.spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    async def tap(self, control=None):
        if control:
            await self.aim(control)
        await self.page.touchscreen.tap(*self.spot)
        await self.page.clock.run_for(150)

    async def double_tap(self, control, done):
        """The second tap comes once the page shows what the first has done."""
        await self.tap(control)
        await self.phone.sees(done)
        await self.tap()


async def test_a_double_tap_makes_one_move(app, phone, say):
    village, page, finger = app.village, phone.page, Finger(phone)
    seer, *_ = await village.begin(TABLE, "day", events="off")
    await village.skip_to("vote")
    await finger.open(seer)
    await finger.double_tap(phone.seat(7), phone.sheet.locator(".quick"))
    await expect(phone.sheet).to_be_visible()
    await finger.tap(phone.sheet.locator("header button"))
    await finger.tap(page.locator("[data-tab=seat]"))

    ballot = phone.question("vote")
    pick = ballot.locator(".pick").nth(6)
    await finger.aim(pick)
    before = await pick.bounding_box()
    await finger.double_tap(pick, ballot.locator(".given .rich"))
    assert await pick.bounding_box() == before

    await finger.tap(page.locator(".cover"))
    plan = phone.plan("see")
    await finger.double_tap(plan.locator("summary"), plan.locator(".picks"))
    for place in (1, 2, 3):
        await finger.double_tap(plan.locator(".pick").nth(place), plan.locator(".ranking"))
    await finger.double_tap(plan.locator(".ranking button").nth(1), plan.locator(".ranking"))
    await finger.double_tap(plan.locator(".primary"), page.get_by_text(say("saved")).last)
    assert question(await app.get(seer), "see", "plans")["answer"] == [4, 5]

    await finger.tap(page.get_by_text(say("app.say"), exact=True))
    await page.get_by_label(say("app.say.about")).select_option("5")
    send = page.locator(".fields .primary")
    await finger.double_tap(send, page.get_by_text(say("app.say.sent")))
    await finger.tap(send)
    await app.get(seer)
    assert [body.get("picks") or body["about"] for body in finger.sent] == [[8], [4, 5], 5]


async def test_a_tap_aimed_before_the_game_moved_on_is_not_taken(app, phone, say):
    village, page, finger = app.village, phone.page, Finger(phone)
    people = await village.begin(TABLE, "live", events="off", tie="runoff")
    await village.skip_to("vote")
    await village.vote(people[1:2], "7 Gus")
    await village.vote(people[2:3], "8 Hal")
    await finger.open(people[0])
    await finger.tap(page.locator("[data-tab=seat]"))
    await finger.aim(phone.question("vote").locator(".pick").first)
    await village.skip()
    await phone.sees(phone.question("runoff"))
    await page.clock.run_for(300)
    await finger.tap()
    await phone.sees(page.locator(".toasts"), say("app.moved"))
    assert finger.sent == []
    await finger.tap(phone.question("runoff").locator(".pick").first)
    await phone.sees(phone.question("runoff").locator(".given"), "Gus")


async def test_a_slow_answer_is_not_sent_twice(app, phone, say):
    seer, *_ = await app.village.begin(TABLE, "day", events="off")
    await app.village.skip_to("vote")
    page, finger, held = phone.page, Finger(phone), asyncio.Queue()
    await page.route("**/statements", held.put)
    await finger.open(seer)
    await finger.tap(page.locator("[data-tab=seat]"))
    await finger.tap(page.get_by_text(say("app.say"), exact=True))
    for _ in range(2):
        await finger.tap(page.locator(".fields .primary"))
    await (await held.get()).continue_()
    await phone.sees(page.get_by_text(say("app.say.sent")))
    assert len(finger.sent) == 1


@pytest.mark.parametrize("arrives", [True, False])
async def test_a_field_keeps_the_hosts_choice_while_it_is_on_its_way(app, browser, arrives):  # noqa: F811
    app.village.gather(12, ("en",))
    await app.village.lobby("day")
    async with phone_on(browser, app, refused=500) as phone:
        page, held = phone.page, asyncio.Queue()
        await phone.open(app.village.people[0])
        await phone.tab("setup")
        await page.locator(".card:last-child summary").first.click()
        box, rule = page.get_by_label("Flood", exact=True), page.locator(".rule select").last
        was = await rule.input_value()
        await page.route("**/setup", held.put)
        await box.uncheck()
        (wanted,) = await rule.select_option(index=await rule.evaluate("r => +!r.selectedIndex"))

        async def after_a_redraw():
            await page.evaluate("dispatchEvent(new Event('resize'))")
            return await box.is_checked(), await rule.input_value()

        changes = [await held.get(), await held.get()]
        assert await after_a_redraw() == (False, wanted)
        for change in changes:
            await (change.continue_() if arrives else change.fulfill(status=500, json={}))
        # The changes have been answered, and the form has yet to be read again.
        await held.get()
        assert await after_a_redraw() == (False, wanted)
        await page.unroute_all()
        await expect(page.locator(".rule.changed")).to_have_count(int(arrives))
        await expect(box).to_be_checked(checked=not arrives)
        await expect(rule).to_have_value(wanted if arrives else was)


async def test_the_clock_is_the_viewers_own(app, phone, say):
    village, page = app.village, phone.page
    ann, bo, *_ = await village.begin(TABLE, "day", events="off")
    await village.skip_to("vote")
    await village.tell(bo, "/timezone UTC")
    await village.tell(bo, "/sleep 7-19")
    table = await village.table()
    assert table.deadline > table.usual_deadline

    await page.clock.set_fixed_time(0)
    usual = table.usual_deadline
    for person, deadline in ((bo, table.deadline), (village.admin, usual), (ann, usual)):
        await phone.open(person, f"?game={(await village.row()).id}")
        shown = await page.get_by_role("timer").inner_text()
        seconds = sum(int(part) * 60**n for n, part in enumerate(reversed(shown.split(":"))))
        assert seconds == pytest.approx(deadline - village.clock.now(), abs=1)
        # Only an onlooker is told of both.
        assert await page.locator(".sleepers").count() == (person is village.admin)


async def test_cues_death_and_a_replay_that_strikes_out_nobody_early(app, phone, say):
    village, page = app.village, phone.page
    seer, wolf, witch, victim, *_ = await village.begin(TABLE, "day", events="off")
    await village.skip_to("night")
    await app.answer(wolf, "bite", 4)
    await village.skip_to("small_hours")
    for person, found in ((witch, say("ask.poison")), (victim, say("app.not_asked"))):
        await phone.open(person)
        await page.get_by_role("button", name=say("app.look")).click()
        await phone.sees(page.locator(".cue"), say("app.beckons"))
        await page.locator(".cover").click()
        await phone.sees(page.locator(".secrets"), found)
    assert await page.locator(".death").count() == 0
    await village.skip_to("vote")
    for tab in ("village", "seat"):
        await phone.tab(tab)
        await phone.sees(page.locator(".death"), say("tip.dead"))

    for voter, target in ((seer, 5), (wolf, 5)):
        await app.answer(voter, "vote", target)
    await village.skip()
    await village.skip_to("vote")
    await app.answer(seer, "vote", 2)
    await village.skip()
    await phone.tab("replay")
    await page.locator("[type=range]").fill("2")
    await phone.sees(page.locator(".tally"), "Bo")
    await expect(page.locator(".tally .dead")).to_have_count(0)
    await expect(page.locator(".circle .dead .name")).to_have_text(["Di", "Ed"])


async def test_two_devices_share_a_note(app, browser, phone, say):  # noqa: F811
    ann, *_ = await app.village.begin(TABLE, "day")
    async with phone_on(browser, app) as laptop:
        for device in (phone, laptop):
            await device.open(ann)
            await device.seat(3).click()
            await device.sees(device.sheet.get_by_role("textbox"))
        await laptop.send(laptop.sheet.get_by_role("textbox").fill("太安静 too quiet"))
        await phone.send(phone.sheet.get_by_label(say("app.mark.wolf"), exact=True).click())
        assert await app.get(ann, "~/notes") == {"3": {"mark": "wolf", "text": "太安静 too quiet"}}
        await expect(phone.sheet.get_by_role("textbox")).to_have_value("太安静 too quiet")
        await laptop.page.keyboard.press("Escape")
        await laptop.seat(3).click()
        await laptop.sees(laptop.seat(3).locator(".mark"), "🐺")


async def test_set_up_and_guide_follow_the_table_and_search_every_language(app, phone, say):
    village, page = app.village, phone.page
    host, bo, *_ = village.people
    await village.lobby("day")
    await phone.open(bo)
    await phone.tab("setup")
    tie = page.locator(".rule", has_text=say("house.tie"))
    await tie.locator("button").click()
    await phone.sees(phone.sheet.locator(".rich"))
    await app.do(host, "~/setup", {"change": "rule", "rule": "tie", "value": "pk"})
    setting = say("pair", name=say("house.tie"), value=say("house.tie.pk"))
    await phone.sees(phone.sheet, setting)
    await page.keyboard.press("Escape")
    await phone.sees(tie, say("house.tie.pk"))

    await phone.tab("reference")
    for typed in ("the Seer", "预言家", "預言家", "先知"):
        await page.get_by_role("searchbox").fill(typed)
        await phone.sees(page.locator(".tile"), say("role.seer"))
        await page.get_by_role("searchbox").fill("zzz")
        await phone.sees(page.locator("main"), say("app.not_found"))


async def test_a_board_offers_its_rules_and_leaves_the_tables_alone(app, phone, say):
    village, page = app.village, phone.page
    await village.lobby("day")
    host = village.people[0]
    await app.do(host, "~/setup", {"change": "rule", "rule": "reveal", "value": "off"})
    await phone.open(host)
    await phone.tab("setup")
    await page.locator(".card:last-child summary").first.click()
    await phone.send(page.get_by_label(say("card.flood"), exact=True).first.uncheck())
    before = (await village.table()).preferences.rules
    assert before.left_out == ("flood",)
    await page.get_by_text(say("app.boards")).click()
    await phone.send(page.locator("details .chip").nth(2).click())
    offer = page.get_by_role("button", name=say("menu.lineup.take_rules"))
    await phone.sees(offer)
    assert (await village.table()).preferences.rules == before
    await phone.send(offer.click())
    await expect(offer).to_have_count(0)
    assert (await village.table()).preferences.rules == PRESETS["langrensha"]


async def test_an_expired_app_closes_itself_by_its_button(app, browser, say):  # noqa: F811
    ann, *_ = await app.village.begin(TABLE, "day")
    old = quote(ann.init_data(auth_date=app.village.clock.now() - MAX_AGE - 1), safe="")
    async with phone_on(browser, app, refused=401) as phone:
        await phone.page.goto(f"{app.url}#tgWebAppData={old}")
        await phone.sees(phone.page.get_by_role("alert"), say("app.expired"))
        await phone.page.get_by_role("button", name=say("app.close")).click()
        assert ["web_app_close", {}] in await phone.page.evaluate("posted")
