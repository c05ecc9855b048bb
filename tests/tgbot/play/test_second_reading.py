"""A model reads what the bot's own reader could not, while the game moves on."""

import asyncio
import logging
from contextlib import asynccontextmanager
from unittest.mock import AsyncMock

import pytest

from game.mechanics.statements import Said, positions, public_record
from tests.tgbot.fake_model import fake_model
from tests.tgbot.play.test_translation import restart
from tgbot.platform.store.sql import query
from tgbot.repository import journal
from tgbot.repository.games import Games
from tgbot.session.core.config import Config
from tgbot.session.talk.heard import Strike

MURKY = "Di and the marmalade, need one go on"
SUSPECT, VOTE = Said("suspect", 4), Said("vote", 4)


@pytest.fixture
async def server(village):
    """A one-language group that has agreed, on its first day."""
    async with fake_model() as fake:
        await restart(village, fake.url)
        fake.reads = lambda line: "suspect 4; vote 4"
        ann, *_ = await village.begin("werewolf werewolf seer - - - -", "day", events="off")
        await village.say(ann, MURKY)
        assert "reads talk" in (await village.command(ann, "/translate on")).text
        await village.skip_to("vote")
        assert fake.readings == []
        yield fake


async def record(village):
    entries = await village.runtime.database.spawn(journal.stored((await village.row()).id))
    return positions(public_record(journal.notices(entries)))


async def said(village):
    return [each.said for each in await record(village)]


@asynccontextmanager
async def model_at_work(village, server):
    """Bo writes a line, which the model answers when the block ends. It finds nothing in others."""
    asked, release = asyncio.Event(), asyncio.Event()

    async def hang(line):
        server.reads = lambda line: "none"
        asked.set()
        await release.wait()
        return "suspect 4; vote 4"

    server.reads = hang
    with pytest.MonkeyPatch.context() as patch:
        # Or the rig would wait for the model after every step.
        patch.setattr(village.runtime._components.runner.followups, "idle", AsyncMock())
        message = village.people[1].say(village.group, MURKY)
        await asked.wait()
        yield message
    release.set()
    await village.deliver()


async def test_a_line_becomes_its_writers_statements_and_its_words_are_not_kept(
    village, server, caplog
):
    caplog.set_level(logging.DEBUG, "tgbot")
    ann, bo, cy, *_ = village.people
    posts = len(village.group.bot_messages)
    for text in ("I trust 5", "good morning", "vote 5"):
        await village.say(cy, text)
    await village.tell(ann, f"privately, {MURKY}")
    message = await village.say(bo, MURKY)
    assert [
        (each.seat, each.said, each.line) for each in await record(village) if each.seat != 3
    ] == [
        (2, SUSPECT, message.id),
        (2, VOTE, message.id),
    ]
    assert [each["message"] for each in server.readings] == [MURKY] and server.requests == []
    assert len(village.group.bot_messages) == posts
    assert {q.answer for q in (await village.game()).phase.questions if q.seat == 2} == {None}

    server.reads = lambda line: f"I cannot tell: {line}"
    await village.say(cy, MURKY)

    async def everything_stored():
        tables = await query("SELECT name FROM sqlite_master WHERE type = 'table'")
        return str([await query(f'SELECT * FROM "{table["name"]}"') for table in tables])

    assert "not read by the model" in caplog.text
    assert "marmalade" not in caplog.text + await village.runtime.database.transact(
        everything_stored
    )


async def test_an_edit_outruns_the_model_and_is_read_anew(village, server):
    bo = village.people[1]
    async with model_at_work(village, server) as message:
        bo.edit(message, "never mind")
        await village.deliver()
    assert await said(village) == []
    server.reads = lambda line: "trust 4"
    bo.edit(message, f"{MURKY}, or not")
    await village.deliver()
    assert await said(village) == [Said("trust", 4)]


async def test_what_was_struck_stays_struck_when_its_line_is_edited(village, server):
    bo = village.people[1]
    message, game_id = await village.say(bo, MURKY), (await village.row()).id

    async def strike(work):
        async with Games(Config(), []).open(work, game_id) as game:
            game.run(Strike(bo.id, SUSPECT, await game.history(heard=True)))

    await village.runtime.transact(strike)
    bo.edit(message, f"{MURKY}!")
    await village.deliver()
    assert await said(village) == [VOTE]


async def test_a_late_reading_does_not_undo_a_later_line(village, server):
    async with model_at_work(village, server):
        await village.say(village.people[1], "I trust 4")
    assert await said(village) == [Said("trust", 4), VOTE]


@pytest.mark.parametrize("change", ["/translate off", "/cancel", "/leave", "night"])
async def test_a_reading_that_is_out_of_date_is_dropped(village, server, change, caplog):
    ann, bo, *_ = village.people
    async with model_at_work(village, server):
        await village.say(bo, f"{MURKY}, again")
        if change == "night":
            await village.skip_to("night")
        else:
            await village.command(bo if change == "/leave" else ann, change)
    assert await said(village) == []
    assert len(server.readings) == 1 and "ERROR" not in caplog.text


async def test_canvassing_for_a_sheriff_is_no_call_for_an_execution(village):
    async with fake_model() as server:
        await restart(village, server.url)
        server.reads = lambda line: "trust 4; vote 4"
        ann, *_ = await village.begin("werewolf - - - - - -", "day", events="off", sheriff="day1")
        await village.command(ann, "/translate on")
        await village.skip_to("elect_sheriff")
        await village.say(ann, MURKY)
    assert await said(village) == [Said("trust", 4)]
