import asyncio
import json

import aiohttp
import pytest
from playwright.async_api import expect
from telegram import InlineKeyboardButton as Key
from telegram import InlineKeyboardMarkup as Keys

from tests.sandbox.visit import DESKTOP, PHONE
from tgbot.sandbox import ChatPage, serve
from tgbot.sandbox.page import STATIC


@pytest.fixture
async def url(world, clock, group, ann, bo):
    class Guide:
        async def hint(self):
            return "hintLobby"

        async def skip_ahead(self, player):
            clock.time += 600

        async def welcome(self, newcomer):
            newcomer.say(newcomer.private, "/hello")

    mei = world.add_user("美玲", "zh-Hant-TW")
    group.members[mei.id] = mei
    chat_page = ChatPage(world, group, [ann, bo, mei])
    async with serve(world, routes=chat_page.routes()) as root:
        with chat_page.guided_by(Guide()):
            yield root


@pytest.fixture
async def stand_in(bot, clock, png):
    """A tiny bot: a lobby with a deep link, a role card, and buttons that answer."""

    async def answer(update):
        if query := update.callback_query:
            await query.answer(f"{query.from_user.first_name}: {query.data}", query.data == "no")
        elif update.message.text == f"/newgame@{bot.username}":
            closes = f'<tg-time unix="{clock.time + 1800}" format="{{}}">soon</tg-time>'
            keys = [
                [Key("Join · 加入", url=f"https://t.me/{bot.username}?start=g1", style="success")],
                [Key("Begin", callback_data="go"), Key("Cancel", callback_data="no")],
            ]
            text = f"🐺 <b>New game</b> until {closes.format('t')}, {closes.format('r')}. /help"
            await update.effective_chat.send_message(text, "HTML", reply_markup=Keys(keys))
        elif update.message.text == "/start g1":
            await update.effective_chat.send_photo(png, "你是<b>预言家</b>", parse_mode="HTML")

    async def run():
        offset = 0
        while True:
            for update in await bot.get_updates(offset, timeout=30):
                await answer(update)
                offset = update.update_id + 1

    await bot.set_my_commands([("newgame", "Open a lobby"), ("help", "How to play")])
    task = asyncio.create_task(run())
    yield
    task.cancel()
    await asyncio.wait([task])


@pytest.fixture
async def page(browser, url, stand_in):
    page = await browser.new_page(viewport=DESKTOP, timezone_id="Asia/Shanghai")
    page.set_default_timeout(10_000)
    errors = []
    page.on("pageerror", lambda error: errors.append(error))
    await page.goto(url)
    yield page
    assert errors == []


@pytest.fixture
async def table(page):
    """The group's chat, with a lobby opened from the menu."""
    table = page.get_by_test_id("group-chat")
    await table.get_by_test_id("menu-button").click()
    await table.get_by_test_id("menu-newgame").click()
    await expect(table.get_by_test_id("time")).to_have_text(["16:30", "in 30 minutes"])
    return table


@pytest.mark.slow
async def test_a_lobbys_buttons_answer_and_can_be_taken_away(page, table, bot, group):
    await table.get_by_role("button", name="Begin").click()
    await expect(table.get_by_test_id("toast")).to_have_text("Ann: go")
    await table.get_by_role("button", name="Cancel").click()
    await expect(page.get_by_test_id("alert")).to_contain_text("Ann: no")
    await page.get_by_test_id("alert-ok").click()
    await bot.edit_message_reply_markup(group.id, group.last.id)
    await expect(table.get_by_test_id("button")).to_have_count(0)


@pytest.mark.slow
async def test_each_player_follows_links_in_their_own_language_and_chat(page, table, group, bo):
    private = page.get_by_test_id("private-chat")
    await page.get_by_test_id("skip").click()
    await expect(page.get_by_test_id("clock")).to_contain_text("16:10")
    await page.get_by_role("button", name="小波").click()
    await expect(table.get_by_test_id("time").last).to_have_text("20分钟后")
    await table.get_by_role("button", name="Join").click()
    await expect(private.get_by_test_id("text")).to_have_text(["/start", "你是预言家"])
    await expect(private.get_by_test_id("photo")).to_have_js_property("naturalWidth", 640)

    await table.get_by_role("button", name="/help").click()
    await expect(table.get_by_test_id("text").last).to_have_text("/help@werewolf_sandbox_bot")
    assert group.last.sender is bo

    await page.get_by_role("button", name="美玲").click()
    await expect(page.get_by_test_id("skip")).to_contain_text("快轉")
    await expect(private.get_by_test_id("message")).to_have_count(0)
    await private.get_by_test_id("start").click()
    await expect(private.get_by_test_id("text")).to_have_text(["/start"])


