"""What is on a phone is true, and a glance at it shows no role."""

import string

import pytest

from game.rules.rulebook import ROLES
from tests.tgbot.monkey import looking_open
from tests.tgbot.village import heard

MINUTE = 60


def labels(person):
    return [button.text for button in person.private.last.buttons]


def glance(person):
    """All of the latest message but its spoiler and the deadline."""
    message = person.private.last
    assert message.html.endswith("</tg-spoiler>")
    return message.html.partition("<tg-spoiler>")[0], [(b.text, b.style) for b in message.buttons]


@pytest.mark.parametrize("pace", ["live", "day"])
async def test_nothing_looks_open_once_it_has_closed_early(village, pace):
    people = await village.begin("werewolf witch - - -", pace, sheriff="day1", events="off")
    wolf, *others = people
    for person in people:
        await village.choose(person, "Got it")
    cards = [m for person in people for m in person.private.bot_messages if "Your role:" in m.text]
    assert ["✅" in card.text for card in cards] == [True] * 5
    assert await looking_open(village) == []

    for person in others:
        await village.choose(person, "Nobody")
    if pace == "day":
        await village.choose(others[0], "No cure", "No poison")
    await village.tell(others[0], "/me")
    await village.command(wolf, "/status")
    prompt = wolf.private.last
    assert await village.choose(wolf, "5 Ed") == "Your choice: #5 Ed"
    assert (await village.game()).phase.kind == "small_hours"
    assert "✅" in prompt.text
    assert "Your choice: #5 Ed" in prompt.text
    assert "(closed)" in village.post("🌙").text
    assert await looking_open(village) == []

    await village.skip_to("elect_sheriff")
    await village.vote(people[:4], "2 Bo", "⭐")
    assert await looking_open(village) == []
    await village.skip_to("vote")
    await village.command(wolf, "/cancel")
    assert await looking_open(village) == []


async def test_a_reminder_gives_the_time_that_is_left(village):
    ann, *_ = await village.begin("werewolf - - - -", "day")
    await village.skip_to("night")
    await village.wait(46 * MINUTE)
    assert ann.private.last.text.startswith("⏰")
    assert "(15 min left)" in ann.private.last.text
    assert await looking_open(village) == []


@pytest.mark.parametrize("language", ["en", "zh-hans"])
async def test_unopened_prompts_look_alike_for_every_role(village, language):
    roles = "werewolf big_bad_wolf thief cupid little_girl piper defender magician wolf_hound -"
    assert set(roles.split()) - {"-"} <= ROLES.keys()
    people = village.gather(10, (language,))
    await village.begin(roles, "day", spare="seer villager")
    for _ in ("dusk", "night"):
        assert [glance(person) for person in people] == [glance(people[0])] * 10
        await village.skip()


async def test_a_team_mates_pick_leaves_an_untouched_prompt_veiled(village):
    ann, bo, cy, *_ = await village.begin("werewolf werewolf - - -", "day")
    await village.skip_to("night")
    await village.choose(ann, "3 Cy")
    assert "#1 Ann → #3 Cy" in bo.private.last.text
    assert glance(bo) == glance(cy)


async def test_a_deadly_choice_cannot_be_made_unopened_and_is_marked_once_opened(village):
    wolf, witch, *_ = await village.begin("werewolf witch - - -", "day")
    await village.skip_to("night")
    await village.choose(wolf, "3 Cy")
    await village.skip()
    assert labels(witch) == ["👁 Open"]
    await village.press(witch, witch.private.last, "Open")
    styles = {button.text: button.style for button in witch.private.last.buttons}
    assert (styles["☠️ 4 Di"], styles["🧪 3 Cy"], styles["☠️ No poison"]) == ("danger", None, None)


async def test_ticked_friends_count_without_a_confirm_and_ready_alone_is_warned_of(village):
    people = await village.begin("werewolf - - - -", "day", cards="great_distrust")
    ann, bo, *_ = people
    await village.skip_to("friends")
    await village.choose(ann, "3 Cy", "4 Di")
    assert "⚠️" not in await village.vote([ann], "Ready")
    assert "haven't made your choice" in await village.vote([bo], "Ready")
    await village.skip()
    assert "#3 Cy — 3 friends\n↳ #1 Ann, #2 Bo, #4 Di" in heard(village.group)


async def test_the_last_ready_without_a_vote_does_not_close_the_day_unwarned(village):
    *early, last = await village.begin("werewolf - - - -", "day", events="off")
    await village.skip_to("vote")
    assert "haven't voted" in await village.vote(early, "Ready")
    assert "Tap Ready again" in await village.vote([last], "Ready")
    assert (await village.game()).phase.kind == "vote"
    await village.vote([last], "Ready")
    assert (await village.game()).phase.kind == "night"


