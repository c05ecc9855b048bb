"""Every card that asks anything, as players meet it."""

import pytest

from game.rules.rulebook import CARDS
from tests.tgbot.village import heard


async def day_of(village, card, roles="werewolf - - - - -", pace="live", victim="6 Flo", **rules):
    """The first day, with the last seat bitten in the night."""
    people = await village.begin(roles, pace, cards=card, **rules)
    await village.skip()
    await village.choose(people[0], victim)
    await village.skip()
    await village.skip()
    return people


async def test_rules_finds_every_card(village):
    (ann,) = village.gather(1)
    for card in CARDS:
        entry = await village.tell(ann, f"/rules {card}")
        assert entry.text[0] in "🌕🌒🌑", card
        await village.wait(3)


async def test_the_medium_asks_about_two_players(village):
    ann, *_ = await day_of(village, "spiritualism_2")
    assert "#1 Ann is the medium" in village.post("🌅").text
    await village.choose(ann, "same camp")
    await village.choose(ann, "2 Bo", "3 Cy", "Confirm")
    assert "Are these two in the same camp? #2 Bo and #3 Cy" in heard(village.group)
    assert "The voice of #6 Flo answers: yes." in heard(village.group)


async def test_punishment_needs_two_kisses(village):
    _, bo, cy, di, _, flo = await day_of(village, "punishment")
    await village.choose(flo, "2 Bo")
    assert "isn't for you" in await village.vote([bo], "Vouch", "💋")
    await village.vote([cy], "Vouch", "💋")
    assert "3 Cy → 💋 Vouch" in village.post("💋").text
    await village.vote([di], "Vouch", "💋")
    assert "vouch for #2 Bo, who lives" in heard(village.group)


async def test_the_pacts_price_is_paid_in_the_next_game_after_a_restart(any_village):
    village = any_village
    wolf, bo, cy, di, ed, _ = await day_of(village, "devils_pact", pace="day")
    await village.vote([cy], "2 Bo")
    await village.skip()
    await village.choose(bo, "Sign")
    await village.skip_to("vote")
    await village.vote([bo, cy], "1 Ann")
    await village.skip()
    assert "#2 Bo sits out the next game" in village.post("🏁").text

    await village.stop()
    await village.start()
    await village.begin("werewolf - - - -", "day", events="off")
    assert "sit this game out" in bo.private.last.text
    await village.skip_to("vote")
    await village.vote([di, ed], "1 Ann")
    await village.skip()
    await village.lobby()
    assert "You have a seat" in bo.private.last.text
    assert "sit this game out" not in heard(wolf.private)


async def test_great_distrust_is_answered_in_private(village):
    ann, bo, cy, di, ed, _ = await day_of(village, "great_distrust")
    await village.skip()
    for person in (bo, di, ed):
        await village.choose(person, "1 Ann", "5 Ed" if person is not ed else "4 Di", "Confirm")
    await village.choose(ann, "2 Bo", "4 Di", "Confirm")
    await village.choose(cy, "1 Ann", "2 Bo", "Confirm")
    assert "#3 Cy is executed" in village.post("⚖️").text


async def test_nightmare_goes_round_in_one_post(village):
    ann, bo, cy, *_ = await day_of(village, "nightmare")
    post = village.post("🗳")
    assert "#1 Ann, your turn" in post.text
    assert "isn't your turn" in await village.press(bo, post, "3 Cy")
    await village.press(ann, post, "3 Cy")
    assert "#2 Bo, your turn" in post.text
    assert "1 Ann → 3 Cy" in post.text
    await village.choose(bo, "3 Cy")
    assert "Whom do you accuse" in cy.private.last.text
    await village.skip_to("night")
    assert village.posts("🗳") == [post]
    assert "#3 Cy is executed" in village.post("⚖️").text


async def test_influences_at_a_slow_pace_waits_only_for_those_who_left_no_plan(village):
    ann, bo, cy, di, ed, flo = await day_of(village, "influences", pace="day")
    assert "Influences is turned over" in heard(village.group)
    await village.skip()
    await village.choose(flo, "3 Cy")
    for person in (bo, cy, ed):
        await village.choose(person, "1 Ann")
    await village.skip()
    assert "#4 Di, your turn" in village.post("🗳").text
    assert "3 Cy → 1 Ann" in village.post("🗳").text
    await village.tell(ann, "/orders")
    await village.choose(ann, "🗳 2 Bo")
    await village.choose(di, "Abstain")
    assert "#1 Ann — 3 votes" in village.post("⚖️").text
    assert "#2 Bo — 1 vote\n↳ #1 Ann" in village.post("⚖️").text