@pytest.mark.slow
async def test_markup_stays_text_and_a_reader_keeps_their_place(page, world, bot, group, ann):
    await page.set_viewport_size(PHONE)
    table = page.get_by_test_id("group-chat")
    markup = "<img src=x> <b>hi</b> &amp;"
    await table.get_by_test_id("input").fill(markup)
    await table.get_by_test_id("input").press("Enter")
    await expect(table.get_by_test_id("text")).to_have_text([markup])

    ann.promote_bot(group)
    rules = "🌙 <blockquote expandable>1\n2\n3\n4\n5</blockquote>"
    board = await bot.send_message(group.id, rules, "HTML")
    await board.pin()
    eve = world.add_user("<i>Eve</i>")
    eve.join(group)
    for line in range(40):
        eve.say(group, f"line {line}")
    await expect(table.get_by_text("line 39")).to_be_in_viewport()
    await expect(table.get_by_test_id("event").last).to_have_text("<i>Eve</i> joined the group")

    await table.get_by_test_id("pinned").click()
    quote = table.get_by_test_id("expandable")
    folded = await quote.bounding_box()
    await quote.click()
    opened = await quote.bounding_box()
    assert opened["height"] > folded["height"]
    eve.say(group, "one more")
    await board.edit_text(rules.replace("🌙", "🌅"), "HTML")
    await expect(table.get_by_test_id("pinned")).to_contain_text("🌅")
    after_edit = await quote.bounding_box()
    assert (after_edit["y"], after_edit["height"]) == (opened["y"], opened["height"])


@pytest.mark.slow
async def test_a_phone_has_tabs_that_count_the_unread(page, bot, ann):
    await page.set_viewport_size(PHONE)
    await expect(page.get_by_test_id("group-chat")).to_be_visible()
    await bot.send_message(ann.id, "psst")
    tab = page.get_by_test_id("private-tab")
    await expect(tab.get_by_test_id("unread")).to_have_text("1")
    await expect(page.get_by_text("psst")).to_be_hidden()
    await tab.click()
    await expect(page.get_by_text("psst")).to_be_visible()
    await expect(tab.get_by_test_id("unread")).to_be_hidden()
    await page.reload()
    await expect(page.get_by_text("psst")).to_be_visible()


@pytest.mark.slow
async def test_a_newcomer_has_a_clock_of_their_own_and_sees_every_kind_of_message(
    page, world, bot, group, ann
):
    await page.get_by_test_id("add").click()
    for field, value in (("name", "Dee"), ("language", "en"), ("zone", "Atlantis")):
        await page.locator(f"[name={field}]").fill(value)
    await page.get_by_test_id("add-confirm").click()
    await expect(page.get_by_test_id("problem")).to_contain_text("not a time zone")
    await page.locator("[name=zone]").fill("los angeles")
    await page.get_by_test_id("add-confirm").click()
    await expect(page.get_by_test_id("local-time")).to_have_text([*["☀️ 16:00"] * 3, "🌙 00:00"])
    table, private = page.get_by_test_id("group-chat"), page.get_by_test_id("private-chat")
    await expect(private.get_by_test_id("message")).to_contain_text("/hello00:00")

    await table.get_by_test_id("send-sticker").click()
    await expect(table.get_by_test_id("sticker")).to_be_visible()
    await table.get_by_test_id("send-voice").click()
    await expect(table.get_by_test_id("voice")).to_contain_text("0:03")
    said = group.last
    assert (said.sender.name, said.sender.zone) == ("Dee", "America/Los_Angeles")
    ann.promote_bot(group)
    await bot.set_message_reaction(group.id, said.id, "👍")
    await bot.set_chat_member_tag(group.id, said.sender.id, "Seat 4")
    await bot.send_message(group.id, "Loud")
    await bot.send_message(group.id, "Quiet", disable_notification=True)
    await page.get_by_role("button", name="Ann").click()
    await expect(table.get_by_test_id("reaction")).to_have_text("👍 1")
    await expect(table.get_by_text("Seat 4").first).to_be_visible()
    silent = table.get_by_test_id("message").filter(has=page.get_by_test_id("silent"))
    await expect(silent.get_by_test_id("text")).to_have_text(["Quiet"])


@pytest.mark.parametrize("headers", [{"Host": "example.test"}, {"Origin": "http://example.test"}])
async def test_another_site_cannot_use_the_page(url, clock, headers):
    before = clock.time
    async with aiohttp.request("POST", f"{url}/actions/skip", headers=headers) as response:
        assert response.status == 403
    assert clock.time == before


async def test_a_bad_action_is_told_its_cause(url, ann, bo, group):
    for action, body, cause in [
        ("say", {"player": 1}, "not one of this page's players"),
        ("say", {"chat": bo.id, "text": "hi"}, "Ann is not in that chat"),
        ("say", {"text": " "}, "cannot be empty"),
        ("say", {"text": "x" * 4097}, "at most 4096"),
        ("press", {"message": 9}, "no longer exists"),
        ("launch", {"url": "https://app.example/"}, "outside the sandbox"),
        ("add", {"name": " ", "language": "de", "zone": "UTC"}, "a name has 1 to 64"),
        ("add", {"name": "Uwe", "language": "German!", "zone": "UTC"}, "not a language code"),
        ("open", {"url": "https://t.me/other_bot"}, "not a valid deep link"),
    ]:
        sent = {"player": ann.id, "chat": group.id, **body}
        async with aiohttp.request("POST", f"{url}/actions/{action}", json=sent) as response:
            assert response.status == 400
            assert cause in (await response.json())["error"]


def test_every_language_has_every_word():
    strings = json.loads((STATIC / "strings.json").read_text(encoding="utf-8"))
    assert strings["en"].keys() == strings["zh-Hans"].keys() == strings["zh-Hant"].keys()
