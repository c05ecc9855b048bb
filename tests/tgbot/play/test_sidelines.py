"""The dead, onlookers, substitutes and newcomers."""

from tests.tgbot.village import heard
from tgbot.session.talk.guesses import Guesses
from tgbot.session.talk.side_talk import Graveyard


async def test_the_graveyard_waits_until_a_hunter_has_fired(village):
    ann, seer, hunter, di, ed, *_ = await village.begin(
        "werewolf seer hunter - - - -", events="off"
    )
    await village.skip_to("night")
    await village.tell(ann, "kill 2")
    await village.skip_to("vote")
    assert "You are dead" in seer.private.last.text
    assert "Not sent" in (await village.tell(seer, "anybody there?")).text
    await village.say(di, "vote 3")
    await village.skip_to("shot")

    await village.tell(seer, "shoot 1")
    receipt = await village.choose(seer, "💬 1")
    assert "nobody in the graveyard can read that yet" in receipt and "sent" not in receipt
    await village.stop()
    await village.start()
    await village.tell(hunter, "/me")
    assert "shoot 1" not in heard(hunter.private)
    assert (await village.say(hunter, "/shoot 5")).bot_reaction == "👌"
    assert "#2 Bo, earlier, in the graveyard:\nshoot 1" in heard(hunter.private)
    assert "shoot 1" not in heard(ed.private) + (await village.row()).state


async def test_whoever_a_miracle_brings_back_has_heard_nothing_and_the_guess_is_scored(village):
    ann, bo, cy, di, *_ = await village.begin(
        "werewolf - seer - - -", "day", cards="gloomy_monday sunny_sunday miracle"
    )
    await village.skip_to("night")
    await village.tell(ann, "kill 2")
    await village.skip_to("vote")
    guess = village.post("🗳").button("Guess")
    stranger = village.world.add_user("Stranger")
    assert "members of its group" in (await village.follow(stranger, guess)).text
    assert "still have a game to win" in (await village.follow(di, guess)).text
    for person, pick in ((village.admin, "1 Ann"), (bo, "4 Di")):
        page = await village.follow(person, guess)
        data = page.button("3 Cy").data
        await village.press(person, page, pick)
        assert "made today's guess" in await village.forge(person, page, data)
    await village.say(di, "vote 3")
    await village.command(ann, "/cancel")
    await village.command(ann, "/resume")

    await village.skip_to("night")
    await village.tell(cy, "Ann is the wolf")
    await village.skip_to("vote")
    await village.follow(village.admin, guess)
    await village.choose(village.admin, "4 Di")
    await village.skip_to("night")
    await village.skip_to("vote")
    assert 2 in (await village.game()).living and Graveyard.of(await village.table()).held == []
    await village.say(di, "vote 1")
    await village.skip()
    assert "Ann is the wolf" not in heard(bo.private)
    assert "sidelines\nAdmin · 1/2\nBo · 0/1" in heard(village.group)
    assert Guesses.of(await village.table()).by_user == {}


async def test_a_slow_pack_talks_by_day_unless_the_group_says_no(village):
    ann, bo, cy, *_ = await village.begin("werewolf werewolf - - - - -", "day", events="off")
    await village.skip_to("night")
    await village.tell(ann, "kill 3")
    await village.command(bo, "/leave")
    offer = next(m for m in reversed(village.group.bot_messages) if m.text.startswith("🪑"))
    await village.follow(village.admin, offer.buttons[0])
    assert "#1 Ann → #3 Cy" in heard(village.admin.private)

    await village.skip_to("vote")
    await village.tell(ann, "keep quiet today")
    assert village.admin.private.last.text.endswith("keep quiet today")
    for setting in ("side talk", "graveyard"):
        await village.command(ann, f"/settings {setting} off")
    assert "didn't understand" in (await village.tell(ann, "one more thing")).text
    assert "no private chat" in (await village.tell(cy, "hello?")).text
    assert "one more thing" not in heard(village.admin.private)


async def test_a_first_game_explains_itself_once(village):
    ann, bo, *_ = village.gather(5)
    await village.tell(bo, "/start")
    await village.begin("werewolf - - - -", sheriff="day1")
    assert "Side: Wolves. You win when" in heard(ann.private)
    assert "👓 glasses" in village.group.pinned.text
    before = len(ann.private.bot_messages)
    assert "Werewolf" not in (await village.command(ann, "/rules my role")).text
    assert "Werewolf" in ann.private.bot_messages[before].text
    await village.skip_to("elect_sheriff")
    assert "counts ×2" in village.group.last.text
    await village.command(ann, "/cancel")
    await village.lobby()
    assert [heard(each.private).count("in a minute") for each in (ann, bo)] == [1, 1]
