"""The page and its files, and the ways into it from the chat."""

import re
from pathlib import Path
from xml.etree import ElementTree

from yarl import URL

from tgbot import webapp
from tgbot.language.catalog import catalog
from tgbot.webapp import art, texts

STATIC = Path(webapp.__file__).parent / "static"
SCRIPTS = "\n".join(path.read_text() for path in STATIC.rglob("*.js"))


async def test_the_page_is_served_under_a_strict_policy_and_no_other_file_is(app):
    async with app.session.get(app.url.removesuffix("/") + "?game=3") as page:
        assert (page.status, str(page.url)) == (200, f"{app.url}?game=3")
        policy, tag, html = (
            page.headers["Content-Security-Policy"],
            page.headers["ETag"],
            await page.text(),
        )
    assert "default-src 'none'; script-src 'self'; style-src 'self'" in policy
    assert "unsafe" not in policy
    assert f"frame-ancestors https://*.telegram.org {app.village.settings.bot_api_url} " in policy
    async with app.session.get(app.url, headers={"If-None-Match": tag}) as again:
        assert again.status == 304

    served = [*re.findall(r'(?:src|href)="([^"]+)"', html), "figures/w70-glasses-local.svg"]
    hidden = ["static/../site.py", "static/%2e%2e/site.py", "static/", "figures/w70-hat.svg"]
    for path in served + hidden:
        async with app.session.get(URL(app.url + path, encoded=True)) as response:
            assert response.status == (200 if path in served else 404), path


def test_the_scripts_and_the_catalog_agree():
    known = texts.for_page(catalog().language("en"))["texts"].keys()
    assert set(re.findall(r'\bt\("([\w.]+)"', SCRIPTS)) <= known
    families = tuple(re.findall(r"\bt\(`(\w+\.)\$", SCRIPTS))
    unused = {key for key in known if f'"{key}"' not in SCRIPTS and not key.startswith(families)}
    # The server names these two.
    assert unused == {"unsigned", "expired"}


def test_pictures_are_well_formed():
    for svg in (*art.emblems().values(), art.figure("m30-smokes-jeans")):
        assert len(ElementTree.fromstring(svg)) > 3


def openers(chat):
    return [b.web_app for message in chat.bot_messages for b in message.buttons if b.web_app]


async def test_the_menu_the_prompts_and_the_board_open_it(app):
    village = app.village
    ann, *_ = await village.begin("werewolf seer - - -", "day")
    address = f"{app.url}?game={(await village.row()).id}"
    assert village.world.menu_button(ann)["web_app"]["url"] == app.url
    assert openers(ann.private) == [f"{address}&tab=seat"]
    await village.follow(village.admin, village.post("📋").button("Open the village"))
    assert openers(village.admin.private) == [address]


async def test_without_its_address_nothing_offers_it(village):
    ann, *_ = await village.begin("werewolf seer - - -", "day")
    assert village.world.menu_button(ann)["type"] != "web_app"
    assert not openers(ann.private)
    assert not any("village" in button.text for button in village.post("📋").buttons)
