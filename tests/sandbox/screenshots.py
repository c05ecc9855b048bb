"""Writes the sandbox's pictures in docs/images/: `python -m tests.sandbox.screenshots`."""

import asyncio
import io
import shutil
import sys
from pathlib import Path

from PIL import Image
from playwright.async_api import async_playwright

from tests.sandbox.conftest import CHROMIUM_FLAGS
from tests.sandbox.visit import PHONE, visiting

IMAGES = Path(__file__).parents[2] / "docs" / "images"
TALL_DESKTOP = {"width": 1280, "height": 940}


async def save(page, name):
    picture = Image.open(io.BytesIO(await page.screenshot())).convert("RGB")
    picture.save(IMAGES / name, optimize=True)
    print(IMAGES / name)


async def photograph(browser):
    """The first day's argument. Alice, the Seer, has just found a wolf."""
    async with visiting(browser, deck=["somnambulism"], viewport=TALL_DESKTOP) as visit:
        await visit.press(visit.post("🐺"), "Begin")
        await visit.sees(visit.prompt)
        await visit.press(visit.prompt, "Got it")
        await visit.skip_to("🌙")
        await visit.press(visit.prompt, "Maple")
        await visit.skip_to("🗳")
        await visit.private.get_by_test_id("spoiler").last.click()
        await visit.page.get_by_test_id("toast").last.wait_for(state="hidden")
        await save(visit.page, "sandbox-desktop.png")
        await visit.play_as("小明")
        await visit.page.set_viewport_size(PHONE)
        await save(visit.page, "sandbox-phone.png")


async def main():
    chromium = shutil.which("chromium") or sys.exit("There is no `chromium` on PATH.")
    async with async_playwright() as playwright:
        await photograph(
            await playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)
        )


if __name__ == "__main__":
    asyncio.run(main())
