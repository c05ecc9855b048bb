"""A game round a real table."""

import pytest

from tests.tgbot.room import (
    card,
    console,
    lead,
    play_out,
    run_out,
    scan,
    seated,
    tap,
    through_the_dark,
)
from tests.tgbot.village import heard
from tgbot import pictures
from tgbot.session.room.admission import Admission

pytestmark = pytest.mark.usefixtures("no_errors")

HOUR = 3600


async def to_the_vote(village, roles="werewolf - - - - - -", **script):
    """The last seat has been bitten."""
    people = await seated(village, roles, **{"events": "off"} | script)
    await lead(village, "begin")
    await through_the_dark(village)
    await lead(village, "on")
    return people


@pytest.mark.parametrize(("code", "size"), [("en", 8), ("zh-hans", 12), ("zh-hant", 9)])
@pytest.mark.slow
async def test_a_default_deal_is_played_to_its_end_in_silence(village, code, size):
    village.seed = size
    people = await seated(village, languages=(code,), count=size)
    before = [len(person.private.bot_messages) for person in people]
    await lead(village, "begin")
    await play_out(village)
    assert len(village.posts("🏁")) == 1
    for person, earlier in zip(people[1:], before[1:], strict=True):
        (only,) = person.private.bot_messages[earlier:]
        assert (only.silent, only.buttons) == (True, [])
    assert all(message.silent for message in village.group.bot_messages)
    assert "🎛" not in heard(people[0].private)
    assert not village.refused_calls()


async def test_the_code_admits_somebody_outside_the_group_and_a_guess_does_not(village):
    await seated(village, count=2)
    code, picture = Admission.of(await village.table()).code, village.post("📷").photo.data
    assert picture.endswith(f"?start=room_{(await village.row()).id}_{code}".encode())
    assert pictures.draw(picture[3:].decode()).startswith(b"\x89PNG")
    guest = village.world.add_user("Guest")
    assert "seat" not in (await scan(village, guest, "0" * len(code))).text
    assert "You have a seat" in (await scan(village, guest)).text


async def test_the_host_puts_the_seats_in_the_order_of_the_chairs(village):
    ann, bo, cy, di, ed = await seated(village, count=5)
    await lead(village, f"place {ed.id}", "again")
    first = console(village).button("Cy")
    for _ in range(2):
        await village.forge(ann, console(village), first.data)
    await lead(village, *(f"place {person.id}" for person in (ann, ed, bo)))
    assert "host" in (await village.forge(bo, bo.private.last, first.data)).lower()
    await lead(village, "begin")
    assert list((await village.table()).people.values()) == [p.id for p in (cy, ann, ed, bo, di)]
    assert not village.posts("📷")


async def test_talk_has_no_deadline_until_the_host_starts_a_timer(village):
    await seated(village, "werewolf - - - - - -", events="off")
    await lead(village, "begin")
    await through_the_dark(village)
    await village.wait(2 * HOUR)
    assert (await village.game()).phase.kind == "talk"
    assert "⏳" not in village.post("💬").text
    await lead(village, "timer 60")
    assert "⏳" in village.post("💬").text
    await village.wait(61)
    assert (await village.game()).phase.kind == "vote"


async def test_nobody_is_absent_however_many_timers_run_out(village):
    await to_the_vote(village, "werewolf - - - - - - - -")
    for _ in range(2):
        await lead(village, "on")
        await through_the_dark(village)
        await lead(village, "timer 30")
        await village.skip()
    assert not any(player.vacancy for player in (await village.table()).players)


@pytest.mark.parametrize("begun", [False, True])
async def test_a_table_that_is_left_alone_closes(village, begun):
    await seated(village, count=5)
    if begun:
        await lead(village, "begin")
    await village.wait(3 * HOUR + 1)
    assert "Nothing has happened for hours" in village.post("🚫").text
    assert bool((await village.row()).snapshot) == begun


