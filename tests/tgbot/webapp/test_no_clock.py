"""A practice game and a game round a table, each played to its end from the Mini App."""

import pytest
from playwright.async_api import expect

from tests.sandbox.conftest import browser  # noqa: F401 - a fixture
from tests.tgbot.practice import alone
from tests.tgbot.room import seated, through_the_dark
from tests.tgbot.webapp.phone import phone_on
from tgbot.language.catalog import catalog

TELEVISION = {"width": 1920, "height": 1080}
_VOICE = """window.spoken = [];
speechSynthesis.speak = (line) => spoken.push(line.text);"""


async def test_a_practice_game_is_nobody_else_s_to_see_or_set_up(app):
    stranger = app.village.world.add_user("Bo")
    assert (await app.call(stranger, "practice", {})).json["error"] == "start_me_first"
    ann = await alone(app.village)
    assert (await app.do(ann, "practice", {}))["game"] == (await app.village.row()).id
    assert (await app.get(ann))["village"]["deadline"] is None
    assert (await app.call(stranger, "~")).status == 404
    assert (await app.call(ann, "~/setup", {"change": "tool", "tool": "pause"})).status == 403
    assert (await app.get(ann, "~/setup"))["tools"] == []
    assert not [call for call in app.village.world.calls if call.method == "getChatMember"]


async def test_only_the_host_has_the_console(app):
    ann, bo, *_ = await seated(app.village, count=5)
    assert (await app.get(ann))["panel"]["rows"]
    assert not (await app.get(bo))["panel"]
    assert (await app.call(bo, "~/keys", {"phase": 0, "name": "begin"})).status == 403


@pytest.mark.slow
@pytest.mark.parametrize("code", ["en", "zh-hant"])
async def test_a_practice_game_from_the_app(browser, app, code):  # noqa: F811
    village, say = app.village, catalog().language(catalog().match(code)).label
    ann = village.world.add_user("Ann", code)
    village.people, village.group = [ann], ann.private
    await village.tell(ann, "/start")
    village.script("witch werewolf werewolf - - - -", events="off")
    async with phone_on(browser, app) as phone:
        page = phone.page

        def button(key):
            return page.get_by_role("button", name=say(key), exact=True)

        await phone.open(ann)
        await phone.send(button("app.practice").click())
        await page.locator(".cover").click()
        await phone.send(button("yes.confirm").click())
        await village.wait(10)
        await phone.send(phone.tap(phone.question("suspect"), 2))
        await village.wait(10)
        await phone.send(button("pass.cure").click())
        await phone.send(phone.tap(phone.question("poison"), 1))
        await village.wait(10)
        await phone.send(button("button.skip_to_end").click())
        await village.wait(10)
        await phone.sees(button("app.practice.again"))
        assert village.posts("🏁")
        await phone.send(button("app.practice.again").click())
        await phone.sees(page.locator(".cover"))
        assert (await village.row()).status == "running"


@pytest.mark.slow
async def test_a_table_is_led_from_the_app_and_told_on_the_stage(browser, app):  # noqa: F811
    village = app.village
    ann, bo, *_ = await seated(village, "- werewolf seer - - -", cards="eclipse")
    async with phone_on(browser, app) as host, phone_on(browser, app, TELEVISION) as screen:
        await screen.page.add_init_script(_VOICE)
        await screen.open(bo)
        await screen.tab("stage")
        await screen.sees(screen.page.locator(".qr img"))

        async def press(label):
            await host.send(host.page.locator(".panel button", has_text=label).click())
            # A key that has just moved under a finger takes no tap.
            await expect(host.page.locator(".shield")).to_have_count(0)

        await host.open(ann, f"?game={(await village.row()).id}&tab=console")
        for label in ("Ann", "Begin"):
            await press(label)
        await through_the_dark(village)
        await screen.sees(screen.page.locator(".played"), "turns their back")
        await screen.sees(screen.page.locator(".worn"), "19")
        stage = await screen.page.locator("body").inner_html()
        assert "Werewolf" not in stage
        assert "Seer" not in stage
        assert await screen.overflow() <= 0
        for label in ("To the vote", "3 Cy", "3 Cy", "2 Bo", "Confirm"):
            await press(label)
        await screen.sees(screen.page.locator(".script"), "The village wins")
        spoken = await screen.page.evaluate("spoken")
    assert len(spoken) == len(set(spoken))
    for words in ("Flo died in the night", "turns their back", "Bo is executed", "village wins"):
        assert any(words in line for line in spoken)
