"""A host's command does what it was told, or says why not."""

import pytest

from tests.tgbot.village import heard

pytestmark = pytest.mark.parametrize("code", ["en", "zh-hans"])


async def begun(village, code, roles="werewolf witch hunter - - - -", pace="day"):
    village.gather(len(roles.split()), (code,))
    return await village.begin(roles, pace, events="off")


async def kick(village, seat, fate):
    menu = await village.command(village.admin, f"/kick {seat}")
    await village.press(village.admin, menu, fate)


async def test_replace_and_host_take_a_player(village, code):
    host, bo, *_ = await begun(village, code)
    await village.command(bo, "/replace 3")
    assert (await village.table()).player(3).vacancy is None
    assert "Cy" in (await village.command(host, "/replace 3")).text
    assert (await village.table()).player(3).vacancy == "host"
    assert "Zed" in (await village.command(host, "/replace Zed")).text
    await village.press(host, await village.command(host, "/host Bo"), "2 Bo")
    assert (await village.table()).host_id == bo.id


@pytest.mark.parametrize("named", ["2 3", "2 " * 600], ids=["two", "hundreds"])
async def test_a_kick_takes_one_player(village, code, named):
    host, *_ = await begun(village, code)
    reply = await village.command(host, f"/kick {named}")
    assert {"en": "Name one player", "zh-hans": "只能指定一名玩家"}[code] in reply.text


async def test_a_command_that_takes_no_words_does_not_act_on_them(village, code):
    await begun(village, code)
    commands = ("cancel", "pause", "resume", "skip", "leave", "ping", "nextgame")
    for person, command in zip(village.people, commands, strict=True):
        reply = await village.command(person, f"/{command} my vote")
        assert "my vote" in reply.text
        assert f"<code>/{command}</code>" in reply.html
    table = await village.table()
    assert (await village.row()).status == "running"
    assert not table.pause
    assert not any(player.vacancy for player in table.players)


async def test_a_harmless_command_says_what_it_left_unread(village, code):
    commands = ("me", "plan", "orders", "history", "votes", "help", "forgetme")
    for person, command in zip(await begun(village, code), commands, strict=True):
        before = len(person.private.bot_messages)
        await village.tell(person, f"/{command} xyzzy")
        noted = ["xyzzy" in message.text for message in person.private.bot_messages[before:]]
        assert set(noted) == {True, False}


@pytest.mark.parametrize("fate", ["💀", "🪑"])
@pytest.mark.parametrize("ahead", [True, False])
async def test_a_kicked_witch_s_poison_kills_nobody(village, code, fate, ahead):
    _, witch, *_ = await begun(village, code)
    if not ahead:
        await village.skip_to("small_hours")
        await village.tell(witch, "/me")
        phase = (await village.game()).phase
        data = f"1:a:{(await village.row()).id}:{phase.id}:poison:4"
    else:
        data = f"1:o:{(await village.row()).id}:poison:4"
    await village.forge(witch, witch.private.last, data)
    if ahead:
        assert (await village.game()).seats[2].plan == {"poison": (4,)}
    else:
        assert (await village.game()).phase.question(2, "poison").answer == (4,)
    await kick(village, 2, fate)
    await village.skip_to("vote")
    assert 4 in (await village.game()).living


async def test_a_death_that_has_to_wait_is_announced_and_fires_no_planned_shot(village, code):
    wolf, _, hunter, *_ = await begun(village, code)
    await village.forge(hunter, hunter.private.last, f"1:o:{(await village.row()).id}:shoot:5")
    assert (await village.game()).seats[3].plan == {"shoot": (5,)}
    await village.skip_to("night")
    await village.choose(wolf, "3 Cy")
    await village.skip_to("small_hours")
    await kick(village, 3, "💀")
    assert "Cy" in village.post("👢").text
    await village.skip_to("vote")
    assert (await village.game()).living == [1, 2, 4, 5, 6, 7]


async def test_a_death_at_once_needs_no_notice_ahead(village, code):
    await begun(village, code)
    await kick(village, 4, "💀")
    assert 4 not in (await village.game()).living
    assert "👢 4" not in heard(village.group)


async def test_somebody_kicked_from_a_lobby_stays_out_until_the_host_relents(village, code):
    host, bo, _ = village.gather(3, (code,))
    lobby = await village.lobby("day")
    notice = await village.command(host, "/kick Bo")
    refusal = await village.follow(bo, lobby.buttons[0])
    assert {"en": "if they allow it", "zh-hans": "房主同意后"}[code] in refusal.text
    await village.press(bo, notice, "↩️")
    await village.command(bo, "/join")
    assert (await village.table()).seat_of(bo.id) is None
    await village.press(host, notice, "↩️")
    await village.follow(bo, lobby.buttons[0])
    assert (await village.table()).seat_of(bo.id) == 3


async def rematch_without_the_host(village, code):
    host, *others = await begun(village, code, "werewolf - - - - -")
    await village.play_on()
    final = village.post("🏁")
    for person in others:
        await village.press(person, final, "🔁")
    return host, others, final


async def test_a_rematch_keeps_its_host(village, code):
    host, others, final = await rematch_without_the_host(village, code)
    assert (await village.table()).host_id == host.id
    for person in others:
        await village.command(person, "/begin")
    await village.press(host, final, "🔁")
    await village.wait(600)
    for person in others:
        await village.command(person, "/begin")
    assert (await village.row()).status == "lobby"


async def test_the_players_begin_a_rematch_that_its_host_stays_away_from(village, code):
    _, others, _ = await rematch_without_the_host(village, code)
    await village.wait(600)
    village.script("werewolf - - - -")
    for person in others[:2]:
        assert "✋" in (await village.command(person, "/begin")).text
    await village.command(others[2], "/begin")
    assert (await village.row()).status == "running"


async def test_somebody_kicked_from_a_lobby_takes_no_seat_later(village, code):
    host, *_, outcast = village.gather(6, (code,))
    await village.lobby("day")
    await village.command(host, "/kick Flo")
    await village.command(host, "/begin")
    offer = await village.command(host, "/replace 3")
    await village.follow(outcast, next(button for button in offer.buttons if button.url))
    assert (await village.table()).seat_of(outcast.id) is None


async def test_a_statement_that_cannot_be_read_is_answered(village, code):
    host, *_ = await begun(village, code)
    await village.tell(host, "/say hmm")
    assert ("couldn't read that" if code == "en" else "没看懂这句") in heard(host.private)
