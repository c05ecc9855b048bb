"""The one page on which a player plans."""

import pytest

from tests.tgbot.village import NAMES

ROLES = "werewolf witch hunter seer cupid scapegoat -"
PROMISE = "you lose no turn"


def places(page):
    return [[button.data for button in row] for row in page.keyboard]


async def test_it_promises_no_lost_turn_only_once_all_is_decided(village):
    _, _, hunter, *_ = await village.begin(ROLES, "day", events="off", sheriff="day1")
    page = await village.tell(hunter, "/plan")
    for label in ("🌙 1 Ann", "🗳 1 Ann", "⭐ 3 Cy", "🏹 1 Ann"):
        assert PROMISE not in page.text
        await village.press(hunter, page, label)
    assert PROMISE in page.text
    assert await village.press(hunter, page, "🏹 ① 1 Ann") == "That is out of your plan."
    assert "One question is still open" in page.text


@pytest.mark.parametrize("pace", ["live", "day"])
async def test_its_cover_is_the_same_for_every_role(village, pace):
    covers = set()
    for role in ROLES.split()[1:]:
        village.group = None
        await village.begin(f"{role} werewolf - - -", pace, events="off", sheriff="day1")
        page = await village.tell(village.people[0], "/plan")
        # Each game has a number of its own.
        buttons = tuple((b.text, *b.data.split(":")[3:]) for b in page.buttons)
        covers.add((page.html.partition("<tg-spoiler>")[0], buttons))
        assert page.html.endswith("</tg-spoiler>")
    assert len(covers) == 1


async def test_no_tap_moves_a_button(village):
    _, witch, *_ = await village.begin(ROLES, "day", events="off", sheriff="day1")
    page = await village.tell(witch, "/plan")
    *lists, (clear, _) = places(page)
    await village.press(witch, page, "Open")
    opened = places(page)
    assert opened[: len(lists) + 1] == [*lists, [clear, page.button("Hide").data]]
    for label in ("🌙 3 Cy", "🗳 4 Di", "⭐ 1 Ann", "🧪 Anyone", "☠️ 1 Ann", "No cure", "Clear"):
        await village.press(witch, page, label)
        assert places(page) == opened


async def test_what_was_answered_by_hand_is_planned_for_next_time(village):
    wolf, *_ = await village.begin(ROLES, "day", events="off")
    await village.skip_to("night")
    await village.choose(wolf, "7 Gus")
    page = await village.tell(wolf, "/plan")
    assert "Next time: 🐺 Whom does the pack bite?" in page.text
    assert page.text.count("Next time") == 1


async def test_hide_puts_the_cover_back(village):
    _, witch, *_ = await village.begin(ROLES, "day", events="off")
    page = await village.tell(witch, "/plan")
    cover = page.html, places(page)
    await village.press(witch, page, "Open")
    assert "<tg-spoiler>" not in page.html
    await village.press(witch, page, "Hide")
    assert (page.html, places(page)) == cover


@pytest.mark.parametrize("pace", ["live", "day", "long"])
async def test_orders_opens_it(village, pace):
    wolf, hunter, *_ = await village.begin("werewolf hunter - - -", pace, events="off")
    assert (await village.tell(hunter, "/plan")).html == (
        await village.tell(hunter, "/orders")
    ).html
    page = hunter.private.last
    await village.press(hunter, page, "Open")
    assert await village.press(hunter, page, "🏹 1 Ann") == "Saved: #1 Ann"
    await village.skip_to("night")
    await village.choose(wolf, "2 Bo")
    await village.skip()
    assert "The village wins" in village.post("🏁").text


@pytest.mark.slow
async def test_every_list_can_be_reached_at_the_largest_table(village):
    village.gather(35, names=[name * 20 for name in NAMES])
    _, witch, *_ = await village.begin("werewolf witch" + " -" * 33, "day", sheriff="day1")
    page = await village.tell(witch, "/plan")
    await village.press(witch, page, "🌙 35 ")
    await village.press(witch, page, "🗳 35 ")
    for title, label in (("elect", "⭐ 35 "), ("cure", "🧪 35 "), ("poison", "☠️ 35 ")):
        await village.press(witch, page, title)
        await village.press(witch, page, label)
        await village.press(witch, page, "Back")
    assert PROMISE in page.text
    assert village.refused_calls() == []


async def test_the_witch_of_the_largest_table_has_buttons_for_her_potions(village):
    _, witch, *_ = await village.begin("werewolf witch" + " -" * 33, "day", events="off")
    await village.skip_to("night")
    page = await village.tell(witch, "/me")
    await village.press(witch, page, page.buttons[2])
    assert {button.text.split()[0] for button in page.buttons} >= {"🧪", "☠️"}
    assert not village.refused_calls()
