"""Each role's question, as its player meets it."""

from tests.tgbot.village import heard


async def night_of(village, roles, pace="live", **rules):
    people = await village.begin(roles, pace, **{"events": "off"} | rules)
    await village.skip()
    return people


async def test_a_choice_is_shown_can_be_changed_and_reaches_the_pack(village):
    ann, bo, cy, *_ = await night_of(village, "werewolf werewolf - - -")
    assert await village.choose(ann, "3 Cy") == "Your choice: #3 Cy"
    await village.choose(ann, "4 Di")
    assert [b.text for b in ann.private.last.buttons if "✅" in b.text] == ["✅ 🐺 4 Di"]
    assert "#1 Ann → #4 Di" in bo.private.last.text
    assert "→" not in cy.private.last.text
    await village.skip()
    assert "#4 Di died in the night. Role: Villager." in village.post("🌅").text


async def test_bad_presses_get_a_reason_and_change_nothing(village):
    wolf, seer, cy, *_ = await night_of(village, "werewolf seer - - -")
    role_card, prompt = seer.private.bot_messages[-2:]
    see = prompt.button("1 Ann").data
    await village.press(seer, prompt, "1 Ann")
    before = (await village.row()).snapshot
    assert "already chosen" in await village.press(seer, prompt, "1 Ann")
    assert "Too late" in await village.forge(seer, role_card, "1:a:1:1:confirm:101")
    assert "isn't for you" in await village.forge(cy, cy.private.last, see)
    assert "yourself" in await village.forge(seer, prompt, see[:-1] + "2")
    assert "one of your choices" in await village.forge(seer, prompt, see[:-1] + "77")
    assert "aren't playing" in await village.forge(village.admin, village.post("🌙"), see)
    for data in ("", "x", "2" + see[1:], see[:-2], see + "²", "1:a:1:2:see:" + "9" * 40):
        assert "no longer works" in await village.forge(seer, prompt, data)
    assert (await village.row()).snapshot == before
    assert "Seer" not in "".join(m.text for m in wolf.private.bot_messages[1:])


async def test_a_night_ends_when_all_have_answered_but_the_small_hours_never_do(village):
    wolf, witch, *others = await night_of(village, "werewolf witch - - -")
    for person in (wolf, witch, *others):
        await village.choose(person, "3 Cy" if person is wolf else "Nobody")
    assert "The wolves went for #3 Cy" in witch.private.last.text
    await village.choose(witch, "🧪 3 Cy", "☠️ 1 Ann")
    assert (await village.game()).phase.kind == "small_hours"
    await village.wait(30)
    assert "#1 Ann died" in village.post("🌅").text
    assert "Cy" not in village.post("🌅").text


async def test_the_hunter_shoots_and_the_defender_protects(village):
    wolf, hunter, defender, *_ = await night_of(village, "werewolf hunter defender - - -")
    await village.choose(wolf, "2 Bo")
    await village.choose(defender, "2 Bo")
    await village.skip()
    assert "Nobody died" in village.post("🌅").text
    await village.skip_to("night")
    assert "last night" in await village.choose(defender, "2 Bo")
    await village.choose(wolf, "2 Bo")
    await village.skip()
    assert "#2 Bo is taking aim" in village.post("🌅").text
    await village.choose(hunter, "1 Ann")
    assert "The village wins" in village.post("🏁").text


async def test_the_thief_takes_cupid_and_ticks_two_lovers(village):
    _, thief, cy, di, *_ = await village.begin("werewolf thief - - - -", spare="cupid villager")
    await village.choose(thief, "Cupid")
    assert "Tick 2 players" in await village.choose(thief, "1 Ann", "Confirm")
    await village.choose(thief, "3 Cy", "4 Di")
    assert await village.choose(thief, "Confirm") == "Your choice: #3 Cy and #4 Di"
    await village.skip_to("vote")
    assert "in love with #4 Di" in heard(cy.private)
    assert "your lover" in await village.vote([di], "3 Cy")
    await village.vote([thief], "3 Cy")
    await village.skip()
    assert "#4 Di dies of grief" in village.post("⚖️").text


async def test_the_little_girl_is_caught_and_spared(village):
    wolf, girl, *_ = await night_of(village, "werewolf little_girl - - -", luck={"peek": "caught"})
    await village.choose(girl, "Peek")
    await village.choose(wolf, "3 Cy", "Spare her")
    await village.skip()
    assert "Exactly one of these is a wolf: #1 Ann and" in girl.private.last.text
    assert "You caught #2 Bo peeking" in wolf.private.last.text
    assert "#3 Cy died" in village.post("🌅").text


async def test_the_piper_charms_everyone(village):
    wolf, piper, *_ = await night_of(village, "werewolf piper - - -")
    await village.choose(piper, "1 Ann", "3 Cy", "Confirm")
    await village.skip()
    assert "has charmed #1 Ann and #3 Cy" in wolf.private.last.text
    await village.skip_to("night")
    await village.choose(piper, "4 Di", "5 Ed", "Confirm")
    await village.skip()
    assert "The Piper wins" in village.post("🏁").text