async def test_vouching_shows_who_has_sat_down(village):
    ann, bo, cy, di, *_ = await day_of(village, "gloomy_monday", vouching="card")
    assert "we play Vouching" in village.post("🌅").text
    await village.skip()
    await village.vote([ann], "2 Bo")
    await village.vote([bo], "3 Cy")
    assert "1 Ann → 2 Bo\n2 Bo → 3 Cy" in village.post("🗳").text
    assert [button.text for button in village.post("🗳").buttons] == ["1 Ann", "4 Di", "5 Ed"]
    await village.vote([cy], "4 Di")
    await village.vote([di], "5 Ed")
    assert "Only #1 Ann is left standing" in village.post("⚖️").text


async def test_a_second_ballot_follows(village):
    _, bo, *_ = await day_of(village, "dissatisfaction")
    assert "Dissatisfaction" not in heard(village.group)
    await village.skip()
    await village.vote([bo], "3 Cy")
    await village.skip()
    assert "Second ballot" in village.post("🗳").text
    await village.vote([bo], "1 Ann")
    await village.skip()
    assert "The village wins" in village.post("🏁").text


@pytest.mark.parametrize(("card", "emoji"), [("executioner", "🪓"), ("saint_philip", "⭐")])
async def test_a_card_calls_an_election(village, card, emoji):
    _, bo, *_ = await day_of(village, card)
    await village.vote([bo], "2 Bo", emoji)
    await village.skip()
    assert "#2 Bo is the new" in heard(village.group)
    await village.skip()
    await village.vote([bo], "3 Cy")
    await village.skip()
    assert ("Only you see the role of #3 Cy" in heard(bo.private)) == (card == "executioner")


async def test_the_first_dead_recruits_the_double_agent(village):
    wolf, _, cy, _, _, flo = await day_of(village, "double_agent")
    await village.choose(flo, "3 Cy")
    assert "win with the wolves: #1 Ann" in cy.private.last.text
    assert "Agent" not in heard(wolf.private)
    assert "In force: 🌑 Double Agent" in (await village.command(cy, "/status")).text


async def test_the_specters_victim_slays_a_wolf(village):
    wolf, _, hunter, *_ = await day_of(village, "specter", "werewolf werewolf hunter - - - -")
    await village.skip_to("night")
    await village.choose(wolf, "3 Cy")
    await village.skip_to("small_hours")
    await village.choose(hunter, "2 Bo")
    await village.skip()
    assert "#2 Bo died in the night. Role: Hunter." in village.post("🌅").text
    assert "The Specter is turned over" in village.post("🌅").text
    assert "#3 Cy" in wolf.private.last.text


async def test_deadly_touch_asks_the_wolves_to_go(village):
    wolf, bo, *_ = await day_of(village, "deadly_touch", luck={"stir": "wakes"})
    await village.skip_to("night")
    await village.choose(wolf, "3 Cy", "I'll go")
    await village.skip_to("talk")
    assert "One of these touched your neighbour: #1 Ann and" in bo.private.last.text


async def test_april_fools_lends_the_powers(village):
    _, seer, witch, *_ = await day_of(village, "april_fools", "werewolf seer witch - - -")
    assert "instead of your own: Witch" in seer.private.last.text
    await village.skip_to("night")
    await village.choose(witch, "1 Ann")
    await village.skip()
    await village.choose(seer, "4 Di")
    await village.skip()
    assert "#1 Ann: Werewolf" in witch.private.last.text
    assert "#4 Di died" in village.post("🌅").text


async def test_full_moon_rising_turns_the_night_around(village):
    wolf, seer, witch, *_ = await day_of(village, "full_moon_rising", "werewolf seer witch - - -")
    await village.skip_to("night")
    assert "Tonight the pack is #2 Bo and #3 Cy" in seer.private.last.text
    await village.choose(wolf, "2 Bo")
    await village.choose(seer, "4 Di")
    await village.tell(seer, "Di?")
    assert "Di?" in witch.private.last.text
    await village.skip_to("talk")
    assert "#2 Bo: Seer" in wolf.private.last.text


