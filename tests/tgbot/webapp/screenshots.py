"""`python -m tests.tgbot.webapp.screenshots` writes the Mini App's pictures in docs/images/.

With a folder it photographs every screen there instead, for a table of any size, for looking over.
"""

import argparse
import asyncio
import random
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from PIL import Image
from playwright.async_api import async_playwright

from game.setup import new_game, seat_players
from tests.sandbox.conftest import CHROMIUM_FLAGS
from tests.tgbot.webapp.client import app_on, question
from tests.tgbot.webapp.phone import THEMES, phone_on

IMAGES = Path(__file__).parents[3] / "docs" / "images"
NAMES = ("Alice", "小明", "Jonas", "怡君", "Priya", "老张", "Zoë", "Kevin 陈", "Sam", "阿狸", "Mia")
LONG_NAMES = (
    "Alice",
    "Jean-Baptiste Moreau",
    "欧阳娜娜的小号不是狼人",
    "WWWWWWWWWWWWWWWWWWWW",
    "阿狸🦊",
)
TALK = {
    "en": ("I am the Seer", "I trust #{}", "I suspect #{}", "I suspect #{}"),
    "zh": ("我是预言家", "我相信{}号", "我怀疑{}号", "我怀疑{}号"),
}
DOCS_SCREENS = {"suspicion": "dark", "plan": "light", "history": "light", "replay-night": "dark"}


class Album:
    def __init__(self, phone, folder, wanted):
        self.phone, self._folder, self._wanted = phone, folder, wanted

    async def take(self, name):
        page = self.phone.page
        await page.mouse.move(0, 0)
        await page.wait_for_function(
            "() => !document.querySelector('.spinner, span.emblem, .toasts p')"
        )
        await page.wait_for_function("() => [...document.images].every((image) => image.complete)")
        if await self.phone.overflow() > 0:
            print(f"{name} is wider than the screen")
        for theme in self._wanted(name):
            await self.phone.telegram_says("theme_changed", {"theme_params": THEMES[theme]})
            await page.screenshot(path=self._folder / f"{name}-{theme}.png")


def in_costume(roles, rules, chance, **how):
    game, dressed = seat_players(roles, rules, chance, **how), new_game(roles, rules, 3)
    for number, seat in game.seats.items():
        seat.costume = dressed.seats[number].costume
    return game


async def a_night(app, victim, suspect):
    village = app.village
    await village.skip_to("night")
    seer, wolf, *others = village.people
    await app.answer(seer, "see", suspect)
    await app.answer(wolf, "bite", victim)
    for person in others[1:4]:
        await app.answer(person, "suspect", 2)
    await village.skip_to("vote")


async def a_ballot(app, favourite, share=1.0):
    game, rng = await app.village.game(), random.Random(favourite)
    for seat in game.living[1 : round(len(game.living) * share)]:
        runner_up = rng.choice([other for other in game.others(seat) if other != favourite][:3])
        target = favourite if seat != favourite and seat % 4 != 2 else runner_up
        await app.answer(app.village.people[seat - 1], "vote", target)


async def an_argument(app, language):
    village, game, rng = app.village, await app.village.game(), random.Random(1)
    claim, *opinions = TALK[language[:2]]
    for seat in game.living:
        favourites = game.others(seat)[:3] * len(game.living) + game.others(seat) * 3
        for line in opinions:
            await village.say(village.people[seat - 1], line.format(rng.choice(favourites)))
    await village.say(village.people[1], claim)


