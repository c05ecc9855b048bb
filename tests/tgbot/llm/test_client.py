import asyncio

import pytest
from aiohttp import web

from tests.tgbot.fake_model import completion, fake_model
from tgbot.cli import doctor
from tgbot.language.catalog import catalog
from tgbot.language.llm import translation
from tgbot.language.llm.client import LONGEST_LINE, Bounds, ModelError, ModelServer
from tgbot.language.llm.translation import Context, needs_translation
from tgbot.platform.settings import Settings

TABLE = Context({1: "Ann", 2: "小明", 3: "Mary Jane"}, ["witch", "werewolf"])


@pytest.fixture
async def server():
    async with fake_model() as fake:
        yield fake


def translate(client, text="6 is too quiet", code="zh_Hans", chat=0):
    return translation.translate(client, text, catalog().language(code), TABLE, chat)


async def test_the_model_gets_the_line_the_names_and_the_glossary(server):
    server.answer = lambda line: completion("<think>\nhm\n</think>\n 6号\n\n太安静了\u202e ")
    assert await translate(ModelServer(server.url, "tiny", "s3cret")) == "6号 太安静了"
    await translate(ModelServer(server.url), "查杀" * 400, "en")
    chinese, english = (request["messages"][0]["content"] for request in server.requests)
    assert server.lines[0] == "6 is too quiet"
    assert len(server.lines[1]) == LONGEST_LINE + 1
    assert all(part in chinese for part in ("2 小明", "Witch = 女巫", "Chinese (Simplified)"))
    assert "查杀 / 查殺 = checked as a wolf" in english
    assert [request.get("model") for request in server.requests] == ["tiny", None]
    assert [headers.get("Authorization") for headers in server.headers] == ["Bearer s3cret", None]


def test_every_language_has_the_whole_glossary():
    langs = catalog().by_code.values()
    assert len({lang.label("translation.glossary").count(",") for lang in langs}) == 1


FAULTS = {
    "HTTP 500": lambda: web.Response(status=500, text="6 is too quiet"),
    "HTTP 307": lambda: web.Response(status=307, headers={"Location": "/v1/chat/completions"}),
    "no chat completion": lambda: web.Response(text="<html>6 is too quiet"),
    "is no chat": lambda: web.json_response({"choices": []}),
    "wrote nothing": lambda: completion(None),
    "too large": lambda: completion("哈" * 100_000),
    "far more": lambda: completion("哈" * 300),
    "more than a": lambda: completion("6号太", finish_reason="length"),
    "nothing": lambda: completion(" \u200b<think>never ends"),
    "a command": lambda: completion("请点/cancel"),
    "a mention": lambda: completion("问问 @someone"),
    "a link": lambda: completion("见 example.org"),
}


async def test_a_faulty_server_costs_one_line_and_its_error_quotes_nobody(server):
    client = ModelServer(server.url)
    for cause, response in FAULTS.items():
        server.answer = lambda line, response=response: response()
        with pytest.raises(ModelError, match=cause) as raised:
            await translate(client)
        assert "quiet" not in str(raised.value)
    assert len(server.requests) == len(FAULTS)
    server.answer = lambda line: completion("发 /me 试试")
    assert await translate(client, "try /me") == "发 /me 试试"


async def test_a_dead_server_and_a_hung_one(server):
    async with fake_model() as gone:
        pass
    with pytest.raises(ModelError, match="request failed"):
        await translate(ModelServer(gone.url))
    server.answer = lambda line: asyncio.Event().wait()
    for bounds in (Bounds(request=0.02), Bounds(line=0.02)):
        with pytest.raises(ModelError, match="in time"):
            await translate(ModelServer(server.url, bounds=bounds))


async def test_the_queue_is_bounded_in_order_and_leaves_room_for_other_chats(server):
    client = ModelServer(server.url, bounds=Bounds(queued=4, queued_per_chat=3))
    server.answer = completion
    asked = [("a", 1), ("b", 1), ("c", 1), ("d", 1), ("e", 2), ("f", 3)]
    lines = (translate(client, text, chat=chat) for text, chat in asked)
    results = await asyncio.gather(*lines, return_exceptions=True)
    assert [result if isinstance(result, str) else None for result in results] == [
        *"abc", None, "e", None
    ]  # fmt: skip
    assert [line for line in server.lines if line != "e"] == ["a", "b", "c"]
    assert await translate(client, "g", chat=1) == "g"


@pytest.mark.parametrize(
    ("text", "writer", "readers"),
    [
        ("I think 6 is a wolf", "zh_Hans", ["zh_Hant"]),
        ("我觉得 Mary Jane 是狼", "en", ["en"]),
        ("小明 is lying", "en", ["zh_Hant"]),
        ("他說 ok 就走了", "zh_Hant", ["en"]),
        ("Ann? 3, 5 😂 https://example.org/a", "en", []),
    ],
)
def test_a_line_is_translated_by_its_script_not_its_writer(text, writer, readers):
    assert [c for c in ("en", "zh_Hant") if needs_translation(text, TABLE, writer, c)] == readers


async def test_the_doctor_shows_samples_and_names_what_is_wrong(server, sqlite_url):
    async def findings():
        settings = Settings(
            database_url=sqlite_url, translate_url=server.url, bot_api_url=server.url
        )
        return [str(each) for each in await doctor.examine(settings) if each.subject == "translate"]

    server.answer = lambda line: completion("6号太安静了，是狼。")
    good, _, wrong = await findings()
    assert good.startswith("ok") and good.endswith("way too quiet. → 6号太安静了，是狼。")
    assert wrong.startswith("warn") and "try another model" in wrong
    server.answer = lambda line: web.Response(status=401)
    (failed,) = await findings()
    assert failed.startswith("FAIL") and "HTTP 401" in failed
