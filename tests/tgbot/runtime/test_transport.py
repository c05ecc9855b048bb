"""The way to Telegram: floods, slow answers, proxies and certificates."""

import asyncio
import ssl

import aiohttp
import certifi
import pytest

from tests.tgbot.runtime.toy import free_port, texts
from tgbot.errors import StartupError
from tgbot.platform.delivery.message import OutgoingMessage
from tgbot.platform.runtime import transport
from tgbot.sandbox.errors import too_many_requests


async def test_a_flood_at_start_up_is_waited_out(unstarted, monkeypatch):
    pauses, sleep = [], asyncio.sleep

    async def note(seconds):
        pauses.append(seconds)
        await sleep(0)

    monkeypatch.setattr("tgbot.platform.retry.sleep", note)
    unstarted.world.faults.fail_next("getMe", too_many_requests(40))
    unstarted.world.faults.fail_next("deleteWebhook", too_many_requests(7))
    await unstarted.start()
    assert pauses == [40, 7]


async def test_a_send_is_given_over_a_minute_to_be_answered(unstarted, monkeypatch):
    rig, granted, timeout = unstarted, [], aiohttp.ClientTimeout
    await rig.start()
    monkeypatch.setattr(
        aiohttp,
        "ClientTimeout",
        lambda **limits: granted.append(limits["total"]) or timeout(**limits),
    )
    rig.world.faults.delay_next("sendMessage", 0.05)
    await rig.post(send=[OutgoingMessage(rig.group.id, "Dawn")])
    await rig.flush()
    assert (texts(rig.group), len(rig.calls("sendMessage"))) == (["Dawn"], 1)
    assert sum(seconds >= 60 for seconds in granted) == 1


async def test_telegram_is_reached_through_the_proxy(unstarted):
    asked = []

    async def refuse(reader, writer):
        asked.append((await reader.readline()).decode().split()[:2])
        writer.write(b"HTTP/1.1 502 Bad Gateway\r\n\r\n")
        writer.close()

    target = f"127.0.0.1:{free_port()}"
    async with await asyncio.start_server(refuse, "127.0.0.1", 0) as server:
        proxy = f"http://ann:hunter2@127.0.0.1:{server.sockets[0].getsockname()[1]}"
        runtime = unstarted.make(bot_api_url=f"https://{target}", https_proxy=proxy, bot_speed=1000)
        with pytest.raises(StartupError, match="through HTTPS_PROXY") as refusal:
            await runtime.__aenter__()
    assert asked[0] == ["CONNECT", target]
    assert "hunter2" not in str(refusal.value)


def test_certifi_is_trusted_where_the_system_has_no_authorities(monkeypatch):
    monkeypatch.setattr(ssl.SSLContext, "load_default_certs", lambda *_: None)
    expected = ssl.create_default_context(cafile=certifi.where()).cert_store_stats()
    assert transport._authorities.__wrapped__().cert_store_stats() == expected
