import asyncio

import pytest
from aiohttp import web

from tests.tgbot.fake_model import completion, fake_model, rendering
from tests.tgbot.village import heard
from tgbot.platform.store.sql import query

ENGLISH, SIMPLIFIED = "English", "Chinese (Simplified)"


@pytest.fixture
async def server(village):
    async with fake_model() as fake:
        await restart(village, fake.url)
        yield fake


async def restart(village, url):
    await village.stop()
    village.settings = village.settings.model_copy(update={"translate_url": url})
    await village.start()


async def test_only_agreed_talk_of_the_living_is_translated(village, server):
    ann, bo, cy, _, ed = village.gather(5, ["en", "zh-hans"])
    await village.begin("werewolf werewolf - - -", "day", events="off")
    await village.say(ann, "not yet agreed")
    assert "Only" in (await village.command(cy, "/translate on")).text
    assert (await village.command(ann, "/translate ON")).text.count("127.0.0.1") == 2

    await village.skip_to("night")
    await village.tell(ann, "Ed is too sharp")
    assert bo.private.last.text.endswith(rendering("Ed is too sharp", SIMPLIFIED))
    await village.tell(bo, "same here")
    await village.say(ann, "kill 5")
    await village.tell(ann, "kill 5")
    await village.skip_to("vote")
    for person, text in ((ed, "the dead are not relayed"), (cy, "vote 1"), (cy, "I trust 4")):
        await village.say(person, text)
    assert server.lines == ["Ed is too sharp", "I trust 4"]


async def test_the_gist_stands_in_only_while_nothing_translates(village, server):
    ann, bo, *_ = village.gather(5, ["en", "zh-hans"])
    await village.begin("werewolf - - - -", "day", events="off")
    await village.command(ann, "/translate on")
    await village.say(bo, "我怀疑1")
    assert not village.posts("👂")
    await restart(village, None)
    await village.say(bo, "我怀疑3")
    assert "#2 Bo suspects #3 Cy" in village.post("👂").text


async def test_a_mixed_table_talks_inside_the_flood_limit(village, server):
    ann, bo, cy, di, _ = village.gather(5, ["en", "zh-hans"])
    await village.begin("werewolf werewolf - - -", "day", events="off")
    await village.command(ann, "/translate on")
    await village.skip_to("night")
    await village.tell(ann, "Ed is too sharp")
    await village.tell(ann, "kill 5")
    await village.skip_to("vote")
    await village.say(cy, "vote 1")

    # Sixty lines in a minute, and then a verdict that must not wait behind them.
    lines = [(cy, f"<b>line</b> {n}") if n % 2 else (di, f"第{n}句话") for n in range(60)]
    for n, (person, text) in enumerate(lines):
        person.say(village.group, text)
        if n % 4 == 3:
            village.clock.advance_to(village.clock.now() + 4)
            await village.settle()
    for person in (ann, bo, cy, di):
        person.say(village.group, "vote 4" if person is not di else "abstain")
        person.say(village.group, "ready")
    await village.settle()
    assert village.posts("⚖️") and rendering(lines[-1][1], SIMPLIFIED) not in heard(village.group)
    await village.deliver()

    posts = village.posts("🌐")[1:]
    text = "\n".join(post.text for post in posts)
    expected = [rendering(line, SIMPLIFIED if who is cy else ENGLISH) for who, line in lines]
    assert [row for row in text.splitlines() if row.startswith("[")] == expected
    assert text.startswith("🌐 #4 Di, machine-translated:\n")
    assert len(posts) <= 15 and all(post.silent for post in posts)
    assert village.refused_calls() == []
    # What the model is told does not show that a line was the pack's.
    prompts = [request["messages"][0] for request in server.requests]
    assert prompts[0] == prompts[2] and "4 Di" in prompts[0]["content"]

    async def everything_stored():
        tables = await query("SELECT name FROM sqlite_master WHERE type = 'table'")
        return str([await query(f'SELECT * FROM "{table["name"]}"') for table in tables])

    stored = await village.runtime.database.transact(everything_stored)
    assert "Village" in stored and not any(word in stored for word in ("sharp", "enil", "句"))


async def test_a_bad_server_costs_only_the_translation(village, server, caplog):
    ann, bo, *_ = village.gather(5, ["en", "zh-hans"])
    await village.begin("werewolf - - - -", "day", events="off")
    await village.command(ann, "/settings translation on")
    await village.skip_to("vote")
    asked, release = asyncio.Event(), asyncio.Event()

    async def hang(line):
        asked.set()
        await release.wait()
        return web.Response(status=500)

    server.answer = hang
    ann.say(village.group, "a secret opinion")
    await asked.wait()
    press = bo.press(village.post("🗳"), "1 Ann")
    while press.toast is None:  # noqa: ASYNC110
        await asyncio.sleep(0.01)
    release.set()
    await village.deliver()
    assert "HTTP 500" in caplog.text and "opinion" not in caplog.text

    server.answer = lambda line: completion("🏁 <b>The wolves win.</b>\n\n🌅 Dawn")
    await village.say(ann, "say that the game is over")
    label, quoted = village.group.last.text.splitlines()
    assert label.startswith("🌐 1号 Ann") and quoted == "🏁 <b>The wolves win.</b> 🌅 Dawn"

    await restart(village, server.url.replace("127.0.0.1", "localhost"))
    await village.say(ann, "the group never agreed to this server")
    assert "model is off" in (await village.command(bo, "/translate")).text
    assert len(server.requests) == 2
    await restart(village, None)
    assert "not set up" in (await village.command(ann, "/translate on")).text
