"""The `werewolf` command, in real processes."""

import re
import signal
import sys
from importlib.metadata import version

import aiohttp
import pytest

from tests.tgbot.operations.shell import PATIENCE, Shell, address_of, result_of
from tests.tgbot.runtime.toy import free_port
from tgbot.sandbox import World, serve

pytestmark = pytest.mark.slow


@pytest.fixture
def world():
    return World()


@pytest.fixture
async def shell(tmp_path, world):
    async with serve(world) as url:
        yield Shell(tmp_path, BOT_API_URL=url, BOT_TOKEN=world.token)


def assert_refused(result, cause, world):
    (line,) = result.err.splitlines()
    assert (result.code, result.out) == (1, "")
    assert line.startswith("werewolf: ")
    assert cause in line
    assert "hunter2" not in line
    assert world.token.partition(":")[2] not in line


@pytest.mark.parametrize(
    ("line", "variables", "cause"),
    [
        ("run", {"BOT_TOKEN": ""}, "BOT_TOKEN is not set"),
        ("run", {"BOT_TOKEN": "1:hunter2"}, "BOT_TOKEN was rejected"),
        ("run", {"DATABASE_URL": "mysql://me:hunter2@127.0.0.1/x"}, "DATABASE_URL should be"),
        # With no token, so that a broken guard cannot send the bot to Telegram.
        ("run", {"BOT_SPEED": "9", "BOT_API_URL": "", "BOT_TOKEN": ""}, "BOT_SPEED is for a local"),
        ("start", {"BOT_TOKEN": "hunter2"}, "BOT_TOKEN is not valid"),
        ("backup copy", {}, "There is no database"),
    ],
)
async def test_a_mistake_is_one_line_without_a_secret(shell, world, line, variables, cause):
    assert_refused(await shell.run(line, **variables), cause, world)


async def test_an_operator_works_beside_a_bot_that_took_its_token_from_the_env_file(shell, world):
    ann = world.add_user("Ann")
    group = world.add_group("Hollow", [ann])
    (shell.folder / ".env").write_text(f"BOT_TOKEN={world.token}")
    async with shell.started("start", BOT_TOKEN="") as bot:
        ann.say(group, f"/newgame@{world.bot.username}")
        await world.until(lambda: group.bot_messages, PATIENCE)

        assert_refused(await shell.run("run"), "Another bot process", world)
        assert await shell.run("games end 1") == (
            0,
            "Game 1 is called off. The bot will tell its group.\n",
            "",
        )
        await world.until(lambda: "called off" in group.last.text, PATIENCE)

        bot.terminate()
        stopped = await result_of(bot)
    assert stopped.code == 0
    assert world.token not in stopped.out + stopped.err


async def test_the_doctor_reports_every_check_and_fails_if_one_does(shell):
    nowhere = f"postgres://me:hunter2@127.0.0.1:{free_port()}/x"
    result = await shell.run("doctor", DATABASE_URL=nowhere)
    verdicts = [" ".join(line.split()[:2]) for line in result.out.splitlines()]
    assert verdicts == ["ok token", "warn privacy", "ok webhook", "FAIL database", "ok catalogs"]
    assert (result.code, result.err) == (1, "werewolf: These checks failed: database.\n")
    assert "hunter2" not in result.out


async def test_without_a_token_the_sandbox_opens_and_ctrl_c_leaves_nothing_behind(shell):
    async with shell.started("start", BOT_TOKEN="", TMPDIR=str(shell.folder)) as sandbox:
        async with aiohttp.request("GET", f"{await address_of(sandbox)}state") as response:
            assert (await response.json())["state"]["hint"] == "hintLobby"
        sandbox.send_signal(signal.SIGINT)
        assert await result_of(sandbox) == (0, "", "")
    assert list(shell.folder.iterdir()) == []


async def test_version(shell):
    assert await shell.run("--version") == (0, f"werewolf {version('millers-hollow-bot')}\n", "")


@pytest.mark.parametrize(
    ("line", "needed", "spared"),
    [
        ("simulate --games 1", "game.engine", {"telegram", "tortoise", "aiohttp", "babel"}),
        (
            "run",
            "tgbot.platform.runtime.runtime",
            {"tgbot.sandbox", "tgbot.cli.doctor", "tgbot.cli.games"},
        ),
    ],
)
async def test_a_command_imports_only_what_it_needs(tmp_path, line, needed, spared):
    verbose = (sys.executable, "-v", "-m", "tgbot")
    nowhere = {"BOT_API_URL": f"http://127.0.0.1:{free_port()}", "DATABASE_URL": "none"}
    result = await Shell(tmp_path, verbose, BOT_TOKEN="1:a", **nowhere).run(line)
    imported = set(re.findall(r"^import '(.+?)'", result.err, re.MULTILINE))
    assert imported & {needed, *spared} == {needed}
