"""The host's tools, and players who stay away."""

from tests.tgbot.village import heard

MINUTE, HOUR = 60, 3600


async def begin(village, roles="werewolf seer - - - -"):
    return await village.begin(roles, "day", events="off")


async def kind(village):
    return (await village.game()).phase.kind


async def test_extend_adds_time_up_to_a_limit(village):
    host, bo, *_ = await begin(village)
    assert "Only the host" in (await village.command(bo, "/extend")).text
    assert "can't read “soon”" in (await village.command(host, "/extend soon")).text
    assert "up to 12 hr" in (await village.command(host, "/extend 13h")).text
    await village.command(host, "/extend 半小时")
    await village.wait(88 * MINUTE)
    assert await kind(village) == "dusk"
    await village.wait(2 * MINUTE)
    assert await kind(village) == "night"


async def test_a_pause_keeps_answers_and_time_but_cannot_last(village):
    host, *_ = people = await begin(village)
    await village.wait(10 * MINUTE)
    await village.command(host, "/pause")
    await village.wait(5 * HOUR)
    await village.press(host, village.post("⏸"), "Resume")
    await village.wait(18 * MINUTE)
    assert await kind(village) == "dusk"

    await village.command(village.admin, "/pause")
    for person in people:
        await village.choose(person, "Got it")
    assert await kind(village) == "dusk"
    await village.wait(19 * HOUR)
    assert "pause has run out" in heard(village.group)
    assert await kind(village) == "night"
    assert "used up its time" in (await village.command(host, "/pause")).text


async def test_lengths_change_from_the_next_phase(village):
    host, *_ = await begin(village)
    assert "from 5 min to 6 hr" in (await village.command(host, "/length night 1m")).text
    await village.command(host, "/length 夜晚 10分钟")
    await village.skip()
    assert (await village.table()).window.length == 10 * MINUTE


async def test_hosting_is_handed_over_and_a_majority_stands_in_for_a_host_who_is_gone(village):
    ann, bo, cy, di, ed, _ = await begin(village)
    menu = await village.command(ann, "/host")
    await village.press(ann, menu, "New host")
    await village.press(ann, menu, "2 Bo")
    assert "Only the host" in (await village.command(ann, "/pause")).text
    bo.leave(village.group)
    assert "1 of the 3 needed" in (await village.command(cy, "/pause")).text
    assert "1 of the 3 needed" in (await village.command(cy, "/pause")).text
    await village.command(di, "/pause")
    assert (await village.table()).pause is None
    await village.command(ed, "/pause")
    assert (await village.table()).pause


async def test_after_two_missed_ballots_a_player_is_told_and_holds_nobody_up(village):
    *present, flo = await begin(village)
    for _ in range(2):
        await village.skip_to("vote")
        assert "💤" not in heard(flo.private)
        assert village.posts("🪑") == []
        await village.vote(present, "Abstain")
        await village.skip()
    assert "your seat is on offer" in heard(flo.private)
    assert "#6 Flo has been away" in village.post("🪑").text
    for person in present:
        await village.choose(person, "Nobody")
    assert await kind(village) == "vote"

    await village.tell(flo, "/me")
    assert (await village.table()).player(6).vacancy is None
    await village.vote(present, "Abstain")
    await village.vote(present, "Ready")
    assert await kind(village) == "vote"


async def test_a_volunteer_inherits_the_role_and_its_knowledge(village):
    wolf, seer, cy, *_ = await begin(village)
    await village.skip()
    await village.choose(seer, "1 Ann")
    await village.choose(wolf, "3 Cy")
    await village.skip()
    await village.command(seer, "/leave")
    offer = village.post("🪑").buttons[0]
    assert "seen secrets" in (await village.follow(cy, offer)).text
    assert "members of its group" in (await village.follow(village.world.add_user("X"), offer)).text
    assert "You checked #1 Ann: Werewolf" in (await village.follow(village.admin, offer)).text
    assert "isn't on offer" in (await village.follow(seer, offer)).text
    assert "aren't playing" in await village.vote([seer], "1 Ann")
    assert "Your choice" in await village.vote([village.admin], "1 Ann")
    assert "2 Admin" in village.group.pinned.text


async def test_the_host_offers_a_seat_and_a_computer_takes_it(village):
    host, bo, *_ = await begin(village)
    await village.press(host, await village.command(host, "/replace"), "2 Bo")
    assert "Only the host" in await village.press(bo, village.post("🪑"), "computer")
    await village.press(host, village.post("🪑"), "computer")
    assert "Someone else has taken your seat" in bo.private.last.text
    await village.wait(2 * MINUTE)
    assert (await village.game()).phase.question(2, "confirm").answer


async def test_a_game_that_nobody_touches_for_three_rounds_is_closed(village):
    await begin(village)
    await village.wait(12 * HOUR)
    assert "Nobody has played for three rounds" in village.group.last.text
    assert len(village.posts("🌅")) == 3
    assert village.posts("🏁") == []


async def test_a_countdown_is_of_the_time_that_is_left(village):
    host, *_ = await begin(village)
    await village.wait(20 * MINUTE)
    assert "(50 min left)" in (await village.command(host, "/extend 10m")).text
