import pytest

from tests.tgbot.village import heard


@pytest.mark.parametrize(
    ("typed", "pace"),
    [("", "day"), ("LIVE", "live"), ("ｌｏｎｇ", "long"), ("快速", "live"), ("多日局", "long")],
)
async def test_newgame_reads_the_pace(village, typed, pace):
    host, *_ = village.gather(1)
    lobby = await village.command(host, f"/newgame {typed}")
    assert (await village.table()).pace == pace
    assert lobby.buttons[0].text == "Join"


async def test_a_command_that_has_no_game_or_is_in_the_wrong_chat_says_so(village):
    host, bo = village.gather(2)
    assert "understand “fastish”" in (await village.command(host, "/newgame fastish")).text
    assert "no game here" in (await village.command(host, "/begin")).text
    await village.lobby()
    assert "works in a group" in (await village.tell(bo, "/newgame")).text
    assert "private" in (await village.command(bo, "/me")).text


async def test_the_lobby_refuses_what_it_cannot_do_and_says_why(village):
    host, bo, *_ = village.gather(4)
    lobby = await village.lobby()
    assert "already has a game" in (await village.command(bo, "/newgame")).text
    assert "needs 5 players, and this one has 4" in (await village.command(host, "/begin")).text
    assert "Only the host or an admin" in await village.press(bo, lobby, "Begin")
    assert "already have a seat" in (await village.follow(bo, lobby.buttons[0])).text


async def test_only_the_host_or_an_admin_calls_a_lobby_off(village):
    _, bo = village.gather(2)
    lobby = await village.lobby()
    assert "Only the host or an admin" in (await village.command(bo, "/cancel")).text
    assert "called off" in (await village.command(village.admin, "/cancel")).text
    assert lobby.buttons == []
    assert village.posts("🏁") == []


async def test_a_stranger_gains_nothing_from_a_link_or_a_buttons_data(village):
    village.gather(5)
    stranger = village.world.add_user("Mallory")
    lobby = await village.lobby()
    join, begin = lobby.buttons[0], lobby.button("Begin")
    reply = await village.follow(stranger, join)
    assert "members of its group" in reply.text
    assert "no longer works" in await village.forge(stranger, reply, begin.data)
    own_group = village.world.add_group("Den", admins=[stranger])
    await village.say(stranger, f"/help@{village.world.bot.username}", own_group)
    assert "can't find that game" in await village.forge(stranger, own_group.last, begin.data)
    assert "aren't playing" in (await village.tell(stranger, "/start me_1")).text
    assert "Village" not in heard(stranger.private)
    assert len((await village.table()).players) == 5
    assert (await village.row()).status == "lobby"


async def test_leaving_frees_the_seat_and_the_host_stays_host(village):
    host, bo, *_ = village.gather(6)
    lobby = await village.lobby()
    await village.press(bo, lobby, "Leave")
    await village.command(host, "/leave")
    assert lobby.text.endswith("1 Cy\n2 Di\n3 Ed\n4 Flo")
    assert "aren't playing" in await village.press(bo, lobby, "Leave")
    assert (await village.table()).host_id == host.id


async def test_a_lobby_that_runs_out_begins_if_it_can_and_closes_if_not(village):
    village.gather(4)
    await village.lobby("live")
    await village.wait(600)
    assert "Too few players" in village.group.last.text

    host, *_ = village.gather(5)
    await village.lobby("live")
    await village.command(host, "/roles 4 wolves, 8 villagers")
    await village.wait(600)
    assert "play the default one" in heard(village.group)
    assert (await village.game()).phase.kind == "dusk"


@pytest.mark.parametrize("typed", ["20:00", "8pm", "晚上8点"])
async def test_a_game_starts_at_the_time_that_the_host_gives(village, typed):
    host, *_ = village.gather(5)
    await village.lobby("day")
    assert "time zone" in (await village.command(host, f"/begin {typed}")).text
    await village.command(host, "/timezone 北京")
    await village.command(host, f"/begin {typed}")
    assert "Starts at 8:00\u202fPM UTC+8" in village.post("🐺").text
    await village.wait(4 * 3600 - 120)
    assert (await village.row()).status == "lobby"
    await village.wait(120)
    assert (await village.row()).status == "running"


