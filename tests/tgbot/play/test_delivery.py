"""No one chat and no one person can hold a game up, and a group misses none of its posts."""

import re

import pytest

from tests.tgbot.play.test_private_chats import two_dead
from tests.tgbot.village import heard
from tgbot import pictures
from tgbot.sandbox import Fault

HOUR = 3600
ALWAYS = 10**6


async def run_for(village, seconds, each_step=lambda: None, step=2):
    """Unlike `wait`, this skips no pause between messages, so that delays can be seen."""
    for _ in range(seconds // step):
        each_step()
        await village.settle()
        village.clock.advance(step)
    await village.settle()


async def test_a_player_whose_every_message_fails_holds_no_window_open(village):
    _, bo, *_ = await village.begin("werewolf seer - - -", events="off")
    village.world.faults.fail_next("*", Fault.SERVER_ERROR, chat_id=bo.id, times=ALWAYS)
    for _ in range(2):
        await village.skip_to("night")
        opened, length = village.post("🌙").time, (await village.table()).window.length
        await village.skip()
        assert (await village.table()).window.opened - opened < length + 10


async def test_a_flood_of_commands_does_not_delay_the_deal(village):
    host, *others = people = village.gather(5)
    village.script("werewolf - - - -", events="off")
    await village.lobby()
    bot = village.world.bot.username

    def pester():
        others[0].say(village.group, f"/status@{bot}")
        others[1].say(village.group, f"/help@{bot}")
        for _ in range(8):
            others[2].say(others[2].private, "/help")

    await run_for(village, 8, pester)
    await run_for(village, 40, lambda: others[0].say(village.group, f"/status@{bot}"))
    pressed = village.clock.now()
    host.say(village.group, f"/begin@{bot}")
    await run_for(village, 4, step=1)
    assert village.group.pinned.text.startswith("📋")
    for person in people:
        assert any("Got it" in b.text for m in person.private.bot_messages for b in m.buttons)
    assert max(m.time for m in village.posts("📋")) - pressed <= 3


async def test_the_deads_talk_neither_delays_the_next_games_role_card_nor_gets_lost(village):
    _, bo, cy, *_ = people = await two_dead(village)
    people.remove(bo)
    village.group = village.world.add_group("Next", people)
    village.script("- werewolf - - -", events="off")
    await village.lobby()
    lines = [f"Rumour {letter}" for letter in "ABCDEFGHIJKLMNO"]
    for line in lines:
        bo.say(bo.private, line)
    await village.settle()
    assert lines[-1] not in heard(cy.private)
    people[0].say(village.group, f"/begin@{village.world.bot.username}")
    await run_for(village, 1, step=1)
    assert any("Next" in m.text and "Werewolf" in m.text for m in cy.private.bot_messages)
    await run_for(village, 4, step=1)
    assert re.findall("Rumour .", heard(cy.private)) == lines


async def test_a_vote_shows_while_someone_turns_the_pages_of_the_settings(village):
    ann, bo, *_ = await village.begin("werewolf - - - -", "day", events="off")
    await village.skip_to("vote")
    menu, ballot = await village.command(village.admin, "/settings"), village.post("🗳")
    pages = [button for button in menu.buttons if button.data][2:5]

    def turn():
        pages.append(pages.pop(0))
        village.admin.press(menu, pages[0])

    await run_for(village, 30, turn, step=1)
    for count, voter in enumerate((ann, bo), 1):
        voter.press(ballot, "3 Cy")
        await run_for(village, 6, turn, step=1)
        assert f"Voted {count}/5" in ballot.text


@pytest.mark.parametrize(("shut", "reopen"), [("lock", "unlock"), ("remove_bot", "add_bot")])
async def test_a_dawn_that_the_group_refuses_is_kept_and_the_clock_is_held(village, shut, reopen):
    village.gather(5, bot_rights=())
    ann, *_ = await village.begin("werewolf - - - -", events="off")
    await village.skip_to("night")
    await village.choose(ann, "5 Ed")
    village.world.faults.fail_next("sendMessage", Fault.FLOOD, chat_id=village.group.id)
    while (await village.game()).phase.kind == "night":
        village.clock.advance_to((await village.row()).wake_at)
        await village.settle()
    getattr(village.admin, shut)(village.group)
    await village.deliver()
    await village.wait(3 * HOUR)
    assert village.posts("🌅") == []
    getattr(village.admin, reopen)(village.group)
    village.clock.advance(120)
    await village.deliver()
    assert "Ed" in village.post("🌅").text
    assert ((await village.game()).round, (await village.table()).pause) == (1, None)
    await village.skip_to("vote")
    assert "Ann" in await village.vote(village.people[1:2], "1 Ann")


async def test_pictures_that_fail_to_draw_cost_only_the_pictures(village, monkeypatch):
    monkeypatch.setattr(pictures, "has", lambda key: False)
    wolf, *others = await village.begin("werewolf - - - -", events="off")
    assert "Werewolf" in heard(wolf.private)
    await village.skip_to("vote")
    await village.vote(others, "1 Ann")
    await village.skip()
    assert "The village wins" in village.post("🏁").text
    assert not village.world.photos
