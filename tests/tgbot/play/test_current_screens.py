"""Screens are current while there is budget, and nothing a player needs goes with a closed one."""

import re

import pytest

from tests.tgbot.monkey import looking_open
from tests.tgbot.village import heard

PACK = "werewolf werewolf werewolf seer - - - - - -"


def edits_to(village, chat):
    calls = village.world.calls
    return sum(call.chat_id == chat.id and call.method.startswith("edit") for call in calls)


async def test_a_wolf_sees_each_pick_of_his_pack(village):
    ann, bo, cy, *_ = await village.begin(PACK, "day", events="off")
    await village.skip_to("night")
    await village.choose(ann, "5 Ed")
    assert all("#1 Ann → #5 Ed" in wolf.private.last.text for wolf in (bo, cy))

    await village.choose(bo, "5 Ed")
    assert "#2 Bo → #5 Ed\nYour choice: #5 Ed" in ann.private.last.text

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


async def within(village, seconds):
    """Sends all that can go in that time, and nothing that would have to wait longer."""
    until = village.clock.now() + seconds
    await village.settle()
    while (when := village.runtime.next_send_at()) is not None and when <= until:
        village.clock.advance_to(when)
        await village.settle()


async def test_a_flurry_of_taps_shares_its_edits_and_shows_the_last(village):
    *_, seer = (await village.begin(PACK, "day", events="off"))[:4]
    await village.skip_to("night")
    before = edits_to(village, seer.private)
    for label in ("5 Ed", "6 Flo") * 4:
        seer.press(seer.private.last, label)
        await village.settle()
    await village.deliver()
    assert edits_to(village, seer.private) <= before + 3
    assert [b.text for b in seer.private.last.buttons if "✅" in b.text] == ["✅ 6 Flo"]


@pytest.mark.parametrize("pace", ["live", "day", "long"])
@pytest.mark.parametrize("apart", [0, 3])
@pytest.mark.slow
async def test_a_join_a_pick_and_a_vote_show_within_ten_seconds(village, pace, apart):
    people = ann, bo, *_ = village.gather(12)
    village.script("werewolf werewolf" + " -" * 10, events="off")
    await village.command(ann, f"/newgame {pace}")
    lobby = village.post("🐺")

    async def shows(text, message):
        await within(village, 10)
        assert text in message.text
        village.clock.advance(apart)

    for person in people:
        person.open_link(lobby.buttons[0].url)
        await shows(person.name, lobby)
    await village.command(ann, "/begin")
    await village.skip_to("night")
    for wolf, mate in ((ann, bo), (bo, ann)):
        wolf.press(wolf.private.last, "12 Lu")
        await shows(f"{wolf.name} → #12 Lu", mate.private.last)
    await village.skip_to("vote")
    assert "💀 12 Lu" in village.post("📋").text
    for count, person in enumerate(people[1:7], 1):
        person.press(village.post("🗳"), "1 Ann")
        await shows(f"Voted {count}/11", village.post("🗳"))
    assert village.refused_calls() == []


async def test_a_live_board_follows_each_phase_and_the_small_hours_have_a_post(village):
    people = await village.begin("werewolf witch - - - - -", events="off")
    board = village.post("📋")
    await village.skip_to("vote")
    await village.vote([*people[:6]], "7 Gus")
    await village.vote(people[6:], "2 Bo")
    assert "💀 7 Gus" in board.text and "Night 2 falls" in board.text
    await village.skip_to("small_hours")
    assert "Night 2 falls. (closed)" in village.group.last.text
    await village.skip()
    assert len(village.posts("🌙")) == 1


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


@pytest.mark.parametrize(
    ("language", "ready", "awaited"),
    [
        ("en", "Ready", "Not ready yet"),
        ("zh-hans", "说完了", "还没说完"),
        ("zh-hant", "說完了", "還沒說完"),
    ],
)
async def test_a_slow_ballot_names_the_last_who_hold_it_up(village, language, ready, awaited):
    *early, last = village.gather(7, (language,))
    await village.begin("werewolf - - - - - -", "day", events="off")
    await village.skip_to("vote")
    ballot = village.post("🗳")
    await village.vote(early[1:], "1 Ann")
    await village.vote([early[0], last], "2 Bo")
    await village.vote(early[:4], ready)
    assert f"{ready} 4/7" in ballot.text
    status = (await village.command(last, "/status")).text
    assert f"{ready} 4/7" in status
    assert re.search(rf"{awaited}: 5 Ed, 6 Flo, 7 Gus$", status)

    for person in early[4:]:
        await village.press(person, ballot, ready)
    assert f"{ready} 6/7" in ballot.text
    assert re.search(rf"{awaited}: 7 Gus$", ballot.text)


@pytest.mark.parametrize(
    ("language", "barred", "recalled"),
    [
        ("en", "🚫 #3 Cy: You protected", "You last protected #3 Cy"),
        ("zh-hans", "🚫 3号 Cy：", "上一次守护的是 3号 Cy"),
        ("zh-hant", "🚫 3號 Cy：", "上一次守護的是 3號 Cy"),
    ],
)
async def test_a_defender_knows_whom_he_guarded_once_that_prompt_is_gone(
    village, language, barred, recalled
):
    _, defender, *_ = village.gather(5, (language,))
    await village.begin("werewolf defender - - -", events="off")
    await village.skip_to("night")
    await village.choose(defender, "3 Cy")
    await village.skip_to("vote")
    assert recalled in (await village.tell(defender, "/me")).text
    await village.skip_to("night")
    assert barred in defender.private.last.text
    assert "🚫" not in defender.private.last.html.partition("<tg-spoiler>")[0]


@pytest.mark.parametrize("upset", ["called off and brought back", "left and came back"])
async def test_a_lovers_name_stays_in_the_chat_after_an_upset_at_dusk(village, upset):
    host, cupid, cy, *_ = await village.begin("werewolf cupid - - - -", events="off")
    await village.tell(cupid, "pair 3 4")
    if upset.startswith("called off"):
        await village.command(host, "/cancel")
        await village.command(host, "/resume")
    else:
        await village.command(cy, "/leave")
        await village.follow(cy, village.post("🪑").buttons[0])
    await village.skip_to("vote")
    assert "in love with #4 Di" in heard(cy.private)


@pytest.mark.parametrize("opens", [True, False])
async def test_a_witchs_prompt_stays_only_if_she_has_not_read_it(village, opens):
    wolf, witch, *_ = await village.begin("werewolf witch - - -", events="off")
    await village.skip_to("night")
    await village.choose(wolf, "3 Cy")
    await village.skip_to("small_hours")
    if opens:
        await village.press(witch, witch.private.last, "Open")
    await village.skip()
    assert ("went for #3 Cy" in heard(witch.private)) != opens
    assert "went for #3 Cy" in (await village.tell(witch, "/me")).text


@pytest.mark.parametrize(("pace", "post"), [("live", "⚖️"), ("day", "🏹")])
async def test_a_wait_for_one_player_has_its_own_post_only_in_a_slow_game(village, pace, post):
    _, hunter, *_ = people = await village.begin("werewolf hunter - - - -", pace, events="off")
    await village.skip_to("vote")
    await village.vote(people[2:], "2 Bo")
    await village.skip_to("shot")
    told = village.group.last
    assert told.text.startswith(post)
    assert "#2 Bo is taking aim" in told.text
    assert ("⏳" in told.text) == (pace == "day")
    assert "⏳" in hunter.private.last.text
    await village.choose(hunter, "3 Cy")
    assert await looking_open(village) == []
