"""A visitor to the sandbox page, with the real bot behind it."""

from contextlib import asynccontextmanager

from playwright.async_api import expect

from game.model.chance import Chance
from game.setup import new_game, seat_players
from tgbot.cli import demo
from tgbot.platform.clock import SkippingClock

DESKTOP = {"width": 1280, "height": 800}
PHONE = {"width": 390, "height": 780}
PATIENCE = 60_000
DAY = 86400

# Alice, 小明, 怡君 and five computers.
ROLES = ["seer", "witch", "villager", "werewolf", "hunter", "villager", "werewolf", "villager"]


class Visit:
    def __init__(self, page):
        self.page = page
        self.group = page.get_by_test_id("group-chat")
        self.private = page.get_by_test_id("private-chat")

    def post(self, emoji):
        """The group's latest post with this emoji."""
        return self.group.get_by_test_id("message").filter(has_text=emoji).last

    @property
    def prompt(self):
        """The latest private message with buttons."""
        messages = self.private.get_by_test_id("message")
        return messages.filter(has=self.page.get_by_test_id("button")).last

    async def play_as(self, name):
        await self.page.get_by_test_id("player").filter(has_text=name).click()

    async def press(self, message, label):
        async with self.page.expect_response("**/actions/press") as answer:
            await message.get_by_test_id("button").filter(has_text=label).first.click()
        return (await (await answer.value).json())["toast"]

    async def skip(self):
        """Returns when the page shows all that the skip brought."""
        async with self.page.expect_response("**/actions/skip"):
            await self.page.get_by_test_id("skip").click()
        await expect(self.page.get_by_test_id("skip")).to_be_enabled(timeout=PATIENCE)

    async def skip_to(self, emoji):
        for _ in range(80):
            if await self.post(emoji).count():
                return
            await self.skip()
        raise AssertionError(f"no {emoji} post came")

    async def sees(self, locator):
        await expect(locator).to_be_visible(timeout=PATIENCE)


@asynccontextmanager
async def visiting(browser, seed=0, deck=(), **page_options):
    def deal(cards, table):
        if table.tempo.alone:
            return new_game(cards, table.preferences.rules, seed)
        rules = table.preferences.rules.with_values(sheriff="off")
        game = seat_players(ROLES, rules, Chance(seed), slow=True, hears_chat=table.hears_chat)
        game.deck = list(deck)
        return game

    # 15:00 in Shanghai and night in Los Angeles, whenever the test runs.
    clock = SkippingClock()
    clock.advance_to((clock.now() // DAY + 1) * DAY + 7 * 3600)
    async with demo.sandbox(0, deal, clock) as url:
        page = await browser.new_page(
            **{"viewport": DESKTOP, "timezone_id": "Europe/Berlin"} | page_options
        )
        page.set_default_timeout(PATIENCE)
        errors = []
        page.on("pageerror", lambda error: errors.append(error))
        await page.goto(url)
        yield Visit(page)
        await page.close()
    assert errors == []
