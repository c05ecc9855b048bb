"""A stand-in for an OpenAI-compatible server. A translation is a mark and the line reversed."""

import inspect
import json
import re
from contextlib import asynccontextmanager

from aiohttp import web


def completion(text, finish_reason="stop"):
    message = {"role": "assistant", "content": text}
    return web.json_response({"choices": [{"message": message, "finish_reason": finish_reason}]})


def rendering(line, language):
    return f"[{language}] {line[::-1]}"


class FakeModel:
    def __init__(self):
        self.url, self.requests, self.headers = None, [], []
        # Takes the line, and returns a response or something to await for one.
        self.answer = None
        # What it was given to read for statements. `reads` is like `answer`, and may return text.
        self.readings, self.reads = [], lambda line: "none"
        # What it was given to reword. `rewords` takes the sentence and returns text.
        self.rewordings, self.rewords = [], lambda sentence: sentence

    @property
    def lines(self):
        return [request["messages"][-1]["content"] for request in self.requests]

    async def handle(self, request):
        body = await request.json()
        system, *_, line = (message["content"] for message in body["messages"])
        if system.startswith("You reword"):
            self.rewordings.append(json.loads(line) | {"system": system})
            return completion(self.rewords(self.rewordings[-1]["sentence"]))
        if not system.startswith("You translate"):
            self.readings.append(json.loads(line) | {"system": system})
            answer = self.reads(self.readings[-1]["message"])
            answer = await answer if inspect.isawaitable(answer) else answer
            return completion(answer) if isinstance(answer, str) else answer
        self.requests.append(body)
        self.headers.append(request.headers)
        if self.answer is None:
            return completion(rendering(line, re.search(r"translation into (.+) and", system)[1]))
        answer = self.answer(line)
        return await answer if inspect.isawaitable(answer) else answer


@asynccontextmanager
async def fake_model():
    fake, app = FakeModel(), web.Application()
    app.router.add_post("/v1/chat/completions", fake.handle)
    runner = web.AppRunner(app, handler_cancellation=True, access_log=None)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    fake.url = f"http://127.0.0.1:{runner.addresses[0][1]}/v1"
    try:
        yield fake
    finally:
        await runner.cleanup()
