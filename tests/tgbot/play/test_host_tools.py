"""Kicking, skipping, undoing, and posts that must not outlive what they offer."""

from tests.tgbot.village import heard
from tgbot.session.hosting.tools import Undo
from tgbot.session.seating.absence import Attendance

MINUTE = 60


def offers(village):
    return [post for post in village.posts("🪑") if post.buttons]


async def test_a_lobby_has_one_live_post(village):
    _, bo = village.gather(2)
    first = await village.lobby()
    lobby = await village.command(bo, "/players")
    assert village.posts("🐺") == [lobby] != [first]
    assert village.refused_calls() == []


async def test_a_lobbys_menus_pick_whom_they_name(village):
    ann, bo, cy, di, _ = village.gather(5)
    await village.lobby()
    menu = await village.command(ann, "/host")
    await village.press(ann, menu, "New host")
    await village.command(bo, "/flee")
    assert "no longer in play" in await village.press(ann, menu, "2 Bo")
    assert [button.text for button in menu.buttons[:-1]] == ["2 Cy", "3 Di", "4 Ed"]
    await village.command(ann, "/smite cy")
    assert "taken you out" in cy.private.last.text
    await village.press(ann, menu, "3 Di")
    assert (await village.table()).host_id == di.id
    assert menu not in village.group.bot_messages
    assert "Only the host" in (await village.command(ann, "/kick 3")).text
    assert village.refused_calls() == []


async def test_a_lobby_takes_a_kick_by_reply_and_a_join_by_command(village):
    di, bo, ed = village.gather(3, names=("Di", "Bo", "Ed"))
    lobby = await village.lobby()
    await village.command(bo, "/flee")
    assert "Nobody at this table is called “9”" in (await village.command(di, "/kick 9")).text
    await village.command(di, "/kick", reply_to=await village.say(ed, "brb"))
    asked = await village.say(bo, f"/join@{village.world.bot.username}")
    assert asked.bot_reaction == "👍"
    assert lobby.text.endswith("1 Di\n2 Bo")
    assert village.refused_calls() == []


async def test_a_lobby_that_everyone_has_left_closes(village):
    people = village.gather(3)
    lobby = await village.lobby()
    for person in people:
        await village.press(person, lobby, "Leave")
    assert "Everyone has left" in village.group.last.text
    assert lobby.buttons == []
    assert (await village.command(people[2], "/startgame")).text.endswith("1 Cy")
    assert (await village.table()).pace == "live"
    assert village.refused_calls() == []


async def test_a_lobby_that_nobody_came_to_gives_way(village):
    ann, bo = village.gather(2)
    empty = await village.command(ann, "/newgame")
    assert "already has a game" in (await village.command(bo, "/newgame")).text
    await village.wait(10 * MINUTE)
    await village.command(bo, "/newgame 快速 狼人杀 屠城")
    table = await village.table()
    assert (table.host_id, table.pace, empty.buttons) == (bo.id, "live", [])
    assert (table.preferences.rules.speech, table.preferences.rules.win) == ("turns", "all")


async def test_a_lobby_learns_the_groups_clock_for_its_start_by_a_tap(village):
    ann, bo = village.gather(2)
    question = await village.command(ann, "/newgame day tomorrow 8pm")
    lobby = village.post("🐺")
    assert "Only the host" in await village.press(bo, question, "Berlin")
    await village.press(ann, question, "09:00 Berlin")
    assert "Starts at Sat 8:00\u202fPM UTC+1" in lobby.text
    assert question.buttons == []
    assert (await village.table()).deadline == 1_800_000_000 + 35 * 3600


async def lobby_in_berlin(village):
    ann, *_ = village.gather(3)
    question = await village.command(ann, "/newgame day tomorrow 8pm")
    await village.press(ann, question, "09:00 Berlin")
    return village.post("🐺")


async def test_a_lobby_learns_its_players_hours_by_taps(village):
    lobby = await lobby_in_berlin(village)
    ann, bo, cy = village.people
    for person, city in ((ann, "Berlin"), (bo, "Shanghai"), (cy, None)):
        await village.follow(person, lobby.buttons[0])
        if city:
            await village.choose(person, city)
    assert "8:00\u202fAM UTC+1–11:00\u202fPM UTC+1: 1 Ann" in lobby.text
    assert "1:00\u202fAM UTC+1–4:00\u202fPM UTC+1: 2 Bo" in lobby.text
    assert "No hours given: 3 Cy" in lobby.text
    await village.press(ann, lobby, "better time")
    assert "better time" not in str([button.text for button in lobby.buttons])
    await village.tell(cy, "/sleep 11-7")
    await village.choose(cy, "London")
    assert "From 23:00 to 07:00" in cy.private.last.text
    assert "8:00\u202fAM UTC+1–12:00\u202fAM UTC+1: 3 Cy" in lobby.text


async def test_a_lobbys_start_can_be_changed_within_limits(village):
    lobby, ann = await lobby_in_berlin(village), village.people[0]
    await village.follow(ann, lobby.buttons[0])
    await village.command(ann, "/begin off")
    assert "Starts when the host says" in lobby.text
    assert "up to 14 days" in (await village.command(ann, "/begin in 30 days")).text
    assert "needs 5 players" in (await village.command(ann, "/begin now")).text


async def test_a_kicked_seat_is_offered_to_latecomers_until_filled(village):
    roles = "werewolf - - hunter - - - -"
    ann, bo, *_ = await village.begin(roles, "day", events="off")
    late = village.admin
    assert "waiting list" in (await village.tell(late, "/start join_1")).text

    await village.press(ann, await village.command(ann, "/kick 2"), "substitute")
    (offer,) = offers(village)
    assert "#2 Bo is out of the game" in offer.text
    assert "can't take the seat back" in (await village.follow(bo, offer.buttons[0])).text
    told = late.private.last
    await village.follow(late, told.buttons[0])
    assert "2 Admin" in village.group.pinned.text
    assert offers(village) == []
    assert told not in late.private.bot_messages
    menu = await village.command(ann, "/host")
    await village.press(ann, menu, "New host")
    assert menu.buttons[0].text == "2 Admin"
    assert village.refused_calls() == []


