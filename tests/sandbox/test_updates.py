import asyncio

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer
from telegram.error import BadRequest, Conflict

from tgbot.sandbox.webhook import is_loopback


async def heard(bot, **options):
    return [update.effective_message.text for update in await bot.get_updates(**options)]


async def start_polling(bot, world):
    """Returns a long poll that has reached the server."""
    poll = asyncio.create_task(bot.get_updates(timeout=30, allowed_updates=["message"]))
    await world.until(lambda: world.updates.allowed)
    return poll


async def test_an_update_returns_until_an_offset_confirms_it(bot, world, ann):
    for text in ("one", "two"):
        ann.say(ann.private, text)
    (first,) = await bot.get_updates(limit=1)
    assert await heard(bot) == ["one", "two"]
    assert await heard(bot, offset=first.update_id + 1) == ["two"]
    assert world.updates.unconfirmed == 1


async def test_a_long_poll_wakes_for_the_kinds_it_asked_for(bot, world, ann):
    poll = await start_polling(bot, world)
    ann.block()
    ann.say(ann.private, "hi")
    assert [update.message.text for update in await poll] == ["hi"]


async def test_a_second_poller_ends_the_first(bot, world):
    poll = await start_polling(bot, world)
    await bot.do_api_request("getupdates")
    with pytest.raises(Conflict, match="other getUpdates"):
        await poll


async def test_presses_expire_long_before_messages(bot, ann, clock):
    ann.press_data(ann.say(ann.private, "hi"), "go")
    clock.time += 150
    assert len(await bot.get_updates()) == 2
    clock.time += 1
    assert [update.callback_query for update in await bot.get_updates()] == [None]
    clock.time += 24 * 3600
    assert await heard(bot) == []


async def test_an_old_offset_hides_nothing_after_ids_restart(bot, world, ann):
    ann.say(ann.private, "before")
    offset = (await bot.get_updates())[0].update_id + 1
    await bot.get_updates(offset)
    world.updates.restart_ids()
    ann.say(ann.private, "after")
    assert [update.update_id for update in await bot.get_updates(offset)] == [1]


async def test_privacy_mode_passes_only_what_is_meant_for_the_bot(bot, group, ann):
    mine = f"/status@{bot.username}"
    for text in ("chatter", "/early", "/status@other_bot", "see /status", mine):
        ann.say(group, text)
    await bot.send_message(group.id, "board")
    ann.say(group, "a reply", reply_to=group.last)
    ann.say(group, "/bare")
    assert await heard(bot) == [mine, "a reply", "/bare"]


async def test_an_admin_bot_reads_edits_media_and_anonymous_admins(bot, group, ann):
    ann.promote_bot(group)
    ann.edit(ann.say(group, "helo", anonymous=True), "hello")
    ann.say(group, "look", attach="photo")
    ann.say(group, attach="sticker")
    ann.say(group, attach="voice")
    _, said, edited, photo, sticker, voice = await bot.get_updates()
    assert (said.effective_user.id, said.message.sender_chat.id) == (1087968824, group.id)
    assert edited.edited_message.text == "hello"
    assert (photo.message.text, photo.message.caption) == (None, "look")
    assert (sticker.message.sticker.emoji, voice.message.voice.file_id) == ("🐺", "attachment")


async def test_a_webhook_gets_updates_side_by_side_until_it_accepts_them(bot, world, ann):
    received = []
    both_arrived = asyncio.Barrier(2)

    async def hook(request):
        assert request.headers["X-Telegram-Bot-Api-Secret-Token"] == "s3cret"
        received.append((await request.json())["message"]["text"])
        is_first_try = len(received) <= 2
        await both_arrived.wait()
        return web.Response(status=500 if is_first_try else 200)

    async with RawTestServer(hook, host="127.0.0.1") as server:
        await bot.set_webhook(str(server.make_url("/hook")), secret_token="s3cret")
        ann.say(ann.private, "a")
        ann.say(ann.private, "b")
        await world.confirmed()
    assert sorted(received) == ["a", "a", "b", "b"]
    assert "500" in (await bot.get_webhook_info()).last_error_message
    with pytest.raises(Conflict, match="webhook is active"):
        await bot.get_updates()
    await bot.delete_webhook()
    assert await heard(bot) == []


async def test_a_webhook_must_be_http_on_loopback(bot, url):
    assert not is_loopback("https://127.0.0.1.example.invalid/hook")
    with pytest.raises(BadRequest, match="loopback"):
        await bot.set_webhook(url.replace("http", "ftp"))
