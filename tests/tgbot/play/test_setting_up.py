"""What the host is shown while setting a game up is what the table then gets."""

import re
from collections import Counter
from datetime import UTC, datetime

import pytest

from game.model.house_rules import PRESETS
from tgbot.language.catalog import catalog
from tgbot.session.timing.rest import Rest
from tgbot.wording import explain

HOUR = 3600
both = pytest.mark.parametrize("code", ["en", "zh-hans"])


def language(code):
    return catalog().language(catalog().match(code))


def in_utc(moment):
    return f"{datetime.fromtimestamp(round(moment / 60) * 60, UTC):%d %H:%M}"


async def preferences(village):
    return (await village.table()).preferences


@pytest.mark.parametrize(
    ("code", "typed"),
    [("en", "3 wolves, seer, witch, hunter"), ("zh-hans", "三狼 预女猎"), ("zh-hans", "狼王守卫")],
)
async def test_a_line_up_offers_its_rules_and_leaves_the_group_s(village, code, typed):
    host, guest, *_ = village.gather(2, (code,))
    await village.lobby("day")
    await village.command(host, "/settings tie pk")
    own = (await preferences(village)).rules
    editor = await village.command(host, f"/roles {typed}")
    assert (await preferences(village)).rules == own
    assert "💡" in editor.text
    switch = language(code).label("menu.lineup.take_rules")
    await village.press(guest, editor, switch)
    assert (await preferences(village)).rules == own
    await village.press(host, editor, switch)
    assert (await preferences(village)).rules == PRESETS["langrensha"]
    assert "💡" not in editor.text


async def test_a_new_game_takes_a_board_s_rules_only_by_name_and_in_place_of_none(village):
    (host,) = village.gather(1)
    lobby = await village.command(host, "/newgame live 3 wolves, seer, witch, hunter")
    assert "Werewolf ×3, Seer, Witch, Hunter, Villager\n" in lobby.text
    assert (await preferences(village)).rules == PRESETS["classic"]
    await village.command(host, "/settings tie pk")
    await village.command(host, "/cancel")
    await village.command(host, "/newgame 狼王守卫")
    assert (await preferences(village)).rules.changed() == ["tie"]


@both
async def test_begin_deals_the_surprise_on_the_post_that_was_tapped(village, code):
    host, *others = village.gather(8, (code,))
    lobby = await village.command(host, "/newgame day surprise")
    for person in [host, *others[:-1]]:
        await village.follow(person, lobby.buttons[0])
    others[-1].open_link(lobby.buttons[0].url)
    await village.settle()
    seen = lobby.text
    assert "🎲" in await village.press(host, lobby, "▶️")
    assert (await village.row()).status == "lobby"
    shown = lobby.text
    assert shown != seen
    await village.press(host, lobby, "▶️")
    cards = (await preferences(village)).cards(8)
    assert f"🎭 {explain.cast(language(code), cards)}\n" in shown
    assert Counter(cards) <= Counter((await village.game()).lineup)


@pytest.mark.parametrize(
    ("code", "size", "base"),
    [("en", 11, "default"), ("zh-hans", 6, "default"), ("en", 9, "surprise")],
)
async def test_a_role_added_to_a_full_table_brings_no_other(village, code, size, base):
    host, *_ = village.gather(size, (code,))
    lobby = await village.lobby("day")
    editor = await village.command(host, f"/roles {base}")
    cards = (await preferences(village)).planned_cards(size)
    roles = ("fox", "raven", "knight", "bear_tamer", "angel", "idiot", "magician", "dreamer")
    for role in [role for role in roles if role not in cards][: cards.count("villager") + 2]:
        await village.forge(host, editor, f"1:set:role:{role}:1")
        before, cards = cards, (await preferences(village)).planned_cards(size)
        assert Counter(cards) - Counter(before) == {role: 1}
        assert set(Counter(before) - Counter(cards)) <= {"villager"}
    assert language(code)("lobby.needs", 2) in lobby.text


async def test_a_line_up_that_outgrows_an_empty_lobby_leaves_the_pack_to_grow(village):
    (host,) = village.gather(1)
    await village.lobby("day")
    editor = await village.command(host, "/roles")
    for role in ("fox", "raven", "knight", "idiot", "hunter"):
        await village.forge(host, editor, f"1:set:role:{role}:1")
    assert (await preferences(village)).cards(12).count("werewolf") == 4


async def long_ballot(village, code):
    """It opens at about 09:00 UTC on the 16th, and closes at 21:00."""
    host, *_ = village.gather(6, (code,))
    await village.begin("werewolf - - - - -", "long", events="off")
    for command in ("/timezone UTC", "/deadline 21:00"):
        await village.command(host, command)
    await village.skip_to("vote")
    assert in_utc((await village.table()).deadline) == "16 21:00"
    return host