async def test_the_flood_makes_two_packs(village):
    roles = "werewolf werewolf witch - - - - -"
    ann, bo, witch, *_ = await day_of(village, "flood", roles, victim="8 Hal")
    await village.skip_to("night")
    await village.choose(bo, "4 Di")
    assert "→" not in ann.private.last.text
    await village.choose(ann, "5 Ed")
    await village.skip_to("small_hours")
    assert "went for #4 Di and #5 Ed" in witch.private.last.text
    await village.choose(witch, "🧪 4 Di")
    await village.skip()
    assert (await village.game()).living == [1, 2, 3, 4, 6, 7]


async def test_the_harvest_festival_changes_the_questions(village):
    roles = "werewolf thief cupid seer witch little_girl - -"
    people = await village.begin(roles, harvest="always", sheriff="dusk", luck={"brew": "wolf"})
    _, thief, cupid, seer, witch, girl, gus, hal = people
    await village.vote([hal], "8 Hal", "🌆")
    await village.choose(thief, "7 Gus")
    await village.choose(cupid, "4 Di", "5 Ed", "Confirm")
    await village.choose(cupid, "💔 4 Di", "🌹 8 Hal")
    await village.skip()
    assert "Your role is now: Thief" in gus.private.last.text
    assert "secret lover of #4 Di" in hal.private.last.text
    await village.choose(seer, "2 Bo")
    await village.choose(girl, "Peek")
    await village.skip()
    await village.choose(witch, "7 Gus")
    await village.skip()
    assert "Your role is now: Werewolf" in gus.private.last.text
    assert "One of these is the Witch" in girl.private.last.text
    assert "both neighbours" in seer.private.last.text
    await village.skip()
    await village.vote([hal], "1 Ann")
    assert "8 Hal → 1 Ann" in village.post("🗳").text
    assert "final" in await village.vote([hal], "2 Bo")


async def test_not_me_nor_wolf_judges_messages_edits_and_captions_and_keeps_none(village, tmp_path):
    ann, bo, cy, di, ed, _ = await day_of(village, "not_me_nor_wolf", pace="day")
    await village.vote([bo, ed], "1 Ann")
    await village.say(bo, "Ｉ’m innocent, zebrafish")
    await village.say(cy, "他是狼", attach="photo")
    harmless = await village.say(di, "我们 have time")
    await village.say(ed, "Wolfgang, is it Ann?")
    di.edit(harmless, "trust ME")
    await village.deliver()
    assert "costs today's vote" in bo.private.last.text
    assert "costs today's vote" in await village.vote([cy], "1 Ann")
    assert "Seats with no vote: 2, 3, 4" in village.post("🗳").text
    await village.skip()
    assert "#1 Ann — 1 vote\n↳ #5 Ed" in village.post("⚖️").text
    assert not any(b"zebrafish" in file.read_bytes() for file in tmp_path.iterdir())
    assert "costs" not in heard(ann.private)


async def test_the_eclipse_forbids_faces(village):
    ann, bo, cy, di, ed, _ = await day_of(village, "eclipse")
    await village.say(ann, "plain words, #1 *")
    await village.say(bo, "ok 👍")
    await village.say(cy, "", attach="sticker")
    await village.say(di, "", attach="voice")
    await village.say(ed, "", attach="photo")
    assert list((await village.game()).today.muted) == [2, 3, 4, 5]


@pytest.mark.parametrize(
    ("pace", "muted"), [("live", {2: "out_of_turn"}), ("day", {1: "spoke_twice"})]
)
async def test_good_manners(village, pace, muted):
    ann, bo, *_ = await day_of(village, "good_manners", pace=pace)
    for person in (ann, bo, ann, ann):
        await village.say(person, "well")
    assert (await village.game()).today.muted == muted


async def test_speech_cards_stay_out_where_the_bot_cannot_read(village):
    village.gather(6, bot_rights=())
    await day_of(village, "eclipse good_manners not_me_nor_wolf miracle")
    assert "#6 Flo is alive again" in village.post("🌅").text


async def test_the_away_are_kept_quiet_like_the_dead(village):
    _, _, _, di, *_ = await day_of(village, "seniors_banquet")
    await village.say(di, "psst")
    assert "You are away from the village" in di.private.last.text
    assert "4 Di 👩22 🚶" in village.group.pinned.text