async def test_the_scapegoat_the_idiot_and_the_elder(village):
    wolf, goat, idiot, elder, ed, flo, _ = await night_of(
        village, "werewolf scapegoat idiot elder - - -"
    )
    await village.skip_to("vote")
    await village.vote([ed], "6 Flo")
    await village.vote([flo], "5 Ed")
    await village.skip()
    await village.choose(goat, "5 Ed", "Confirm")
    await village.skip_to("vote")
    assert "Scapegoat took away your vote" in await village.vote([flo], "3 Cy")
    await village.vote([ed], "3 Cy")
    await village.skip()
    assert "#3 Cy is spared" in village.post("⚖️").text
    await village.skip_to("vote")
    assert "Idiot has no vote" in await village.vote([idiot], "1 Ann")
    assert "out of the game" in await village.vote([goat], "1 Ann")
    await village.vote([wolf], "4 Di")
    await village.skip()
    assert "#3 Cy dies of the curse" in village.post("⚖️").text
    assert "Elder" in heard(elder.private)


async def test_the_sheriff_is_elected_counts_double_and_names_an_heir(village):
    wolf, bo, cy, di, *_ = await night_of(village, "werewolf - - - - - -", sheriff="day1")
    await village.skip()
    await village.vote([cy, di], "2 Bo", "⭐")
    await village.skip_to("vote")
    assert "2 Bo ⭐" in village.group.pinned.text
    await village.vote([bo], "7 Gus")
    await village.vote([cy], "6 Flo")
    await village.skip()
    assert "#7 Gus — 2 votes\n↳ #2 Bo (×2)" in village.post("⚖️").text
    await village.choose(wolf, "2 Bo")
    await village.skip()
    await village.choose(bo, "4 Di")
    assert "#4 Di succeeds #2 Bo as Sheriff" in heard(village.group)


async def test_a_tie_goes_to_a_run_off_and_an_open_ballot_shows_votes_as_cast(village):
    _, bo, cy, di, _ = await night_of(village, "werewolf - - - -", ballot="open")
    await village.skip_to("vote")
    await village.vote([bo], "3 Cy")
    await village.vote([cy], "2 Bo")
    assert "2 Bo → 3 Cy\n3 Cy → 2 Bo" in village.post("🗳").text
    await village.skip()
    assert [b.text for b in village.post("🗳").buttons] == ["2 Bo", "3 Cy", "Abstain"]
    await village.vote([di], "3 Cy")
    await village.skip()
    assert "#3 Cy is executed" in village.post("⚖️").text


async def test_a_langrensha_day(village):
    ann, *_ = village.gather(9, ("zh-hans",))
    await village.command(village.admin, "/settings 狼人杀")
    roles = "werewolf werewolf werewolf seer witch hunter - - -"
    _, bo, cy, di, ed, flo, gus, hal, ida = await night_of(
        village, roles, sheriff="campaign", luck={"speaker": "first"}
    )
    await village.choose(di, "1 Ann")
    await village.choose(ann, "9 Ida")
    await village.skip_to("nominations")
    assert "你查验了 1号 Ann：狼人" in di.private.last.text
    assert village.posts("🌅") == []
    await village.vote([ann, bo, di], "✋ 上警", "⭐")
    await village.skip()
    assert "还没轮到你" in await village.vote([di], "过", "🎤")
    await village.vote([ann], "过", "🎤")
    await village.vote([bo], "退水", "🎤")
    await village.skip_to("campaign_vote")
    assert "上过警" in await village.vote([bo], "1 Ann", "⭐")
    await village.vote([ed, flo, ida], "4 Di", "⭐")
    await village.skip()
    assert "9号 Ida 昨夜倒牌。" in village.post("🌅").text
    assert "村民" not in village.post("🌅").text
    await village.choose(ida, "不发动")
    await village.vote([ida], "过", "🪦")
    await village.vote([di], "警右", "🎤")
    assert "请 3号 Cy 发言" in village.post("🎤").text
    await village.skip_to("vote")
    await village.vote([gus], "8 Hal")
    await village.vote([hal], "7 Gus")
    await village.skip()
    assert "PK 发言，顺序：7号 Gus、8号 Hal" in heard(village.group)
    assert "请 7号 Gus 发言" in heard(village.group)
    (invitation,) = [m for m in cy.private.bot_messages if "白天可以行动" in m.text]
    await village.press(cy, invitation, "打开")
    await village.press(cy, invitation, "自爆")
    await village.press(cy, cy.private.last, "确定")
    assert "3号 Cy 自爆" in heard(village.group)
    await village.skip_to("night")
    assert (await village.game()).living == [1, 2, 4, 5, 6, 7, 8]


async def test_me_shows_all_that_a_player_knows(village):
    wolf, seer, witch, cupid, *_ = await village.begin(
        "werewolf seer witch cupid - -", events="off"
    )
    await village.choose(cupid, "2 Bo", "3 Cy", "Confirm")
    await village.skip()
    await village.choose(seer, "1 Ann")
    await village.choose(wolf, "5 Ed")
    await village.skip()
    await village.choose(witch, "🧪 5 Ed")
    await village.skip()
    known = (await village.tell(seer, "/me")).text
    assert "#2 Bo · Seer" in known
    assert "Round 1: 🔮 You checked #1 Ann: Werewolf." in known
    assert "in love with #3 Cy" in known
    assert "You have a poison." in (await village.tell(witch, "/me")).text
    assert "You are the only wolf" in (await village.tell(wolf, "/me")).text


async def test_an_emblem_comes_on_request_only_and_is_uploaded_once(village):
    _, bo, cy, *_ = await village.begin("werewolf - - - -")
    assert not any(m.photo for person in village.people for m in person.private.messages)
    await village.choose(bo, "my card")
    await village.choose(cy, "my card")
    assert bo.private.last.photo.file_id == cy.private.last.photo.file_id
    assert "Villager" not in bo.private.last.text