@both
@pytest.mark.parametrize(
    ("hours", "commands", "closes"),
    [
        (0, ["/quiet 12-15"], "16 21:00"),
        (0, ["/quiet 20-7"], "16 21:00"),
        (0, ["/quiet 21-7", "/extend 5m"], "16 21:05"),
        (0, ["/quiet 12-15", "/timezone berlin", "/quiet off"], "16 20:00"),
        (11, ["/quiet 23-8", "/timezone london", "/deadline 21:00"], "16 21:00"),
        (0, ["/extend 2h", "/quiet 12-15"], "16 23:00"),
        (0, ["/extend 2h", "/deadline 21:00"], "16 21:00"),
        (11, ["/deadline 19:30"], "17 19:30"),
    ],
)
@pytest.mark.slow
async def test_a_ballot_keeps_to_the_daily_deadline(village, code, hours, commands, closes):
    host = await long_ballot(village, code)
    await village.wait(hours * HOUR)
    for command in commands:
        reply = await village.command(host, command)
    deadline = (await village.table()).deadline
    assert in_utc(deadline) == closes
    assert f'unix="{int(deadline)}"' in village.post("🗳").html
    if command.startswith("/deadline"):
        assert f'unix="{int(deadline)}"' in reply.html


async def test_a_deadline_in_the_quiet_hours_has_its_reminder_before_them(village):
    host = await long_ballot(village, "en")
    await village.command(host, "/quiet 12-23")
    before = len(host.private.bot_messages)
    await village.wait(3 * HOUR)
    assert len(host.private.bot_messages) == before + 1
    await village.wait(8.5 * HOUR)
    assert (await village.game()).phase.kind == "vote"
    await village.wait(HOUR)
    assert (await village.game()).phase.kind == "night"


@pytest.mark.parametrize(("code", "date"), [("en", "Mon, Jan 25"), ("zh-hans", "1月25日")])
async def test_a_far_start_has_its_date(village, code, date):
    (host,) = village.gather(1, (code,))
    lobby = await village.lobby("day")
    reply = await village.command(host, "/begin in 10 days")
    for message in (lobby, reply):
        assert date in message.text
        assert 'format="wD"' in message.html


@pytest.mark.parametrize("code", ["en", "zh-hans", "zh-hant"])
@pytest.mark.parametrize("pace", ["live", "day", "long"])
async def test_a_suggested_length_is_taken(village, code, pace):
    (host,) = village.gather(1, (code,))
    await village.lobby(pace)
    hints = [(await village.command(host, asked)).text for asked in ("/length", "/length ?")]
    (example,) = {re.search(r"/length (?:night|夜晚) [^,.，。]+", hint)[0] for hint in hints}
    await village.command(host, example)
    assert "night" in (await preferences(village)).lengths[pace]


@pytest.mark.parametrize(
    ("code", "typed", "back"),
    [
        ("en", "until 5", "15 17:00"),
        ("zh-hans", "到5点", "15 17:00"),
        ("en", "until 1:30", "16 01:30"),
        ("en", "until 5am", "16 05:00"),
        ("zh-hans", "05:00", "16 05:00"),
    ],
)
async def test_away_until_a_bare_hour_is_the_next_one(village, code, typed, back):
    host, *_ = village.gather(5, (code,))
    village.clock.advance_to(village.clock.now() + 6 * HOUR)
    await village.begin("werewolf - - - -", "day")
    await village.tell(host, "/timezone UTC")
    await village.tell(host, f"/away {typed}")
    assert in_utc(Rest.of((await village.table()).player(1)).away[1]) == back


@pytest.mark.parametrize(
    ("code", "typed", "start"),
    [("en", "7", "15 19:00"), ("zh-hans", "七点半", "15 19:30"), ("en", "7:00", "16 07:00")],
)
async def test_a_start_at_a_bare_hour_is_the_next_one(village, code, typed, start):
    (host,) = village.gather(1, (code,))
    await village.lobby("day")
    question = await village.command(host, f"/begin {typed}")
    await village.press(host, question, next(b for b in question.buttons if "London" in b.data))
    assert in_utc((await village.table()).deadline) == start


@both
async def test_the_tap_on_a_time_zone_leaves_the_introduction(village, code):
    (ann,) = village.gather(1, (code,))
    await village.lobby("day")
    introduction, question = ann.private.bot_messages
    await village.press(ann, question, question.buttons[0])
    assert {"en": "is Honolulu", "zh-hans": "时区：檀香山"}[code] in question.text
    assert introduction.html == language(code)("tutorial")