async def test_the_night_ends_a_fixed_while_after_the_last_tap(village):
    people = await seated(village, "werewolf werewolf - - - -", events="off")
    await lead(village, "begin")
    dusk = (await village.game()).phase
    for person in people:
        await tap(village, person)
    await run_out(village, dusk)
    for person, pick in zip(people, ("5 Ed", "6 Flo", *["1 Ann"] * 4), strict=True):
        await village.wait(60)
        person.press(card(person), pick)
        await village.settle()
    left = (await village.table()).deadline - village.clock.now()
    assert 8 < left <= 10
    people[1].press(card(people[1]), "5 Ed")
    await village.settle()
    assert (await village.game()).phase.kind == "night"
    await village.wait(10)
    assert 5 not in (await village.game()).living


async def test_the_host_need_not_wait_for_a_flat_phone(village):
    await seated(village, "werewolf - - - -", events="off")
    await lead(village, "begin", "on")
    await village.wait(11)
    assert (await village.game()).phase.kind == "night"


async def test_a_result_can_be_corrected_until_it_is_confirmed(village):
    await to_the_vote(village)
    assert "Tap a name" in await lead(village, "confirm")
    await lead(village, "tick 1", "tick 1", "tick 0", "tick 3")
    assert not village.posts("⚖️")
    confirm = console(village).button("Confirm")
    for _ in range(2):
        await village.forge(village.people[0], console(village), confirm.data)
    assert "Cy is executed. Role: Villager" in village.post("⚖️").text
    assert (await village.game()).living == [1, 2, 4, 5, 6]


async def test_a_tie_is_voted_on_again_and_a_sheriff_is_elected_by_hands(village):
    await seated(village, "werewolf - - - - - -", events="off", sheriff="day1")
    await lead(village, "begin")
    await through_the_dark(village)
    await lead(village, "tick 4", "confirm", "on", "tick 2", "tick 3", "confirm")
    game = await village.game()
    assert (game.offices, game.phase.kind, game.phase.whom) == ({"sheriff": 4}, "runoff", (2, 3))
    await lead(village, "tick 0", "confirm")
    assert "Nobody is executed" in village.post("⚖️").text


async def test_each_hand_can_be_entered_beside_votes_by_phone(village):
    people = await to_the_vote(village)
    await tap(village, people[5], 2)
    await lead(village, "hands", "against 2", "hand 1", "hand 3", "hand 4", "against 0")
    await lead(village, "against 5", "hand 3")
    assert await lead(village, "hand 5")
    await lead(village, "confirm")
    assert "#2 Bo — 3 votes\n↳ #1 Ann, #4 Di, #6 Flo\n#5 Ed — 1 vote" in village.post("⚖️").text


async def test_phones_can_vote_instead(village):
    people = await to_the_vote(village)
    for person in people[:6]:
        await tap(village, person, 1)
    assert village.posts("🏁")


@pytest.mark.parametrize(
    ("drawn", "rule"),
    [
        ("eclipse", "turns their back"),
        ("not_me_nor_wolf", "may say"),
        ("good_manners", "interrupts"),
    ],
)
async def test_the_room_judges_a_card_and_the_host_marks_who_broke_it(village, drawn, rule):
    people = await seated(village, "werewolf - - - - - -", cards=drawn)
    await lead(village, "begin")
    await through_the_dark(village)
    assert rule in heard(village.group)
    await village.say(people[2], "I am no wolf 😇")
    await lead(village, "breach", "tick 4", "tick 5", "tick 4", "confirm")
    assert list((await village.game()).today.muted) == [5]


async def test_the_pack_has_no_chat_that_would_light_up_a_phone(village):
    ann, bo, *_ = await seated(village, "werewolf werewolf - - - -", events="off")
    await lead(village, "begin", "on")
    await village.skip()
    before = len(bo.private.bot_messages)
    await village.tell(ann, "let us be careful")
    assert len(bo.private.bot_messages) == before


