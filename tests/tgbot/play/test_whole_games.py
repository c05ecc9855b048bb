"""Whole games through the Bot API, by people who press what they see."""

import re
from collections import Counter

import pytest

from tests.tgbot.monkey import looking_open
from tests.tgbot.village import heard

pytestmark = pytest.mark.slow


def busiest_minute(village):
    writes = ("sendMessage", "sendPhoto", "editMessageText")
    times = [
        c.time for c in village.world.calls if c.chat_id == village.group.id and c.method in writes
    ]
    return max(sum(start <= time < start + 60 for time in times) for start in times)


async def test_a_group_plays_from_newgame_to_the_reveal_in_three_languages(any_village):
    village = any_village
    ann, bo, cy, *_ = village.gather(7, ("en", "zh-hans", "zh-hant-tw"))
    await village.lobby("live")
    await village.command(ann, "/begin")
    await village.play_on()

    final = village.post("🏁").text
    assert all(f"{seat} {person.name} ·" in final for seat, person in enumerate(village.people, 1))
    assert "Seer / 预言家" in final
    assert "Your role" in heard(ann.private)
    assert "身份是" in heard(bo.private)
    assert "身分是" in heard(cy.private)
    assert {"🐺", "🌙", "🌅", "🗳", "⚖", "🏁"} <= {m.text[0] for m in village.group.bot_messages}
    assert len(village.posts("🏁")) == 1
    assert village.group.pinned is None
    assert village.refused_calls() == []


@pytest.mark.parametrize(("pace", "preset"), [("long", "classic"), ("live", "langrensha")])
async def test_each_preset_plays_out(village, pace, preset):
    host, *_ = village.gather(9, ("zh-hans",))
    await village.lobby(pace)
    await village.command(host, f"/settings {preset}")
    await village.command(host, "/begin")
    await village.play_on(seed=3)
    assert "获胜" in village.post("🏁").text
    # Telegram deletes nothing older than two days. Such a post is edited instead.
    too_old = {"Bad Request: message can't be deleted"} if pace == "long" else set()
    assert {call.error for call in village.refused_calls()} <= too_old
    assert await looking_open(village) == []


async def test_thirty_five_players_in_two_languages_stay_inside_every_limit(village):
    host, *_ = village.gather(35, ("en", "zh-hans"), names=("W" * 64, "狼" * 64, "👨‍👩‍👧‍👦" * 9))
    await village.lobby("live")
    await village.command(host, "/roles 16 wolves, seer, witch, hunter, cupid, piper, defender")
    await village.command(host, "/begin")
    await village.tell(host, "/me")
    await village.play_on()
    assert village.posts("📜")
    assert village.refused_calls() == []
    assert busiest_minute(village) <= 20


async def test_a_restart_in_every_phase_loses_nothing(any_village):
    village = any_village
    wolf, seer, *others = await village.begin("werewolf seer - - -", "day", events="off")

    async def restart():
        await village.stop()
        await village.start()

    await restart()
    await village.skip()
    await village.choose(wolf, "3 Cy")
    await restart()
    await village.choose(seer, "1 Ann")
    await village.skip()
    await restart()
    await village.vote([seer, *others[1:]], "1 Ann")
    await restart()
    await village.skip()
    assert "Cy died in the night" in village.post("🌅").text
    assert "You checked #1 Ann: Werewolf" in heard(seer.private)
    assert "The village wins" in village.post("🏁").text
    assert max(Counter(m.text for m in village.group.bot_messages).values()) == 1


async def test_one_person_plays_in_two_groups_at_once(village):
    ann, *first = await village.begin("werewolf werewolf - - -", "long", events="off")
    await village.skip()
    home, home_prompt = village.group, ann.private.last
    village.gather(5)
    village.group.title, village.people[0] = "Office", ann
    village.group.members[ann.id] = ann
    await village.begin("seer werewolf - - -", "day", events="off")
    await village.skip()

    await village.choose(ann, "2 Bo")
    await village.press(ann, home_prompt, "4 Di")
    await village.skip()
    assert "Nobody died" in village.post("🌅").text
    await village.skip(home)
    assert "You checked #2 Bo: Werewolf" in heard(ann.private)
    assert "Di died in the night" in heard(home)
    assert "Office" not in heard(first[0].private)


async def test_three_friends_fill_a_table_with_computers(village):
    host, *_ = village.gather(3)
    lobby = await village.lobby("live")
    for _ in range(6):
        await village.press(host, lobby, "➕")
    assert await village.press(host, lobby, "➖") == "8 seats are taken."
    assert "4 🤖Maple" in lobby.text
    await village.press(host, lobby, "Begin")
    await village.play_on()
    assert "↳ " in village.post("⚖️").text
    assert "Games with computer players" in (await village.command(host, "/stats")).text
    assert "among people" not in village.group.last.text


async def test_a_computer_seer_tells_the_table_and_takes_a_moment_to_answer(village):
    # Whoever she looks at is a wolf.
    host = await village.begin_alone(
        "werewolf seer werewolf werewolf werewolf", events="off", win="all"
    )
    await village.choose(host, "Got it")
    assert (await village.game()).phase.kind == "dusk"
    dusk = village.post("🌆")
    await village.skip()
    assert village.post("🌙").time - dusk.time < 120
    await village.choose(host, "Nobody")
    await village.skip_to("vote")
    await village.skip()
    assert re.search("#2 🤖Maple: “.*the Seer", heard(village.group))
