"""`werewolf sandbox`, as its visitor meets it."""

import logging
import re
import socket

import pytest
from playwright.async_api import expect

from tests.sandbox.visit import visiting
from tgbot.cli import demo
from tgbot.errors import StartupError


@pytest.mark.slow
async def test_a_lone_visitor_plays_a_slow_game_to_its_end(browser, caplog):
    async with visiting(browser) as visit:
        hint = visit.page.get_by_test_id("hint")
        await visit.sees(hint.get_by_text("Begin"))
        await visit.press(visit.post("🐺"), "Begin")
        await visit.sees(hint.get_by_text("Skip"))
        await visit.sees(visit.prompt.filter(has_text="Seer"))
        await visit.prompt.get_by_test_id("spoiler").first.click()
        assert await visit.prompt.locator(".spoiler:not(.open)").count() == 0
        await visit.press(visit.prompt, "Got it")

        await visit.play_as("小明")
        await visit.sees(visit.prompt.filter(has_text="女巫"))
        for name, language in (("Alice", "en"), ("怡君", "zh-Hant"), ("小明", "zh-Hans")):
            await visit.play_as(name)
            await visit.private.get_by_test_id("app-button").click()
            await visit.sees(visit.page.frame_locator("iframe").get_by_text(name).first)
            assert await visit.page.frames[-1].evaluate("document.documentElement.lang") == language
        await visit.play_as("Alice")
        assert await visit.page.get_by_test_id("mini-app").count() == 0
        await visit.skip_to("🌙")
        assert "Maple" in await visit.press(visit.prompt, "Maple")
        await visit.skip_to("🗳")
        await visit.sees(visit.private.get_by_text(re.compile("Maple.*Werewolf")))
        assert "Maple" in await visit.press(visit.post("🗳"), "Maple")

        await visit.skip_to("⚖️")
        # The other people who lived voted as well, though nobody played them.
        verdict = await visit.post("⚖️").inner_text()
        dawn = await visit.post("🌅").inner_text()
        voters = " ".join(re.findall("↳ .*", verdict))
        assert all(name in voters or name in dawn for name in ("Alice", "小明", "怡君")), verdict

        await visit.skip_to("🏁")
        await visit.sees(hint.get_by_text("/newgame"))
    assert not [record for record in caplog.records if record.levelno >= logging.ERROR]


@pytest.mark.slow
async def test_skip_leaves_the_group_alone_while_the_visitor_practises(browser):
    async with visiting(browser) as visit:
        await visit.page.get_by_role("button", name="Play alone").click()
        await visit.sees(visit.private.get_by_text("A practice game"))
        skip = visit.page.locator("#skip")
        await skip.click()
        await expect(skip).to_be_enabled()
        await visit.sees(visit.post("🐺").get_by_role("button", name="Begin"))
        assert await visit.private.get_by_text("put it away").count() == 0


async def test_a_busy_port_is_passed_over_unless_it_was_asked_for(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as squatter:
        busy = squatter.getsockname()[1]
        monkeypatch.setattr(demo, "DEFAULT_PORT", busy)
        async with demo.sandbox(None) as url:
            assert not url.endswith(f":{busy}")
        with pytest.raises(StartupError, match=f"port {busy}: Address already in use"):
            await demo.sandbox(busy).__aenter__()
