"""The project as a user installs it, away from the checkout: `pytest -m install tests/install`."""

import asyncio
import random
import subprocess
import sys
from pathlib import Path

import aiohttp
import pytest

from tests.tgbot.operations.shell import PATIENCE, Shell, address_of, result_of
from tests.tgbot.runtime.toy import free_port
from tests.tgbot.village import heard, random_answer
from tgbot.language.catalog import catalog
from tgbot.sandbox import World, serve

pytestmark = pytest.mark.install

ROOT = Path(__file__).parents[2]
LANGUAGES = ("en", "zh-hans", "zh-hant")
SPEED = 600


@pytest.fixture(scope="module", params=["wheel", "git"])
def werewolf(request, tmp_path_factory):
    """The installed command. A git URL gives the last commit, not the working tree."""
    folder = tmp_path_factory.mktemp(request.param)

    def run(*command):
        subprocess.run(command, cwd=folder, check=True)

    source = f"git+{ROOT.as_uri()}"
    if request.param == "wheel":
        run(sys.executable, "-m", "build", "--outdir", folder, ROOT)
        (source,) = folder.glob("*.whl")
    run(sys.executable, "-m", "venv", "venv")
    run("venv/bin/pip", "install", "--quiet", "-c", ROOT / "requirements.txt", source)
    return [folder / "venv/bin/werewolf"]


async def play_to_the_end(world, group, people):
    """Everyone answers each question at random, as soon as it comes."""
    rng, seen = random.Random(0), set()

    def fresh():
        chats = [(group, people), *((person.private, [person]) for person in people)]
        return [(m, who) for chat, who in chats for m in chat.bot_messages if m not in seen]

    while not any(message.text.startswith("🏁") for message in seen):
        for message, readers in await world.until(fresh, PATIENCE):
            seen.add(message)
            for person in readers:
                for button in random_answer(message, rng):
                    person.press(message, button)


async def test_it_plays_a_whole_game_in_three_languages(werewolf, tmp_path):
    world = World(speed=SPEED)
    people = [world.add_user(f"P{n}", code) for n, code in enumerate(LANGUAGES * 2)]
    group = world.add_group("Hollow", people, bot_rights=["can_pin_messages"])
    async with serve(world) as url:
        local = {"BOT_TOKEN": world.token, "BOT_API_URL": url, "BOT_SPEED": str(SPEED)}
        async with Shell(tmp_path, werewolf, **local).started("run") as bot:
            people[0].say(group, f"/newgame@{world.bot.username} day")
            lobby = (await world.until(lambda: group.bot_messages, PATIENCE))[0]
            for person in people:
                person.open_link(lobby.buttons[0].url)
            await world.until(lambda: all(p.private.bot_messages for p in people), PATIENCE)
            people[0].press(lobby, "Begin")
            await asyncio.wait_for(play_to_the_end(world, group, people), 3 * PATIENCE)
            bot.terminate()
            stopped = await result_of(bot)

    assert stopped.code == 0
    assert "ERROR" not in stopped.err
    for person in people:
        lang = catalog().language(catalog().match(person.language_code))
        labels = [button.text for m in person.private.bot_messages for button in m.buttons]
        assert lang.label("button.emblem") in labels, heard(person.private)


@pytest.mark.parametrize(
    ("source", "installed"),
    [("locales", "tgbot/locales"), ("tgbot/webapp/static", "tgbot/webapp/static")],
)
def test_it_holds_every_catalog_and_every_file_of_the_mini_app(werewolf, source, installed):
    def files(folder):
        return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}

    (packages,) = werewolf[0].parents[1].glob("lib/python*/site-packages")
    assert files(packages / installed) == files(ROOT / source) != set()


async def test_it_brings_the_mini_app(werewolf, tmp_path):
    world, port = World(), free_port()
    own = f"http://127.0.0.1:{port}"
    async with serve(world) as url:
        local = {"BOT_TOKEN": world.token, "BOT_API_URL": url, "LISTEN_HOST": "127.0.0.1"}
        shell = Shell(tmp_path, werewolf, **local, WEBAPP_URL=own, PORT=str(port))
        async with shell.started("run") as bot:
            await world.until(
                lambda: any(c.method == "setMyCommands" for c in world.calls), PATIENCE
            )
            for path in ("", "static/screens/circle.js", "static/base.css", "texts.json"):
                async with aiohttp.request("GET", f"{own}/app/{path}") as response:
                    assert response.status == 200
            bot.terminate()
            assert (await result_of(bot)).code == 0


async def test_it_brings_the_sandbox_page(werewolf, tmp_path):
    async with Shell(tmp_path, werewolf).started("sandbox --port 0") as sandbox:
        url = await address_of(sandbox)
        for path in ("", "static/app.js", "static/strings.json", "state"):
            async with aiohttp.request("GET", url + path) as response:
                assert response.status == 200
        sandbox.terminate()
        assert (await result_of(sandbox)).code == 0
