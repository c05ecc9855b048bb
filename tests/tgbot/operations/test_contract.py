"""`werewolf contract`, against the local server. An operator runs the same against Telegram."""

import pytest

from tests.tgbot.operations.shell import Shell
from tgbot.cli import contract
from tgbot.platform.settings import Settings
from tgbot.sandbox import ApiError, World, markup, serve


@pytest.fixture
def world():
    return World(flood_limits=False)


@pytest.fixture
def ann(world):
    return world.add_user("Ann", started=True)


async def verdicts(world, chat):
    """Those that are not "ok"."""
    async with serve(world) as url:
        settings = Settings(bot_token=world.token, bot_api_url=url)
        findings = [finding async for finding in contract.check(settings, chat.id)]
    return {each.subject: each.verdict for each in findings if each.verdict != "ok"}


async def test_every_kind_of_message_comes_back_as_the_bot_expects(tmp_path, world, ann):
    async with serve(world) as url:
        shell = Shell(tmp_path, BOT_API_URL=url, BOT_TOKEN=world.token, WEBAPP_URL=url)
        result = await shell.run(f"contract --chat {ann.id}")
    assert (result.code, result.err) == (0, "")
    assert [line.split()[0] for line in result.out.splitlines()] == ["ok"] * 12
    assert [m.text[:8] for m in ann.private.bot_messages if m.silent] == ["This one"]
    assert (ann.private.pinned, world.menu_button(ann)) == (None, {"type": "commands"})
    assert world.menus.get({"type": "chat", "chat_id": ann.id}, "zh") == []
    assert "getUpdates" not in {call.method for call in world.calls}


async def test_a_server_that_differs_fails_those_checks_alone(world, ann, monkeypatch):
    monkeypatch.setitem(markup._STYLES, "tg-spoiler", "bold")
    world.faults.fail_next("sendPhoto", ApiError(400, "Bad Request: PHOTO_INVALID"))
    assert await verdicts(world, world.add_group("No rights", [ann])) == {
        "spoiler": "FAIL",
        "picture": "FAIL",
        "pin": "warn",
        "menu": "warn",
    }


async def test_a_chat_that_the_bot_is_not_in_ends_the_run(world, ann):
    assert await verdicts(world, world.add_group("Out", [ann], with_bot=False)) == {"chat": "FAIL"}
