"""Whole games at phone width: one person plays in the app, and the others in the chat."""

import pytest
from playwright.async_api import expect

from tests.sandbox.conftest import browser  # noqa: F401 - a fixture
from tests.tgbot.village import heard
from tests.tgbot.webapp.client import app_on
from tests.tgbot.webapp.phone import THEMES, Phone, phone_on
from tgbot.language.catalog import catalog
from tgbot.webapp import routes

NAMES = ("Ann", "<img src=x>", "Bo &amp; Cy", "欧阳娜娜的小号不是狼", "Jean-Baptiste Moreau")


@pytest.mark.slow
async def test_whole_games_in_english_and_chinese(browser, tmp_path, no_errors):  # noqa: F811
    """One test, because starting a browser costs as much as a game."""
    for code in ("en", "zh-hans", "zh-hant"):
        async with app_on(f"sqlite://{tmp_path / code}") as app:
            await play(app, browser, code)


@pytest.mark.slow
async def test_a_full_server_is_asked_again_later(browser, sqlite_url, no_errors, monkeypatch):  # noqa: F811
    monkeypatch.setattr(routes, "MOST_WAITING", 0)
    async with app_on(sqlite_url) as app:
        ann, *_ = await app.village.begin("werewolf - - - -", "day")
        context = await browser.new_context()
        phone, statuses = Phone(app, await context.new_page()), []
        page = phone.page
        page.on("response", lambda r: "seen=" in r.url and statuses.append(r.status))
        await page.clock.install()
        async with page.expect_response(lambda r: r.status == 503):
            await phone.open(ann)
        await app.village.skip()
        await page.clock.run_for(5_000)
        assert statuses == [503]
        await page.clock.run_for(45_000)
        await phone.sees(page.locator("body"), "Night 1")
        assert await page.locator(".offline").count() == 0
        await context.close()


async def play(app, browser, code):  # noqa: F811
    village, say = app.village, catalog().language(catalog().match(code)).label
    seer, wolf, bo, victim, jean = village.gather(5, (code,), NAMES)
    village.script("seer werewolf - - -", events="off")
    await village.lobby("day")

    async with phone_on(browser, app, timezone_id="Asia/Shanghai") as phone:
        page = phone.page

        def button(key, **values):
            return page.get_by_role("button", name=say(key, **values), exact=True)

        await phone.open(seer)
        await phone.sees(phone.seat(2), NAMES[1])
        zone = {"en": "China Standard Time", "zh-hans": "中国标准时间", "zh-hant": "中國標準時間"}
        await phone.sees(page.locator("aside.offer"), zone[code])
        await phone.send(
            button("app.zone.decline").locator("xpath=preceding-sibling::button").click()
        )
        await phone.tab("setup")
        await phone.send(page.get_by_label(say("house.ballot"), exact=True).select_option("open"))
        await phone.send(button("button.begin").click())

        # Dusk and the night. Nothing on the page names the role until the cover is lifted.
        await phone.tab("seat")
        await phone.sees(page.locator(".cover"), say("app.cover.asks"))
        assert say("role.seer") not in await page.content()
        await page.locator(".cover").click()
        await phone.sees(page.locator(".cover"), say("role.seer"))
        await village.skip_to("night")
        await phone.send(phone.tap(phone.question("see"), 2))
        assert NAMES[1] in seer.private.last.text
        await village.choose(wolf, "4 ")
        await village.skip_to("vote")
        await phone.sees(page.locator(".lines"), say("role.werewolf"))

        # A plan for tonight, by ordering seats.
        plan = phone.plan("see")
        await plan.locator("summary").click()
        for number in (3, 5):
            await phone.tap(plan, number)
        await plan.locator(".ranking li:nth-child(2) button").first.click()
        await phone.send(button("app.save").click())
        assert (await app.get(seer))["seat"]["plans"][0]["answer"] == [5, 3]

        await page.get_by_text(say("app.say"), exact=True).click()
        await phone.send(button("app.say.send").click())

        # The ballot: a press in the group shows here, and a seat's sheet votes by keyboard.
        await phone.tab("village")
        assert say("role.seer") not in await page.locator(".circle").inner_html()
        await village.vote([bo], "2 ")
        await phone.sees(phone.seat(2).locator(".votes"), "1")
        await phone.seat(2).press("Enter")
        await phone.send(phone.sheet.get_by_role("textbox").fill("<script>x</script>"))
        await village.vote([wolf], "1 ")
        await phone.sees(phone.seat(1).locator(".votes"), "1")
        await expect(phone.sheet.get_by_role("textbox")).to_be_focused()
        await phone.send(phone.sheet.locator(".quick button").press("Enter"))
        await expect(phone.seat(2)).to_be_focused()
        assert (await app.get(seer, "~/notes"))["2"]["text"] == "<script>x</script>"
        await village.vote([jean], "2 ")
        if not village.posts("🏁"):
            await village.skip()
        assert say("won.village") in heard(village.group)
        await phone.sees(page.locator(".heading"), say("won.village"))

        await phone.tab("history")
        await phone.sees(page.locator(".ballots tbody tr").nth(1), "→13")
        await phone.sees(page.locator("[data-sort=statement]"), NAMES[1])
        await phone.sees(page.locator("[data-sort=death]"), victim.name)
        assert await phone.overflow() == 0
        await phone.tab("replay")
        await button("app.later").click()
        await phone.sees(page.locator(".events"), NAMES[1])
        assert await page.locator(".arrows g").count() == 2
        await phone.tab("reference")
        await button("app.records").click()
        await phone.sees(page.locator(".figures"), "1")

        await phone.telegram_says("theme_changed", {"theme_params": THEMES["dark"]})
        await expect(page.locator("body")).to_have_css("background-color", "rgb(21, 30, 39)")
        await phone.telegram_says("back_button_pressed")
        await phone.sees(page.locator(".game"), "2027")
        assert ["web_app_ready", {}] in await page.evaluate("posted")
        if code == "en":
            assert await page.evaluate(CRAMPED_TABLES) == []


# The sizes and widths at which two seats overlap, or one is off the screen.
CRAMPED_TABLES = """async () => {
  const { layOut } = await import("./static/layout.js");
  const cramped = [];
  for (const width of [304, 344, 374, 412, 640]) for (let count = 1; count <= 35; count++) {
    const { spots, face, height } = layOut(count, width, width + 4 * count);
    const boxes = spots.map(({ x, y, room, side }) => {
      const left = { left: x - face / 2, right: x + face / 2 - room }[side] ?? x - room / 2;
      const bottom = y + face / 2 + (side ? 0 : 21);
      return { left, right: left + room, top: y - face / 2, bottom };
    });
    const meet = (a, b) =>
      a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom && b.top < a.bottom;
    const out = (a) => a.left < -1 || a.right > width + 1 || a.top < 0 || a.bottom > height;
    const bad = boxes.some((a, i) => out(a) || boxes.slice(i + 1).some((b) => meet(a, b)));
    if (bad) cramped.push([count, width]);
  }
  return cramped;
}"""
