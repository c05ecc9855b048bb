"""Stand-ins for the model servers that take other fields than most, or ask for a pause."""

import asyncio
from email.utils import formatdate

import pytest
from aiohttp import web

from tests.tgbot.fake_model import completion, fake_model
from tgbot.language.catalog import catalog
from tgbot.language.llm import translation
from tgbot.language.llm.client import ModelError, ModelServer
from tgbot.language.llm.translation import Context
from tgbot.platform.clock import FrozenClock

LINES = {"zh_Hans": ("6 is quiet", "6号很安静"), "en": ("6号很安静", "6 is quiet")}
THOUGHT = 500  # tokens


class HastyClock(FrozenClock):
    async def sleep(self, seconds):
        self.advance(seconds)


@pytest.fixture
async def server():
    async with fake_model() as fake:
        yield fake


def translate(client, code="zh_Hans", chat=0):
    return translation.translate(
        client, LINES[code][0], catalog().language(code), Context({}), chat
    )


def refusal(param, message="Unsupported."):
    return web.json_response({"error": {"message": message, "param": param}}, status=400)


def only_thought(field, finish_reason="length"):
    message = {"content": "", field: "The user wants"}
    return web.json_response({"choices": [{"message": message, "finish_reason": finish_reason}]})


def openai_chat(request, text):
    if "max_tokens" in request:
        return refusal("max_tokens")
    return refusal(None) if "reasoning_effort" in request else completion(text)


def openai_reasoning(request, text, efforts=("none", "low")):
    for field in ("temperature", "max_tokens"):
        if field in request:
            return refusal(field)
    if (effort := request.get("reasoning_effort", "low")) not in efforts:
        return refusal("reasoning_effort")
    if effort == "none" or request["max_completion_tokens"] > THOUGHT:
        return completion(text)
    return completion(None, "length")


def openai_always_reasoning(request, text):
    return openai_reasoning(request, text, efforts=("low",))


def ollama_thinking(request, text):
    thinks = request.get("reasoning_effort") != "none"
    return only_thought("reasoning") if thinks else completion(text)


def deaf_to_effort(request, text):
    done = request["max_tokens"] > THOUGHT
    return completion(f"<think>hm</think>{text}") if done else completion("<think>h", "length")


def refusing_effort(request, text):
    if "reasoning_effort" in request:
        return web.Response(status=422, text="extra fields not permitted")
    done = request["max_tokens"] > THOUGHT
    return completion(text) if done else only_thought("reasoning_content")


def in_parts(request, text):
    parts = [{"type": "text", "text": part} for part in (text[:3], text[3:])]
    return completion([{"type": "thinking", "thinking": []}, *parts])


@pytest.mark.parametrize("code", LINES)
@pytest.mark.parametrize(
    "model",
    [
        openai_chat,
        openai_reasoning,
        openai_always_reasoning,
        ollama_thinking,
        deaf_to_effort,
        refusing_effort,
        in_parts,
    ],
)
async def test_a_model_translates_the_first_line_and_then_needs_one_request(server, model, code):
    client, text = ModelServer(server.url), LINES[code][1]
    server.answer = lambda line: model(server.requests[-1], text)
    assert await translate(client, code) == text
    server.requests.clear()
    assert await translate(client, code) == text
    assert len(server.requests) == 1


@pytest.mark.parametrize("finish_reason", ["length", "stop"])
async def test_a_model_that_only_thinks_is_named_for_it(server, finish_reason):
    server.answer = lambda line: only_thought("reasoning", finish_reason)
    with pytest.raises(ModelError, match="on thinking"):
        await translate(ModelServer(server.url))
    assert len(server.requests) == 3


async def test_a_server_that_refuses_everything_teaches_nothing(server):
    client = ModelServer(server.url)
    server.answer = lambda line: refusal(None, f"max_tokens, temperature: {line}")
    with pytest.raises(ModelError, match=r"HTTP 400$"):
        await translate(client)
    server.answer = completion
    await translate(client)
    assert server.requests[-1] == server.requests[0]


@pytest.mark.parametrize("status", [429, 503])
@pytest.mark.parametrize("as_date", [False, True])
async def test_a_short_pause_is_waited_out(server, status, as_date):
    clock, times = HastyClock(1_800_000_000), []

    def answer(line):
        times.append(clock.now())
        after = formatdate(clock.now() + 7, usegmt=True) if as_date else "7"
        busy = web.Response(status=status, headers={"Retry-After": after})
        return busy if len(times) == 1 else completion("好")

    server.answer = answer
    assert await translate(ModelServer(server.url, clock=clock)) == "好"
    assert times[1] - times[0] == 7


async def test_no_chat_asks_during_a_long_pause(server):
    clock = HastyClock()
    client = ModelServer(server.url, clock=clock)
    server.answer = lambda line: web.Response(status=429, headers={"Retry-After": "120"})
    for chat in (1, 2):
        with pytest.raises(ModelError, match="pause of 120 s"):
            await translate(client, chat=chat)
    assert len(server.requests) == 1
    clock.advance(120)
    server.answer = lambda line: completion("好")
    assert await asyncio.gather(*(translate(client, chat=n) for n in (1, 2))) == ["好"] * 2


@pytest.mark.parametrize(
    ("header", "cause"), [("soon", "HTTP 429"), ("0", "pause of 1 s"), ("9" * 400, "of 3600 s")]
)
async def test_an_odd_pause_ends_the_line(server, header, cause):
    server.answer = lambda line: web.Response(status=429, headers={"Retry-After": header})
    with pytest.raises(ModelError, match=cause):
        await translate(ModelServer(server.url, clock=HastyClock()))
