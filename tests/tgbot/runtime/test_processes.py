"""Webhooks, ports, start-up, signals and several processes on one database."""

import asyncio
import itertools
import os
import signal
from functools import partial

import aiohttp
import pytest
from aiohttp import web

from tests.conftest import on_server
from tests.tgbot.runtime.toy import free_port, rigged, texts
from tgbot.errors import StartupError
from tgbot.platform.delivery.message import OutgoingMessage
from tgbot.platform.runtime.runtime import run_until_signalled
from tgbot.platform.store.models import GameRow
from tgbot.sandbox import Fault


def webhook():
    port = free_port()
    return {"webhook_url": f"http://127.0.0.1:{port}/hook", "port": port}


@pytest.fixture
def quick_takeover(monkeypatch):
    monkeypatch.setattr("tgbot.platform.store.leader_lock._EVERY", 0.02)


async def test_the_webhook_takes_telegrams_calls_and_nobody_elses(unstarted):
    rig, hook, metrics_port = unstarted, webhook(), free_port()
    await rig.start(**hook, webhook_secret="sesame", metrics_port=metrics_port)
    await rig.new_game()
    board = (await rig.world.until(lambda: rig.group.bot_messages))[0]
    assert await rig.bob.press(board, "+") == "Counted 1"
    assert rig.toy.events[:2] == [("start", rig.world.bot.username), ("lead",)]

    async with aiohttp.ClientSession() as client:

        async def post(body, secret="sesame"):
            headers = {"X-Telegram-Bot-Api-Secret-Token": secret}
            return (await client.post(hook["webhook_url"], data=body, headers=headers)).status

        assert await post("{}", secret="芝麻") == 403
        assert await post("not json") == 400
        assert await post(" " * 300_000) == 413
        assert await post("[1]") == 200
        public = f"http://127.0.0.1:{hook['port']}"
        assert (await client.get(f"{public}/healthz")).status == 200
        assert (await client.get(f"{public}/metrics")).status == 405
        metrics = await (await client.get(f"http://127.0.0.1:{metrics_port}/metrics")).text()
    assert 'werewolf_games{status="running"} 1.0' in metrics


async def test_each_start_up_problem_is_one_line_without_the_secret(unstarted, tmp_path):
    rig, taken = unstarted, free_port()
    await rig.start(port=taken, database_url=f"sqlite://{tmp_path}/first.db")
    nowhere = f"127.0.0.1:{free_port()}"
    for settings, cause in [
        ({"bot_token": ""}, "BOT_TOKEN is not set"),
        ({"bot_token": "1:hunter2"}, "BOT_TOKEN was rejected"),
        ({"bot_api_url": f"http://{nowhere}", "bot_speed": 1000}, "Cannot reach"),
        ({"database_url": "mysql://a:hunter2@db/x"}, "DATABASE_URL should be"),
        ({"database_url": f"postgres://a:hunter2@{nowhere}/x"}, "Cannot open PostgreSQL"),
        ({"database_url": f"sqlite://{tmp_path}"}, "Cannot open SQLite"),
        ({"database_url": f"sqlite://{tmp_path}/first.db"}, "Another bot process"),
        ({"port": taken}, "already in use"),
    ]:
        with pytest.raises(StartupError, match=cause) as refusal:
            await rig.make(**settings).__aenter__()
        assert "hunter2" not in str(refusal.value)


async def test_sigterm_lets_the_work_in_hand_finish(unstarted):
    rig = unstarted
    rig.runtime = rig.make()
    running = asyncio.create_task(run_until_signalled(rig.runtime))
    await rig.world.until(lambda: rig.calls("getUpdates"))
    await rig.new_game()
    count = rig.toy.count

    async def count_while_stopping(work, game_id):
        os.kill(os.getpid(), signal.SIGTERM)
        await count(work, game_id)

    rig.toy.count = count_while_stopping
    press = rig.bob.press(rig.group.last, "+")
    await running
    assert (press.toast, texts(rig.group)) == ("Counted 1", ["Count: 1"])


async def test_a_follower_takes_webhooks_and_then_the_lead(
    postgres_url, quick_takeover, monkeypatch
):
    monkeypatch.setattr(
        "tgbot.platform.runtime.leader._CHECK_EVERY", 1000
    )  # only a notification can tell
    async with rigged(postgres_url) as rig:
        await rig.start(**webhook())
        async with rig.make(**webhook()) as follower:
            assert (rig.runtime.leading, follower.leading) == (True, False)
            await rig.new_game()
            board = (await rig.world.until(lambda: rig.group.bot_messages))[0]
            assert await rig.bob.press(board, "+") == "Counted 1"
            await rig.world.until(lambda: board.text == "Count: 1")
            await rig.stop()
            assert await rig.bob.press(board, "+") == "Counted 2"
            await rig.world.until(lambda: board.text == "Count: 2")
            assert follower.leading