async def test_a_seat_that_goes_to_a_computer_or_dies_is_no_longer_on_offer(village):
    ann, _, _, di, ed, *_ = await village.begin("werewolf - - hunter - - - -", "day", events="off")
    await village.press(ann, await village.command(ann, "/kick Cy"), "computer")
    assert "3 🤖" in village.group.pinned.text

    await village.command(di, "/leave")
    await village.press(ann, offers(village)[0], "Kick")
    await village.press(ann, village.group.last, "dies")
    game = await village.game()
    assert (4 in game.living, game.phase.kind, offers(village)) == (False, "dusk", [])

    await village.skip_to("night")
    await village.choose(ann, "5 Ed")
    await village.command(ed, "/leave")
    link = offers(village)[0].buttons[0]
    await village.skip_to("vote")
    assert offers(village) == []
    stranger = village.world.add_user("Zed")
    stranger.join(village.group)
    assert "isn't on offer" in (await village.follow(stranger, link)).text
    menu = await village.command(ann, "/host")
    await village.press(ann, menu, "New host")
    assert [button.text[2:] for button in menu.buttons[:-1]] == ["Bo", "Flo", "Gus", "Hal"]
    assert village.refused_calls() == []


async def test_skip_closes_only_a_public_window_and_only_the_one_that_was_meant(village):
    ann, bo, *_ = await village.begin("werewolf - - - - -", events="off")
    await village.skip_to("night")
    assert "played in secret" in (await village.command(ann, "/skip")).text
    await village.skip_to("talk")
    assert "Only the host" in (await village.command(bo, "/skip")).text
    menu = await village.command(ann, "/host")
    await village.press(ann, menu, "Close now")
    await village.command(ann, "/skip")
    assert "closed already" in await village.press(ann, menu, "Close now")
    await village.vote([ann, bo], "3 Cy")
    await village.command(ann, "/skip")
    assert "#3 Cy is executed" in heard(village.group)
    assert not any(Attendance.of(player).absences for player in (await village.table()).players)


async def test_a_cancelled_game_comes_back_with_its_time(village):
    ann, bo, *_ = await village.begin("werewolf - - - -", "day", events="off")
    await village.skip_to("night")
    await village.command(ann, "/pause")
    await village.command(ann, "/resume")
    assert village.posts("⏸") == []
    left = (await village.table()).deadline - village.clock.now()
    called_off = await village.command(ann, "/cancel")
    village.clock.advance(50 * MINUTE)
    assert "Only the host" in await village.press(bo, called_off, "Undo")
    await village.press(ann, called_off, "Undo")
    assert abs((await village.table()).deadline - village.clock.now() - left) < MINUTE
    assert called_off not in village.group.bot_messages
    assert "5 alive" in village.group.pinned.text
    await village.choose(ann, "2 Bo")
    assert "Werewolf" in (await village.tell(ann, "/me")).text
    await village.skip_to("vote")
    assert 2 not in (await village.game()).living


async def test_a_cancelled_game_comes_back_only_until_that_is_too_late(village):
    ann, *_ = await village.begin("werewolf - - - -", "day", events="off")
    await village.command(ann, "/cancel")
    await village.command(ann, "/settings langrensha")
    await village.command(ann, "/resume")
    assert "night: 1 hr" in (await village.command(ann, "/length night 1h")).text
    called_off = await village.command(ann, "/cancel")
    undo = called_off.button("Undo")
    assert (await village.row()).wake_at == Undo.of(await village.table()).undo_until
    await village.wait(61 * MINUTE)
    assert "Undo" not in called_off.buttons[0].text
    assert "too late" in await village.forge(ann, called_off, undo.data)
    row = await village.row()
    assert (row.status, row.wake_at) == ("over", None)


async def test_whoever_chose_a_removed_player_is_asked_again_unless_a_plan_goes_on(village):
    ann, bo, cy, di, *_ = await village.begin("werewolf seer - - - -", "day", events="off")
    await village.skip()
    await village.choose(ann, "4 Di")
    await village.tell(bo, "/plan")
    await village.choose(bo, "🌙 4 Di", "🌙 5 Ed")
    plan = await village.tell(di, "/plan")
    await village.press(ann, await village.command(ann, "/kick Di"), "dies")
    assert "choose again" in ann.private.last.text
    assert "choose again" not in heard(bo.private)
    assert [q.answer for q in (await village.game()).phase.asked_of(2)] == [(5,)]
    assert not any("Di" in button.text for button in cy.private.last.buttons)
    assert plan not in di.private.bot_messages


async def test_one_player_s_forgetme_leaves_the_others_their_next_game(village):
    wolf, bo, cy, *others = await village.begin("werewolf - - - -", "day", events="off")
    await village.skip_to("vote")
    await village.vote([bo, cy, *others], "1 Ann")
    await village.skip()
    final = village.post("🏁")
    await village.press(wolf, await village.tell(wolf, "/forgetme"), "Erase")
    row = await village.row()
    assert ("Ann" in row.state, str(wolf.id) in row.state) == (False, False)
    assert "next lobby" in (await village.follow(cy, final.button("Tell me"))).text
    assert await village.press(bo, final, "Rematch") == "You have a seat."
    assert "A new game is open" in cy.private.last.text
    assert (await village.table()).pace == "day"
