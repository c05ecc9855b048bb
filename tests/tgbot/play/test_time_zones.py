"""A game with a sleeper in it, as the chats show it. It begins at 08:00 UTC."""

from tests.tgbot.village import heard
from tgbot.session.timing.rest import Rest

MINUTE, HOUR = 60, 3600


def sounds(person, group, since):
    messages = (*person.private.bot_messages, *group.bot_messages)
    return [message for message in messages if message.time >= since and not message.silent]


async def near_the_seers_bedtime(village):
    """Returns the plan that she is offered."""
    _, seer, *_ = village.gather(6)
    await village.tell(seer, "/timezone UTC+14")
    await village.begin("werewolf seer - - - -", "day", events="off")
    (offer,) = [m for m in seer.private.bot_messages if m.text.startswith("📝")]
    return offer


async def test_a_plan_is_offered_before_bedtime_and_ranks_what_is_tapped(village):
    offer, seer = await near_the_seers_bedtime(village), village.people[1]
    assert "nearly your bedtime" in offer.text
    await village.press(seer, offer, "🌙 3 Cy")
    assert await village.press(seer, offer, "🌙 1 Ann") == "Saved: #3 Cy › #1 Ann"
    assert offer.button("🌙 ② 1 Ann")
    assert "yourself" in await village.press(seer, offer, "🌙 2 Bo")
    assert "#3 Cy › #1 Ann" in (await village.tell(seer, "/me")).text


async def ballot_while_the_seer_sleeps(village):
    offer = await near_the_seers_bedtime(village)
    ann, seer, *_ = village.people
    await village.press(seer, offer, "🌙 3 Cy")
    await village.tell(seer, "got it")
    await village.skip()
    await village.choose(ann, "6 Flo")
    await village.skip()
    return village.post("🗳"), village.post("🗳").time


async def test_a_ballot_is_silent_for_a_sleeper_and_calls_the_others_in_private(village):
    ballot, opened = await ballot_while_the_seer_sleeps(village)
    ann, _, cy, di, ed, flo = village.people
    assert "have until Fri 7:00\u202fPM UTC" in ballot.text
    assert "If you are up, answer by 11:30" in ballot.text
    assert ballot.silent
    for person in (ann, cy, di, ed):
        (call,) = sounds(person, village.group, opened - 1)
        assert call.button("Abstain")
    assert sounds(flo, village.group, opened + 1) == []


async def test_ping_calls_only_those_who_are_awake(village):
    ballot, _ = await ballot_while_the_seer_sleeps(village)
    ann, _, cy, di, ed, _ = village.people
    await village.choose(ann, "3 Cy")
    await village.vote([cy, di], "1 Ann")
    assert ballot.text.endswith("Yet to vote: 2 Bo, 5 Ed")
    await village.wait(MINUTE)
    ping = await village.command(ann, "/ping")
    assert (
        ping.text == "🔔 The table is waiting for #5 Ed.\n💤 Asleep or away, so not called: #2 Bo"
    )
    assert ed.private.last.text.startswith("⏰")
    assert not ed.private.last.silent


async def test_a_planner_sleeps_in_silence_and_wakes_to_the_ballot(village):
    _, opened = await ballot_while_the_seer_sleeps(village)
    ann, seer, cy, di, *_ = village.people
    await village.choose(ann, "3 Cy")
    await village.vote([cy, di], "1 Ann")
    await village.wait(MINUTE)
    await village.command(ann, "/ping")
    await village.wait(7 * HOUR + 35 * MINUTE)
    (morning,) = sounds(seer, village.group, opened - 1)
    assert morning.text.startswith("👋")
    for news in ("#6 Flo died", "#3 Cy", "Villager", "waiting for you"):
        assert news in morning.text
    await village.press(seer, seer.private.last, "1 Ann")
    await village.wait(5 * MINUTE)
    assert "The village wins" in village.post("🏁").text


async def test_deadline_takes_what_people_type(village):
    ann, *_ = await village.begin("werewolf - - - -", "long", events="off")
    assert "time zone" in (await village.command(ann, "/deadline 21:00")).text
    await village.command(ann, "/timezone berlin")
    assert "21:00, Berlin time" in (await village.command(ann, "/deadline 晚上9点")).text
    await village.skip_to("vote")
    assert "9:00\u202fPM UTC+1" in village.post("🗳").text


async def test_away_takes_what_people_type(village):
    _, bo, *_ = await village.begin("werewolf - - - -", "long", events="off")
    assert "/away 2h" in (await village.tell(bo, "/away soon")).text
    assert "/timezone" in (await village.tell(bo, "/away 17:00")).text
    assert "up to 24" in (await village.tell(bo, "/away 30h")).text
    assert "/timezone" in (await village.tell(bo, "/away until 17h")).text
    await village.tell(bo, "/away 2h")
    start, end = Rest.of((await village.table()).player(2)).away
    assert end - start == 2 * 3600


async def test_away_offers_a_plan_and_can_be_ended(village):
    _, bo, *_ = await village.begin("werewolf - - - -", "long", events="off")
    await village.skip_to("vote")
    page = await village.tell(bo, "/away 两小时")
    assert "I'll keep quiet" in page.text
    await village.press(bo, page, "🗳 1 Ann")
    assert "2 Bo" not in village.post("🗳").text.splitlines()[-1]
    assert await village.press(bo, page, "Clear") == "Your plan is cleared."
    await village.tell(bo, "/away off")
    assert "Welcome back to Village" in heard(bo.private)


async def test_a_live_game_at_midnight_still_rings_for_the_living(village):
    ann, *_ = village.gather(5)
    await village.tell(ann, "/timezone UTC-8")
    await village.begin("werewolf - - - -", "live")
    await village.skip_to("night")
    assert not ann.private.last.silent