async def test_a_new_host_gets_the_console(village):
    ann, bo, *_ = await to_the_vote(village)
    await village.press(ann, await village.command(ann, "/host Bo"), "Bo")
    assert "🎛" in heard(bo.private)
    assert "🎛" not in heard(ann.private)


async def test_no_card_stands_out_once_it_has_been_tapped(village):
    people = await seated(village, "werewolf werewolf seer witch - - -", events="off")
    await lead(village, "begin")
    for kind in ("dusk", "night", "small_hours"):
        phase = (await village.game()).phase
        assert phase.kind == kind
        for person in people:
            await tap(village, person, 7)
            shown = card(person)
            assert "For your eyes only" in shown.text
            assert not any(button.style for button in shown.buttons)
        if kind == "night":
            assert (
                len({tuple(b.text.strip("✅ ") for b in card(p).buttons) for p in people[:-1]}) == 1
            )
        await run_out(village, phase)
    assert (await village.tell(people[1], "/me")).html.startswith("<tg-spoiler>")


async def test_a_computer_in_the_pack_sends_no_message(village):
    ann, bo = await seated(village, count=2)
    for _ in range(5):
        await village.press(ann, village.post("🐺"), "➕")
    village.script("- werewolf werewolf - - - -", events="off")
    await lead(village, "begin")
    before, dusk = len(bo.private.bot_messages), (await village.game()).phase
    for person in (ann, bo):
        await tap(village, person)
    await village.wait(60)
    assert (await village.game()).phase.id > dusk.id
    assert len(bo.private.bot_messages) == before


async def test_only_the_host_s_word_closes_a_vote_by_hands(village):
    ann, *_ = await to_the_vote(village)
    phase = (await village.game()).phase
    timer = console(village).buttons[0].data.rsplit(":", 2)[0] + ":timer:30"
    assert "can't" in await village.forge(ann, console(village), timer)
    assert "Tap a name first" in await lead(village, "hands", "confirm")
    assert (await village.game()).phase.id == phase.id
    await lead(village, "back", "tick 2", "confirm")
    assert "Nobody voted" not in (await village.command(ann, "/votes")).text


async def test_the_order_of_the_chairs_outlasts_somebody_leaving(village):
    ann, bo, cy, di, ed, _ = await seated(village, count=6)
    await lead(village, *(f"place {person.id}" for person in (cy, bo, di)))
    await village.command(bo, "/leave")
    await lead(village, f"place {ed.id}", f"place {ann.id}")
    assert list((await village.table()).people.values())[:4] == [cy.id, di.id, ed.id, ann.id]


async def test_a_rematch_keeps_the_chairs(village):
    host, bo, cy, *_ = await seated(village, "werewolf - - - -", events="off")
    await lead(village, f"place {host.id}", f"place {cy.id}", f"place {bo.id}", "begin")
    chairs = (await village.table()).people
    assert [chairs[2], chairs[3]] == [cy.id, bo.id]
    await play_out(village)
    final = next(m for m in reversed(village.group.bot_messages) if "Rematch" in str(m.buttons))
    assert await village.press(bo, final, "Rematch") == "You have a seat."
    assert (await village.table()).people == chairs
    await village.tell(bo, "/leave")
    assert bo.id not in (await village.table()).people.values()
    await scan(village, bo)
    await lead(village, "begin")
    assert (await village.row()).status == "running"


async def test_somebody_who_only_scanned_the_code_can_leave_a_dealt_game(village):
    _, bo, *_ = await seated(village, "werewolf - - - - -", events="off")
    await lead(village, "begin")
    await village.tell(bo, "/leave the lamp on")
    assert (await village.table()).seat_played_by(bo.id) == 2
    await village.tell(bo, "/leave")
    assert (await village.table()).seat_played_by(bo.id) is None
    assert "Bo has left the game" in "".join(m.text for m in bo.private.bot_messages)