async def test_a_lovers_private_ballot_has_no_button_missing(village):
    _, cupid, cy, *_ = await village.begin("werewolf cupid - - - -", "day", events="off")
    await village.choose(cupid, "3 Cy", "4 Di", "Confirm")
    await village.skip_to("vote")
    await village.wait(50 * MINUTE)
    assert cy.private.last.text.startswith("⏰")
    assert "your lover" in await village.choose(cy, "4 Di")


async def test_a_call_to_speak_up_or_to_vote_goes_with_its_ballot(village):
    people = await village.begin("werewolf - - - - - -", "day", events="off", ballot="open")
    ann, *_, gus = people
    await village.skip_to("vote")
    await village.vote(people[:3], "7 Gus")
    for _ in range(2):
        await village.wait(11 * MINUTE)
        await village.command(ann, "/ping")
    assert "you lead the ballot" in heard(gus.private)
    assert len(village.posts("🔔")) == 1
    await village.vote(people[3:], "2 Bo")
    await village.vote(people, "Ready")
    assert (await village.game()).phase.kind == "night"
    assert "you lead the ballot" not in heard(gus.private)
    assert village.posts("🔔") == []
    assert await looking_open(village) == []


async def test_the_days_invitation_goes_when_the_game_ends(village):
    _, *others = await village.begin("werewolf knight - - -", events="off")
    await village.skip_to("vote")
    assert "can act by day" in heard(others[0].private)
    await village.command(village.people[0], "/cancel")
    assert "can act by day" not in heard(others[0].private)
    await village.command(village.people[0], "/resume")
    assert "can act by day" in heard(others[0].private)
    await village.vote(others, "1 Ann")
    await village.skip()
    assert village.posts("🏁")
    assert not any("can act by day" in heard(person.private) for person in village.people)


@pytest.mark.parametrize("ending", ["comes back", "is replaced", "the game ends"])
async def test_the_offer_of_ones_own_seat_goes_when_it_no_longer_holds(village, ending):
    *present, away = await village.begin("werewolf - - - -", events="off")
    for _ in range(2):
        await village.skip_to("vote")
        await village.vote(present, "Abstain")
        await village.skip_to("night")
    assert "your seat is on offer" in heard(away.private)
    await village.skip_to("talk")
    if ending == "comes back":
        await village.tell(away, "/me")
    elif ending == "is replaced":
        await village.follow(village.admin, village.post("🪑").buttons[0])
    else:
        await village.command(present[0], "/cancel")
    assert "your seat is on offer" not in heard(away.private)


@pytest.mark.parametrize(
    ("language", "cure", "decline", "receipt"),
    [
        ("en", "cure 3", "no cure", "No cure"),
        ("zh-hans", "救3", "不救", "不救"),
        ("zh-hant", "救3", "不救", "不救"),
    ],
)
async def test_declining_a_cure_has_one_receipt_whatever_was_planned(
    village, language, cure, decline, receipt
):
    _, witch, *_ = village.gather(5, (language,))
    await village.begin("werewolf witch - - -", "day", events="off")
    await village.skip_to("night")
    assert receipt in (await village.tell(witch, decline)).text
    assert receipt not in (await village.tell(witch, cure)).text
    assert receipt in (await village.tell(witch, decline)).text


async def test_somebody_who_left_by_mistake_joins_again_and_has_their_question_back(village):
    _, seer, *_ = await village.begin("werewolf seer - - -", "day", events="off")
    await village.skip_to("night")
    await village.command(seer, "/leave")
    await village.command(seer, "/join")
    assert (await village.table()).seat_played_by(seer.id) == 2
    assert await village.choose(seer, "1 Ann") == "Your choice: #1 Ann"
    assert await looking_open(village) == []


@pytest.mark.slow
async def test_the_status_of_the_largest_table_fits_with_everyone_yet_to_vote(village):
    names = [f"{letter}{'🐺长名字' * 12}" for letter in string.ascii_letters[:35]]
    host, *_ = village.gather(35, ("en", "zh-hant"), names)
    await village.begin("werewolf" + " -" * 34, "day")
    await village.skip_to("vote")
    assert "Voted 0/35" in (await village.command(host, "/status")).text
    assert village.refused_calls() == []


@pytest.mark.parametrize(
    ("language", "order", "told"),
    [
        ("en", "cure 3", "use the cure?\n📝 By your plan: #3 Cy"),
        ("zh-hans", "救3", "按你的计划：3号 Cy"),
        ("zh-hant", "救3", "按你的計畫：3號 Cy"),
    ],
)
async def test_a_plan_that_was_used_says_whom_it_named(village, language, order, told):
    wolf, witch, *_ = village.gather(5, (language,))
    await village.begin("werewolf witch - - -", "day", events="off")
    await village.skip_to("night")
    await village.tell(witch, order)
    await village.choose(wolf, "3 Cy")
    await village.skip_to("vote")
    assert told in heard(witch.private)