async def test_cut_connections_end_the_lead_and_lose_no_press(postgres_url, quick_takeover):
    async with rigged(postgres_url) as rig:
        await rig.start()
        game_id = await rig.new_game()
        led_again = asyncio.Event()

        async def lead():
            led_again.set()

        rig.toy.lead = lead
        presses = [rig.bob.press(rig.group.last, "+") for _ in range(30)]
        await presses[3]
        on_server(
            postgres_url,
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
            " WHERE datname = current_database() AND pid <> pg_backend_pid()",
        )
        assert await presses[-1] == "Counted 30"
        await led_again.wait()
        await rig.flush()
        assert texts(rig.group) == ["Count: 30"]
        assert (await GameRow.get(id=game_id)).status == "running"


async def test_a_leader_whose_lease_has_run_out_sends_nothing(
    postgres_url, quick_takeover, monkeypatch
):
    async with rigged(postgres_url) as rig:
        with monkeypatch.context() as thawing:
            thawing.setattr("tgbot.platform.store.leader_lock._LEASE", -1)
            async with rig.make():

                async def show(work):
                    work.send(OutgoingMessage(rig.group.id, "Hello"))

                rig.toy.jobs["/show"] = show
                rig.ann.say(rig.ann.private, "/show")
                await rig.world.confirmed()
                await asyncio.sleep(0.2)
                assert texts(rig.group) == []
                thawing.undo()
                await rig.world.until(lambda: texts(rig.group) == ["Hello"])


async def test_failed_checks_do_not_keep_a_busy_webhook_waiting_to_drain(unstarted, monkeypatch):
    monkeypatch.setattr("tgbot.platform.runtime.webhook._DRAIN_PAUSE", 0)
    rig, info = unstarted, unstarted.world.webhook.info
    rig.world.webhook.info = lambda: info() | {"pending_update_count": 1}
    await rig.start(**webhook())
    await rig.new_game()
    await rig.stop()
    rig.clock.advance(100)
    checks = itertools.count(1)
    rig.world.faults.draw = lambda method, _: (
        Fault.DROP_BEFORE if method == "getWebhookInfo" and next(checks) % 10 == 0 else None
    )
    await asyncio.wait_for(rig.start(**webhook()), 30)
    assert len(rig.toy.saw("resume")) == 1


async def test_a_webhook_that_telegram_cannot_reach_is_downtime(unstarted):
    rig = unstarted
    await rig.start(**webhook())
    game_id = await rig.new_game(window=60)
    board = (await rig.world.until(lambda: rig.group.bot_messages))[0]
    rig.world.webhook.reachable = False
    rig.bob.press(board, "+")
    await rig.world.until(lambda: rig.world.webhook.info().get("last_error_date"))
    await rig.wait(0)
    await rig.wait(100)
    assert rig.toy.saw("wake") == []
    rig.world.webhook.reachable = True
    await rig.world.confirmed()
    await rig.wait(0)
    assert (rig.toy.saw("resume"), rig.toy.saw("wake")) == ([(game_id, "1", 100)], [])


async def test_a_front_end_runs_jobs_from_requests_and_follows_up_after_the_commit(unstarted):
    rig, port = unstarted, free_port()
    rig.runtime = runtime = rig.make(webapp_url="https://example.org", port=port)

    async def echo(request):
        async def later(transact):
            await transact(partial(say, "later"))

        async def say(text, work):
            work.send(OutgoingMessage(rig.group.id, text))

        async def job(work):
            await say(request.query["text"], work)
            work.after_commit(later)
            if request.query["text"] == "no":
                raise web.HTTPConflict
            return await GameRow.all().count()

        return web.json_response(await runtime.transact(job))

    runtime.routes.append(web.get("/echo", echo))
    async with runtime, aiohttp.ClientSession(f"http://127.0.0.1:{port}") as client:
        assert (await client.get("/echo?text=no")).status == 409
        assert await (await client.get("/echo?text=yes")).json() == 0
        await rig.flush()
    assert texts(rig.group) == ["yes", "later"]
