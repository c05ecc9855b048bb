"""What Telegram lets the bot see and do in a group, and what it only seems to be told."""

import logging
from itertools import permutations

import pytest

from tests.tgbot.village import ALL_RIGHTS, heard
from tgbot.chat.core.place import Place
from tgbot.repository import saved
from tgbot.sandbox import Fault

CAST = "werewolf seer - - -"
HOUR = 3600


async def time_left(village):
    return (await village.table()).deadline - village.clock.now()


async def test_only_a_command_typed_for_this_bot_is_obeyed(village):
    ann, bo = village.gather(2)
    await village.lobby()
    elsewhere = village.world.add_group("Elsewhere", [ann, bo], with_bot=False)
    ann.forward(bo.say(elsewhere, "/cancel"), village.group)
    for text in ("/cancel1@reminder_bot", "/cancel@reminder_bot", "/cancel1", "/cancel_1"):
        ann.say(village.group, text)
    ann.edit(ann.say(village.group, "hello"), "/cancel")
    posts = len(village.group.bot_messages)
    await village.deliver()
    assert ((await village.row()).status, len(village.group.bot_messages)) == ("lobby", posts)
    await village.say(ann, "／ＣＡＮＣＥＬ")
    assert (await village.row()).status == "over"


async def test_a_reaction_is_no_edit_and_no_word_is_stored(village, tmp_path):
    _, bo, cy, *_ = await village.begin(CAST, "day", cards="not_me_nor_wolf")
    earlier = [await village.say(person, "trust me, zebrafish") for person in (bo, cy)]
    await village.skip_to("vote")
    cy.react(earlier[0])
    cy.edit(earlier[1], "trust me!")
    await village.deliver()
    assert list((await village.game()).today.muted) == [3]
    assert not any(b"zebrafish" in file.read_bytes() for file in tmp_path.iterdir())


async def test_where_members_are_hidden_a_press_in_the_group_lets_people_join(village):
    ann, bo, cy, di = village.gather(4, bot_rights=())
    village.group.members_hidden = True
    join = (await village.command(ann, "/newgame live")).buttons[0]
    stranger = village.world.add_user("Eve")
    for person in (ann, bo, stranger):
        await village.follow(person, join)
    assert "One more tap" in bo.private.last.text
    assert "Village" not in heard(stranger.private)
    (proof,) = village.posts("🙋")
    await village.press(bo, proof, "I'm here")
    assert "again" in await village.press(cy, proof, "I'm here")
    await village.follow(cy, join)
    await village.follow(stranger, join)
    assert [player.name for player in (await village.table()).players] == ["Ann", "Bo", "Cy"]

    village.group.members_hidden = False
    village.world.faults.fail_next("getChatMember", Fault.SERVER_ERROR, times=2)
    await village.follow(di, join)
    assert len((await village.table()).players) == 4
    village.group.members_hidden = True
    await village.command(village.admin, "/cancel")
    assert (await village.row()).status == "over"


async def test_an_upgrade_posts_no_welcome_and_keeps_the_rights_in_any_order(village):
    for order in permutations(("join", "promotion", "migrate_from")):
        (ann,) = village.gather(1, supergroup=False, bot_rights=())
        await village.command(ann, "/newgame live")
        idle = village.world.add_group("Idle", [ann], supergroup=False)
        order = (*order, "migrate_to") if order[0] != "promotion" else ("migrate_to", *order)
        village.group = village.world.migrate(village.group, order, ALL_RIGHTS)
        idle = village.world.migrate(idle, order, ALL_RIGHTS)
        await village.deliver()
        stored = saved.loads((await village.row()).state)
        assert stored.table.hears_chat and Place.of(stored.chat).can_delete, order
        assert [post.text[0] for post in village.group.bot_messages] == ["🐺"], order
        assert idle.bot_messages == [], order
    fresh = village.world.add_group("Fresh", [ann], with_bot=False)
    ann.add_bot(fresh)
    await village.deliver()
    assert len(fresh.bot_messages) == 1


async def test_a_late_word_of_an_upgrade_leaves_the_new_chat_as_it_is(village):
    (ann,) = village.gather(1, supergroup=False)
    old, village.group = village.group, village.world.migrate(village.group, order=())
    await village.command(village.admin, "/settings tie pk")
    lobby = await village.command(ann, "/newgame live")
    village.world.announce(old, ann, migrate_to_chat_id=village.group.id)
    await village.follow(ann, lobby.buttons[0])
    assert "1 Ann" in lobby.text
    await village.command(ann, "/cancel")
    assert "A tie: PK" in (await village.command(ann, "/newgame")).text


async def test_leaving_a_large_group_without_a_word_frees_the_seat(village):
    _, bo = village.gather(2)
    await village.lobby()
    bo.leave(village.group, quietly=True)
    await village.deliver()
    assert [player.name for player in (await village.table()).players] == ["Ann"]


async def test_a_locked_group_holds_the_clock_until_its_dawn_gets_through(village):
    village.gather(5, bot_rights=())
    await village.begin(CAST, events="off")
    await village.skip_to("night")
    village.admin.lock(village.group)
    await village.wait(HOUR)
    assert (await village.table()).locked_out
    assert (await village.game()).round == 1
    village.admin.unlock(village.group)
    await village.wait(130)
    assert not (await village.table()).pause
    assert len(village.posts("🌅")) == 1
    assert "running again" in heard(village.group)


async def test_neither_a_mute_nor_a_return_gets_round_a_pause(village):
    ann, *_ = await village.begin(CAST, "day", events="off")
    left = await time_left(village)
    await village.command(ann, "/pause")
    ann.remove_bot(village.group)
    await village.deliver()
    await village.wait(HOUR)
    ann.add_bot(village.group)
    await village.deliver()
    table = await village.table()
    assert table.pause and not table.locked_out

    ann.mute_bot(village.group)
    for _ in range(2):
        await village.command(ann, "/resume")
    await village.wait(10 * HOUR)
    assert (await village.game()).round == 0
    ann.demote_bot(village.group)
    await village.deliver()
    assert not (await village.table()).pause
    assert await time_left(village) == pytest.approx(left, abs=150)


async def test_a_clock_set_back_an_hour_stalls_nothing(village):
    ann, *_ = await village.begin(CAST, events="off")
    await village.skip_to("vote")
    left = await time_left(village)
    village.clock.set_back(HOUR)
    start = village.clock.now()
    await village.vote([ann], "Bo")
    await village.skip()
    assert "Bo is executed" in heard(village.group)
    assert village.clock.now() - start == pytest.approx(left, abs=15)


async def test_a_page_that_fails_costs_its_message_and_not_the_game(village, monkeypatch, caplog):
    def fail(*_, **__):
        raise RuntimeError("a bug")

    ann, *_ = await village.begin(CAST, events="off")
    monkeypatch.setattr("tgbot.chat.seat.pages.dossier.dossier", fail)
    monkeypatch.setattr("tgbot.chat.questions.pages.prompt.prompt", fail)
    assert "something went wrong" in (await village.tell(ann, "/me")).text
    monkeypatch.setattr("tgbot.chat.core.call.Call.scene", fail)
    assert "something went wrong" in await village.press(ann, village.group.pinned, "Circle")
    await village.skip_to("vote")
    assert village.posts("🗳")
    assert "set it aside" not in heard(village.group)
    assert any(record.levelno == logging.ERROR for record in caplog.records)
    caplog.clear()