async def test_nextgame_tells_a_person_once(village):
    host, bo = village.gather(2)
    assert "tap Start" in (await village.command(bo, "/nextgame")).text
    await village.tell(bo, "/start")
    await village.command(host, "/newgame")
    assert "You have a seat" in (await village.follow(bo, bo.private.last.button("Join"))).text
    await village.command(host, "/cancel")
    await village.command(host, "/newgame")
    assert heard(bo.private).count("A new game is open") == 1


async def test_names_stay_text_and_twins_are_told_apart(village):
    names = (
        "<b>x</b> &amp;",
        "{who} %s",
        "Twin",
        "Twin",
        "\u3164",
        "\u202eevil\u2066",
        "🤖 Al",
        "N" * 64,
    )
    village.gather(8, names=names)
    await village.begin("werewolf - - - - - - -", events="off")
    await village.skip_to("vote")
    labels = [button.text for button in village.post("🗳").buttons]
    assert labels[:7] == [
        "1 <b>x</b> &amp;",
        "2 {who} %s",
        "3 Twin",
        "4 Twin (b)",
        "5",
        "6 evil",
        "7 Al",
    ]
    await village.vote(village.people[2:], "2 {who}")
    await village.skip()
    assert "#2 {who} %s is executed" in village.post("⚖️").text
    assert "1 <b>x</b> &amp;" in village.group.pinned.text
    assert village.refused_calls() == []


async def test_first_contact_says_how_to_start_and_every_step_has_a_button(village):
    host, *others = village.gather(5, with_bot=False, bot_rights=())
    host.add_bot(village.group)
    await village.deliver()
    hello = village.group.bot_messages[-1]
    assert len(hello.text.splitlines()) == 2
    await village.press(host, hello, "Live")
    lobby = village.post("🐺")
    assert "can't read this group" in lobby.text
    host.promote_bot(village.group)
    for person in (host, *others):
        await village.follow(person, lobby.buttons[0])
    assert "can't read this group" not in lobby.text
    await village.press(host, lobby, "Begin")
    assert (await village.game()).hears_chat
    assert "Werewolf in a minute" in (await village.tell(host, "/start")).text


async def test_the_menus_and_the_description_are_localized(village):
    bot = village.runtime.bot
    groups, private = {"type": "all_group_chats"}, {"type": "all_private_chats"}
    assert (await bot.get_my_commands(groups))[0].command == "newgame"
    assert "开一局" in (await bot.get_my_commands(groups, "zh"))[0].description
    assert (await bot.get_my_commands(private))[0].command == "me"
    methods = [call.method for call in village.world.calls if call.status == 200]
    assert methods.count("setMyDescription") == methods.count("setMyShortDescription") == 2


async def test_a_rematch_is_one_tap(village):
    wolf, bo, *others = await village.begin("werewolf - - - -", "day", events="off")
    await village.skip_to("vote")
    await village.vote([bo, *others], "1 Ann")
    await village.skip()
    final = village.post("🏁")
    assert await village.press(bo, final, "Rematch") == "You have a seat."
    assert await village.press(wolf, final, "Rematch") == "You have a seat."
    assert "Tap Join" in await village.press(village.admin, final, "Rematch")
    assert village.post("🐺").text.endswith("1 Bo\n2 Ann")
    assert (await village.table()).pace == "day"


async def test_one_person_cannot_flood_the_bot(village):
    (ann,) = village.gather(1)
    for _ in range(40):
        ann.say(ann.private, "/help")
    await village.runtime.settle()
    await village.deliver()
    assert len(ann.private.bot_messages) == 31
    assert "too many at once" in ann.private.bot_messages[-1].text
    await village.wait(60)
    for _ in range(11):
        village.group = village.world.add_group("Another", [ann])
        reply = await village.command(ann, "/newgame")
    assert "already host 10 open lobbies" in reply.text


async def test_a_flood_of_commands_cannot_hold_up_a_groups_game(village):
    people = village.gather(3)
    for person in people * 25:
        person.say(village.group, f"/help@{village.world.bot.username}")
    await village.deliver()
    # Those that went at once, and the latest ten of the rest.
    assert 10 <= len(village.group.bot_messages) < 15
