import io
import os
import shutil
from dataclasses import dataclass

import pytest
from PIL import Image
from playwright.async_api import async_playwright
from telegram import Bot
from telegram.request import HTTPXRequest

from tgbot.sandbox import World, serve

CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]


@dataclass
class Clock:
    time: float = 1_800_000_000  # Friday 15 January 2027, 08:00 UTC

    def __call__(self):
        return self.time


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def world(clock):
    return World(now=clock, flood_limits=False)


@pytest.fixture
def ann(world):
    return world.add_user("Ann", "en", started=True)


@pytest.fixture
def bo(world):
    return world.add_user("小波", "zh-hans")


@pytest.fixture
def group(world, ann, bo):
    return world.add_group("Miller's Hollow", [bo], admins=[ann])


@pytest.fixture
async def url(world):
    async with serve(world) as root:
        yield root


@pytest.fixture
async def bot(world, url):
    # Plain HTTP needs no certificates, and loading them is most of a test's time.
    clients = {
        name: HTTPXRequest(httpx_kwargs={"verify": False, "trust_env": False})
        for name in ("request", "get_updates_request")
    }
    async with Bot(world.token, base_url=f"{url}/bot", **clients) as bot:
        yield bot


@pytest.fixture
def png():
    file = io.BytesIO()
    Image.new("RGB", (640, 240), "midnightblue").save(file, "PNG")
    return file.getvalue()


@pytest.fixture
async def browser():
    chromium = shutil.which("chromium")
    if chromium is None:
        reason = "this test needs Chromium, and there is no `chromium` on PATH"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)
        yield browser
        await browser.close()
