"""The Mini App's API, as the page on one person's phone calls it."""

import asyncio
from contextlib import asynccontextmanager
from typing import NamedTuple

import aiohttp

from game.model.questions import YES
from tests.tgbot.runtime.toy import free_port
from tests.tgbot.village import village_on


class Reply(NamedTuple):
    status: int
    json: object


class App:
    def __init__(self, village, session, url=None):
        self.village, self.session = village, session
        self.url = url or f"{village.settings.webapp_url}/app/"

    async def call(self, person, path, body=None, method=None, **options):
        """`person` may also be a whole Authorization header. `~` in a path is the group's game."""
        if "~" in path:
            path = path.replace("~", f"games/{(await self.village.row()).id}")
        proof = person if isinstance(person, str) else f"tma {person.init_data()}"
        method = method or ("GET" if body is None else "POST")
        async with self.session.request(
            method, f"{self.url}api/{path}", json=body, headers={"Authorization": proof}, **options
        ) as response:
            return Reply(response.status, await response.json())

    async def get(self, person, path="~"):
        reply = await self.call(person, path)
        assert reply.status == 200, reply
        return reply.json

    async def do(self, person, path, body, method="POST"):
        """Makes a change that has to succeed, and lets the chat catch up."""
        reply = await self.call(person, path, body, method)
        assert reply.status == 200, reply
        await self.village.deliver()
        return reply.json

    async def answer(self, person, verb, *picks, **more):
        phase = (await self.village.game()).phase.id
        body = {"phase": phase, "verb": verb, "picks": picks, **more}
        return await self.call(person, "~/answers", body)

    async def watch(self, person):
        """A task that ends when the server has news for this person."""
        version = (await self.get(person))["version"]
        return asyncio.create_task(self.call(person, f"~?seen={version}"))


def question(document, verb, kind="questions"):
    (found,) = [each for each in document["seat"][kind] if each["verb"] == verb]
    return found


async def to_the_night(app, sleeper):
    """Dusk would wait for the sleeper until morning."""
    assert (await app.answer(sleeper, "confirm", YES)).status == 200
    await app.village.skip_to("night")


async def to_the_ballot(app, sleeper):
    """The sleeper leaves a plan to do nothing in the night, and sleeps on."""
    night, *_ = (await app.get(sleeper))["seat"]["plans"]
    await app.do(sleeper, "~/plans", {"verb": night["verb"], "picks": []})
    await to_the_night(app, sleeper)
    await app.village.skip_to("vote")


async def hold_ballot(app, sleeper):
    """The sleeper's plan abstains, and all the others vote for them."""
    village = app.village
    await app.do(sleeper, "~/plans", {"verb": "vote", "picks": []})
    await to_the_ballot(app, sleeper)
    for person in village.people:
        if person is not sleeper:
            await app.answer(person, "vote", village.people.index(sleeper) + 1)
    await village.wait((await village.table()).usual_deadline + 1 - village.clock.now())


@asynccontextmanager
async def app_on(database_url, **world_options):
    port = free_port()
    settings = {"webapp_url": f"http://127.0.0.1:{port}", "port": port, "listen_host": "127.0.0.1"}
    async with (
        village_on(database_url, settings=settings, **world_options) as village,
        aiohttp.ClientSession() as session,
    ):
        yield App(village, session)