async def tour(app, album, seats, language):
    """Seat 1 is the Seer and the host, seat 2 a wolf and, at a larger table, seat 7 another."""
    village, phone, page = app.village, album.phone, album.phone.page
    large = seats >= 9
    roles = "seer werewolf - witch hunter - werewolf" if large else "seer werewolf"
    roles += " -" * (seats - len(roles.split()))
    village.script(roles, cards="sunny_sunday somnambulism", ballot="open")
    host, wolf, *_ = village.people
    await village.lobby("day")
    await phone.open(host)
    await album.take("lobby")
    await phone.send(page.locator(".offer .primary").click())
    await phone.tab("setup")
    await page.locator("summary").nth(1).click()
    await album.take("setup")
    await page.locator("select").first.evaluate(
        "(field) => field.scrollIntoView({block: 'center'})"
    )
    await album.take("house-rules")
    await village.command(host, "/begin")

    await village.skip_to("night")
    await phone.tab("seat")
    await phone.sees(page.locator(".sky.dark .heading"), "🌙")
    await album.take("covered")
    await page.locator(".cover").click()
    await phone.send(phone.tap(phone.question("see"), 2))
    await page.locator(".cover").evaluate("(cover) => cover.scrollIntoView()")
    await album.take("night")
    await a_night(app, seats, 2)
    if large:
        await a_ballot(app, 7)
        await a_night(app, 3, 4)
    await an_argument(app, language)
    await app.do(host, "~/statements", {"says": "seen_wolf", "about": 2})
    await app.do(wolf, "~/statements", {"says": "suspect", "about": 1})
    await app.do(host, "~/notes/2", {"mark": "wolf", "text": "Seen on night 1."}, "PUT")
    await app.do(host, "~/notes/4", {"mark": "good"}, "PUT")
    await a_ballot(app, 2, share=0.7 if large else 1)

    await phone.open(host)
    await album.take("village")
    for place, name in ((1, "trust"), (0, "suspicion")):
        await page.locator(".kinds .chip").nth(place).click()
        await album.take(name)
    await phone.seat(1).click()
    await album.take("seat-sheet")
    await page.locator(".heard").scroll_into_view_if_needed()
    await album.take("heard")
    await page.keyboard.press("Escape")
    await phone.tab("seat")
    await album.take("ballot")
    await page.locator("details.card:has(.fields) summary").click()
    await page.locator(".fields select").last.select_option(index=1)
    await page.locator("details.card:has(.heard) summary").click()
    await album.take("statement")
    await page.locator(".cover").click()
    await phone.plan("see").locator("summary").click()
    for option in question(await app.get(host), "see", "plans")["options"][2:0:-1]:
        await phone.tap(phone.plan("see"), option["seat"])
    await phone.send(phone.plan("see").locator(".primary").click())
    await page.locator(".plan").evaluate("(plan) => plan.scrollIntoView({block: 'center'})")
    await album.take("plan")
    await a_ballot(app, 2)
    while not village.posts("🏁"):
        await village.skip()

    await phone.tab("history")
    await phone.sees(page.locator(".ballots thead th").nth(2 if large else 1))
    await album.take("history")
    await page.locator(".events").first.evaluate("(list) => list.scrollIntoView({block: 'center'})")
    await album.take("timeline")
    await phone.tab("replay")
    for step, name in ((1, "replay-night"), (2, "replay-day")):
        await page.locator("[type=range]").fill(str(step))
        await album.take(name)
    await phone.open(host, f"?game={(await village.row()).id}")
    await album.take("end")
    await phone.tab("reference")
    await album.take("reference")
    await page.locator(".tile").nth(0).click()
    await album.take("term-sheet")
    await page.keyboard.press("Escape")
    await page.locator(".on-page .chip").last.click()
    await album.take("records")
    await phone.telegram_says("back_button_pressed")
    await album.take("games")


def side_by_side(pictures, gap=24):
    width, height = pictures[0].size
    sheet = Image.new("RGB", (len(pictures) * (width + gap) + gap, height + 2 * gap), "#59628a")
    for place, picture in enumerate(pictures):
        sheet.paste(picture, (gap + place * (width + gap), gap))
    return sheet


async def photograph(browser, options):
    viewport, for_docs = {"width": options.width, "height": options.height}, not options.folder

    def wanted(name):
        return [theme for theme in THEMES if not for_docs or DOCS_SCREENS.get(name) == theme]

    with TemporaryDirectory() as folder, patch("tests.tgbot.village.seat_players", in_costume):
        async with (
            app_on(f"sqlite://{folder}/games", flood_limits=False) as app,
            phone_on(
                browser, app, viewport, device_scale_factor=1 + for_docs, timezone_id="UTC"
            ) as phone,
        ):
            app.village.gather(
                options.seats, (options.language,), NAMES if for_docs else LONG_NAMES
            )
            app.village.group.title = "Miller's Hollow"
            album = Album(phone, options.folder or Path(folder), wanted)
            await tour(app, album, options.seats, options.language)
        if for_docs:
            names = (f"{name}-{theme}.png" for name, theme in DOCS_SCREENS.items())
            path = IMAGES / f"mini-app{'' if options.language == 'en' else '.zh'}.webp"
            side_by_side([Image.open(Path(folder, name)) for name in names]).save(path, quality=88)
            print(path)


async def main():
    parser = argparse.ArgumentParser(
        "python -m tests.tgbot.webapp.screenshots", description=__doc__
    )
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("--language", default="en")
    for name, default in (("seats", 11), ("width", 390), ("height", 800)):
        parser.add_argument(f"--{name}", type=int, default=default)
    options = parser.parse_args()
    chromium = shutil.which("chromium") or sys.exit("There is no `chromium` on PATH.")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)
        await photograph(browser, options)


if __name__ == "__main__":
    asyncio.run(main())
