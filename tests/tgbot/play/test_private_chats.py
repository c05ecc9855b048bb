from tests.tgbot.village import heard


async def test_what_a_wolf_writes_at_night_reaches_the_pack_as_text(village):
    ann, bo, cy, *_ = await village.begin("werewolf werewolf - - -", events="off")
    await village.skip()
    receipt = await village.tell(ann, "<b>Cy</b> {who} & \u202ego")
    assert "sent to your pack" in receipt.text
    assert bo.private.last.text.endswith("#1 Ann, to the pack:\n<b>Cy</b> {who} & go")
    assert "501 characters" in (await village.tell(ann, "x" * 501)).text
    assert "Whom do you suspect?" in (await village.tell(cy, "hello?")).text
    await village.skip()
    assert "Tap Ready" in (await village.tell(ann, "by day")).text
    assert "by day" not in heard(bo.private)
    assert "go" not in heard(cy.private).split()


async def test_stickers_and_voice_notes_reach_the_pack_and_photos_do_not(village):
    ann, bo, *_ = await village.begin("werewolf werewolf - - -", events="off")
    await village.skip()
    assert "voice notes only" in (await village.tell(ann, "", attach="photo")).text
    sticker = await village.say(ann, "", ann.private, attach="sticker")
    assert bo.private.messages[-2].sticker == sticker.sticker
    voice = await village.say(ann, "", ann.private, attach="voice")
    assert bo.private.messages[-2].voice == voice.voice
    assert bo.private.last.text.endswith("#1 Ann, to the pack:\n(a voice note)")


async def test_relays_are_limited_in_rate(village):
    ann, bo, *_ = await village.begin("werewolf werewolf - - -", "day", events="off")
    await village.skip()
    for number in range(25):
        ann.say(ann.private, f"line {number}")
    await village.deliver()
    assert heard(bo.private).count("line") == 20
    assert heard(ann.private).count("too many at once") == 1


async def test_a_wolf_in_love_is_asked_where_each_message_goes(village):
    ann, bo, cupid, di, *_ = await village.begin("werewolf werewolf cupid - - -", events="off")
    await village.choose(cupid, "1 Ann", "4 Di", "Confirm")
    await village.skip()
    question = await village.tell(ann, "first line\n\nsecond line")
    to_lover, to_pack = question.buttons
    assert (to_lover.text, to_pack.text) == ("💬 1", "💬 2")
    assert "<tg-spoiler>1. your lover, #4 Di\n2. your pack</tg-spoiler>" in question.html
    await village.press(ann, question, to_lover)
    assert di.private.last.text.endswith("to you:\nfirst line\n\nsecond line")
    assert "sent already" in await village.press(ann, question, to_pack)
    assert "first line" not in heard(bo.private)

    sticker = await village.say(ann, "", ann.private, attach="sticker")
    await village.choose(ann, "2")
    assert bo.private.messages[-2].sticker == sticker.sticker

    late = await village.tell(ann, "too late")
    await village.skip()
    assert "nothing was sent" in await village.press(ann, late, "2")
    await village.tell(di, "I believe you")
    assert "I believe you" in ann.private.last.text


async def test_a_player_in_two_games_always_picks_the_chat(village):
    ann, bo, *_ = await village.begin("werewolf werewolf - - -", "day", events="off")
    await village.skip()
    village.group = village.world.add_group("Office", [ann])
    await village.follow(ann, (await village.command(ann, "/newgame")).buttons[0])
    question = await village.tell(ann, "Cy")
    assert "1. Village · your pack" in question.text
    await village.press(ann, question, "1")
    assert bo.private.last.text.endswith("Cy")


async def two_dead(village):
    people = await village.begin("werewolf - - - - -", "day", events="off")
    await village.skip()
    await village.choose(people[0], "2 Bo")
    await village.skip()
    await village.vote(people[3:], "3 Cy")
    await village.skip()
    return people


async def test_the_dead_get_one_reminder_and_a_graveyard(village):
    ann, bo, cy, *_ = await two_dead(village)
    for _ in range(2):
        said = await village.say(bo, "it was Ann")
    assert said in village.group.messages
    assert heard(bo.private).count("please don't write there") == 1
    await village.tell(bo, "rough night")
    assert cy.private.last.text.endswith("in the graveyard:\nrough night")
    assert "rough night" not in heard(ann.private)
    assert "Werewolf" not in (await village.tell(bo, "/me")).text


async def test_the_deads_messages_are_deleted_where_the_group_wants_it(village):
    village.gather(6)
    await village.command(village.admin, "/settings hush on")
    ann, bo, *_ = await two_dead(village)
    assert await village.say(bo, "it was Ann") not in village.group.messages
    assert await village.say(ann, "hush") in village.group.messages
    village.admin.promote_bot(village.group, ["can_pin_messages"])
    assert await village.say(bo, "it was Ann!") in village.group.messages
    assert village.refused_calls() == []


async def test_a_person_makes_a_claim_that_computer_players_hear(village):
    host = await village.begin_alone("seer werewolf - - - - -", events="off")
    await village.skip_to("vote")
    await village.tell(host, "/me")
    await village.choose(host, "Tell the computer players")
    await village.choose(host, "is a wolf")
    await village.choose(host, "2 🤖")
    assert "#1 Ann: “I'm the Seer, and #2 🤖Maple is a wolf.”" in heard(village.group)


async def test_a_team_mates_pick_lifts_no_veil_from_a_plan_or_a_reminder(village):
    ann, bo, *_ = await village.begin("werewolf werewolf - - -", "day", events="off")
    await village.skip()
    await village.tell(bo, "/plan")
    await village.choose(bo, "🌙 3 Cy")
    await village.choose(ann, "4 Di")
    prompt = next(message for message in bo.private.bot_messages if "By your plan" in message.text)
    assert "#1 Ann → #4 Di" in prompt.html.partition("<tg-spoiler>")[2]

    await village.tell(ann, "kill 9")
    await village.tell(bo, "kill 5")
    assert "#2 Bo → #5 Ed" in ann.private.last.html.partition("<tg-spoiler>")[2]


async def test_with_nobody_to_read_it_a_line_is_for_the_bot_and_costs_no_old_prompt(village):
    ann, bo, cy, *others = await village.begin("werewolf werewolf - - - -", "day", events="off")
    await village.skip()
    await village.command(bo, "/leave")
    assert "Whom does the pack bite?" in (await village.tell(ann, "the quiet one")).text
    assert "Your choice: #4 Di" in (await village.tell(ann, "Di")).text
    for person in (*others, cy):
        await village.choose(person, "1 Ann")
    assert (await village.game()).phase.kind == "vote"
    (kept,) = (message for message in cy.private.bot_messages if "Your choice" in message.text)
    assert "didn't understand" in (await village.tell(cy, "hmm")).text
    assert kept in cy.private.bot_messages
