"""Edits that are spared, and that nothing a player needs goes with them."""

import pytest

from tests.tgbot.monkey import looking_open
from tests.tgbot.village import heard

PACK = "werewolf werewolf werewolf seer - - - - - -"


def edits_to(village, chat):
    calls = village.world.calls
    return sum(call.chat_id == chat.id and call.method.startswith("edit") for call in calls)


async def test_a_wolf_sees_a_new_pick_at_once_and_agreement_costs_him_no_edit(village):
    ann, bo, cy, *_ = await village.begin(PACK, "day", events="off")
    await village.skip_to("night")
    await village.choose(ann, "5 Ed")
    assert all("#1 Ann → #5 Ed" in wolf.private.last.text for wolf in (bo, cy))

    before = edits_to(village, ann.private)
    await village.choose(bo, "5 Ed")
    assert edits_to(village, ann.private) == before
    assert "With you: #2 Bo and #3 Cy\nYour choice: #5 Ed" in ann.private.last.text

    await village.choose(cy, "6 Flo")
    assert "#2 Bo → #5 Ed\n#3 Cy → #6 Flo" in ann.private.last.text
    await village.choose(cy, "5 Ed")
    assert "#3 Cy → #5 Ed" in ann.private.last.text


async def test_a_live_wolf_who_splits_the_pack_sees_so_within_seconds(village):
    ann, bo, *_ = await village.begin(PACK, events="off")
    await village.skip_to("night")
    ann.press(ann.private.last, "5 Ed")
    bo.press(bo.private.last, "6 Flo")
    await village.settle()
    village.clock.advance(5)
    await village.settle()
    assert "#1 Ann → #5 Ed" in bo.private.last.text
    assert "#2 Bo → #6 Flo" in ann.private.last.text


async def test_quick_taps_share_one_edit_that_shows_the_last(village):
    *_, seer = (await village.begin(PACK, "day", events="off"))[:4]
    await village.skip_to("night")
    before = edits_to(village, seer.private)
    for label in ("5 Ed", "6 Flo"):
        seer.press(seer.private.last, label)
        await village.settle()
    await village.deliver()
    assert edits_to(village, seer.private) == before + 1
    assert [b.text for b in seer.private.last.buttons if "✅" in b.text] == ["✅ 6 Flo"]


async def test_a_slow_lobby_follows_its_first_minutes_closely_and_then_every_five(village):
    host, *others = village.gather(6)
    await village.command(host, "/newgame day")
    lobby, lags = village.post("🐺"), []
    for person in others:
        joined = village.clock.now()
        await village.follow(person, lobby.buttons[0])
        assert person.name in lobby.text
        lags.append(village.clock.now() - joined)
        await village.wait(600)
    assert lags == [40, 300, 300, 300, 40], "the fifth lets the game begin"


async def test_a_live_board_catches_up_as_the_talk_opens(village):
    wolf, *_ = people = await village.begin("werewolf - - - - - -", events="off")
    board = village.post("📋")
    await village.skip_to("vote")
    await village.vote([*people[:6]], "7 Gus")
    await village.vote(people[6:], "2 Bo")
    await village.choose(wolf, "6 Flo")
    assert "#7 Gus is executed" in village.post("⚖️").text
    assert "💀 7 Gus" in (await village.command(wolf, "/status")).text
    await village.skip_to("talk")
    assert all(f"💀 {seat}" in board.text for seat in ("6 Flo", "7 Gus"))


@pytest.mark.parametrize(("pace", "language"), [("live", "zh-hans"), ("day", "zh-hant")])
async def test_a_finished_game_leaves_its_story_and_nothing_that_only_asked(
    village, pace, language
):
    people = village.gather(5, (language,))
    await village.begin("werewolf - - - -", pace, events="off")
    for _ in range(2):
        await village.skip()
        await village.skip_to("vote")
    await village.vote(people[1:], "1 Ann")
    await village.skip()
    story = "".join(m.text[0] for m in village.group.bot_messages)
    assert story == "🐺🏘🌙🌅🗳⚖🌅⚖🏁📜"
    assert village.group.pinned is None
    assert all("🎴" in heard(person.private) for person in people)
    assert await looking_open(village) == []
