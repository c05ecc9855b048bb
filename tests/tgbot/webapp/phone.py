"""The Mini App in Chromium, on one person's phone."""

import json
from contextlib import asynccontextmanager
from urllib.parse import quote

from playwright.async_api import expect

PHONE = {"width": 360, "height": 740}
# Generous, because a test may share its machine with others.
PATIENCE = 30_000

THEMES = {
    "light": {
        "bg_color": "#ffffff",
        "secondary_bg_color": "#efeff4",
        "text_color": "#000000",
        "link_color": "#2678b6",
        "button_color": "#2678b6",
        "button_text_color": "#ffffff",
    },
    "dark": {
        "bg_color": "#212d3b",
        "secondary_bg_color": "#151e27",
        "text_color": "#ffffff",
        "link_color": "#5eabe1",
        "button_color": "#3a7bb8",
        "button_text_color": "#ffffff",
    },
}

# What a phone's Telegram gives the page to talk to.
_BRIDGE = """window.posted = [];
window.TelegramWebviewProxy = { postEvent: (type, to) => posted.push([type, JSON.parse(to)]) };"""


class Phone:
    def __init__(self, app, page):
        self.app, self.page = app, page
        self.sheet = page.locator("dialog")

    async def open(self, person, query="", theme="light"):
        data, colours = quote(person.init_data(), safe=""), quote(json.dumps(THEMES[theme]))
        # A change of the fragment alone would not load the page again.
        await self.page.goto("about:blank")
        await self.page.goto(
            f"{self.app.url}{query}#tgWebAppData={data}&tgWebAppThemeParams={colours}"
        )
        await self.sees(self.page.locator("nav, .stage"))

    async def sees(self, locator, text=None):
        if text is None:
            await expect(locator.first).to_be_visible(timeout=PATIENCE)
        else:
            await expect(locator.first).to_contain_text(text, timeout=PATIENCE)

    async def tab(self, name):
        await self.page.locator(f"nav [data-tab={name}]").click()

    async def uncover(self):
        await self.tab("seat")
        await self.page.locator(".cover").click()

    def seat(self, number):
        return self.page.locator(".circle .seat").nth(number - 1)

    def question(self, verb):
        return self.page.locator(f"section.question[data-verb={verb}]")

    def plan(self, verb):
        return self.page.locator(f"details.question[data-verb={verb}]")

    async def tap(self, form, number):
        await form.locator(f".pick:has(.number:text-is('{number}'))").click()

    async def send(self, action):
        """Does something that sends a change, and lets the chat catch up."""
        async with self.page.expect_response(lambda r: r.request.method != "GET") as sent:
            await action
        assert (await sent.value).status == 200
        await self.app.village.deliver()

    async def telegram_says(self, event, data=None):
        await self.page.evaluate("([e, d]) => Telegram.WebView.receiveEvent(e, d)", [event, data])

    async def overflow(self):
        """Pixels by which the page is wider than the screen."""
        return await self.page.evaluate("document.documentElement.scrollWidth - innerWidth")


@asynccontextmanager
async def phone_on(browser, app, viewport=PHONE, refused=None, **options):
    """Fails if a script throws, breaks the security policy or asks any host but the bot.

    `refused` is a status that the test expects, which Chromium logs as an error.
    """
    context = await browser.new_context(viewport=viewport, reduced_motion="reduce", **options)
    context.set_default_timeout(PATIENCE)
    await context.add_init_script(_BRIDGE)
    page, faults = await context.new_page(), []
    own = app.url, f"blob:{app.village.settings.webapp_url}"
    page.on("pageerror", faults.append)
    page.on("console", lambda line: line.type == "error" and faults.append(line.text))
    page.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
    try:
        yield Phone(app, page)
    finally:
        await context.close()
        unexpected = [fault for fault in faults if f"status of {refused}" not in str(fault)]
        assert not unexpected, unexpected
