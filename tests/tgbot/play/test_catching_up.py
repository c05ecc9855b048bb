"""What somebody is told who comes back. Sleepers wake at 16:00 UTC."""

import random
import re

import pytest

from tests.tgbot.play.test_sleepers import HOUR, MINUTE, MORNING, fall_asleep, plan
from tests.tgbot.village import heard
from tgbot.chat.catchup.asking import asks_what_was_missed
from tgbot.chat.catchup.pages.screen import ROWS, rows


def links(message):
    return {text: url for url, text in re.findall(r'<a href="(.*?)">(.*?)</a>', message.html)}


def unveiled(message):
    return re.sub(r"<tg-spoiler>.*</tg-spoiler>", "", message.html, flags=re.DOTALL)


def unfolded(message):
    return re.sub(r"<blockquote.*</blockquote>", "\n\n", message.html, flags=re.DOTALL)


async def first_day(village, roles="werewolf - - - - -", pace="long", **rules):
    people = await village.begin(roles, pace, events="off", **rules)
    await village.skip_to("vote")
    return people


async def waking_message(village, person):
    before = set(person.private.bot_messages)
    await village.wait((MORNING + MINUTE - village.clock.now()) % (24 * HOUR))
    (message,) = [m for m in set(person.private.bot_messages) - before if m.text.startswith("👋")]
    return message


@pytest.mark.parametrize(
    "text",
    [
        "what did I miss?",
        "Morning! What’d I miss??",
        "ok so what happened while I was asleep",
        "catch me up pls 🙏",
        "我错过了什么？",
        "刚睡醒，昨晚发生啥了",
        "我錯過了什麼",
        "帮我总结一下",
        "现在什么情况",
    ],
)
def test_the_question_is_known_in_its_variants(text):
    assert asks_what_was_missed(text)


@pytest.mark.parametrize(
    "text", ["", "ok", "morning", "what happened to Cy?", "I miss you", "3号什么情况", "我回来了"]
)
def test_other_talk_is_not_the_question(text):
    assert not asks_what_was_missed(text)


async def test_a_wolf_who_asks_is_answered_and_the_pack_hears_nothing(village):
    wolf, mate, *_ = await village.begin("werewolf werewolf - - - - -", "day", events="off")
    await village.skip_to("night")
    before = heard(mate.private)
    for text in ("what did I miss?", "我错过了什么"):
        assert (await village.tell(wolf, text)).text.startswith("📰 Night 1")
    assert heard(mate.private) == before


@pytest.mark.parametrize("language", ["en", "zh-hans"])
@pytest.mark.slow
async def test_two_hundred_lines_come_to_one_screen(village, language):
    her, *others = village.gather(12, (language, "en", "zh-hans"))
    await first_day(village, "- werewolf werewolf seer witch - - - - - - -")
    await fall_asleep(village, her)
    rng = random.Random(1)
    for n in range(200):
        person = rng.choice(others)
        about = 1 if n % 7 < 3 else rng.randrange(2, 13)
        forms = ("I suspect {}", "I suspect {}", "I trust {}", "vote with me {}", "我怀疑{}")
        form = rng.choice(forms)
        person.say(village.group, form.format(about))
    for person in others[1:3]:
        person.say(village.group, "I am the Seer")
    sighting = others[1].say(village.group, "I saw 1 is a wolf")
    await village.deliver()
    morning = await waking_message(village, her)
    assert not morning.silent
    assert rows(unfolded(morning)) <= ROWS
    assert "⚔️" in unfolded(morning)
    about_her = morning.text.split("\n\n")[1].splitlines()[1:]
    assert "Cy" in about_her[0]
    assert len(about_her) <= 5
    assert all("\n".join(about_her).count(person.name) == 1 for person in others)
    assert f'/{sighting.id}"' in unfolded(morning)
    assert not village.refused_calls()


async def test_it_tells_where_each_speaker_stands_and_who_contests_a_claim(village):
    ann, bo, cy, di, ed, _ = await first_day(village, "werewolf - seer - - -")
    for person, text in [
        (ann, "I suspect 2"),
        (di, "I suspect 2"),
        (di, "I trust 2"),
        (cy, "I am the Seer"),
        (ann, "I am the Seer"),
        (ann, "I saw 5 is a wolf"),
        (ed, "vote with me 1"),
        (cy, "I trust 2"),
        (cy, "vote with me 2"),
    ]:
        await village.say(person, text)
    page = await village.tell(bo, "/catchup")
    for line in (
        "❗ The table is waiting for you.",
        "#1 Ann suspects you",
        "#4 Di trusts you",
        "#3 Cy wants you out",
        "⚔️ Seer, contested: #1 Ann, #3 Cy",
        "1 wants #1 Ann out: #5 Ed",
        "My reading of the talk. Tap to check it.",
    ):
        assert line in page.text.splitlines()
    assert re.search("#1 Ann .*#5 Ed.* a wolf", page.text)
    await village.press(bo, page, "Answer now")
    await village.choose(bo, "1 Ann")
    assert "Nothing for you to do" in (await village.tell(bo, "/catchup")).text
    assert "#1 Ann suspects you" in (await village.tell(bo, "/me")).text


async def test_greeting_voting_and_asking_twice_lose_nothing(village):
    ann, bo, cy, *_ = await first_day(village)
    await village.say(ann, "I suspect 2")
    await village.wait(40 * MINUTE)
    await village.say(bo, "morning all")
    await village.vote([bo], "1 Ann")
    first = (await village.tell(bo, "/catchup")).text
    assert "#1 Ann suspects you" in first
    assert (await village.tell(bo, "/catchup")).text == first
    await village.wait(31 * MINUTE)
    later = (await village.tell(bo, "/catchup")).text
    assert "Nothing new" in later.splitlines()[1]
    assert "#1 Ann suspects you" in later
    await village.say(cy, "I suspect 2")
    latest = (await village.tell(bo, "/catchup")).text
    assert "#3 Cy suspects you" in latest
    assert "#1 Ann suspects you" not in latest


async def test_somebody_who_only_talks_has_seen_what_came_before(village):
    ann, bo, cy, *_ = await first_day(village)
    await village.say(ann, "I suspect 2")
    await village.say(bo, "nonsense")
    await village.say(cy, "I suspect 2")
    await village.wait(31 * MINUTE)
    page = await village.tell(bo, "/catchup")
    assert "#3 Cy suspects you" in page.text
    assert "#1 Ann suspects you" not in page.text


async def test_links_follow_the_topic(village):
    ann, bo, *_ = village.gather(5, forum=True)
    topic = ann.create_topic(village.group, "Games")
    village.script("werewolf - - - -", events="off")
    await village.lobby("day", topic=topic)
    await village.command(ann, "/begin", topic=topic)
    await village.skip_to("vote")
    line = await village.say(ann, "I suspect 2", topic=topic)
    chat = str(village.group.id).removeprefix("-100").lstrip("0")
    assert links(await village.tell(bo, "/catchup")) == {
        "suspects you": f"https://t.me/c/{chat}/{topic}/{line.id}"
    }


async def test_a_basic_groups_talk_has_no_links_even_after_an_upgrade(village):
    ann, bo, cy, *_ = village.gather(6, supergroup=False)
    await first_day(village)
    await village.say(ann, "I suspect 2")
    page = await village.tell(bo, "/catchup")
    assert not links(page)
    assert "my reading of the talk" in page.text
    village.group = village.world.migrate(village.group, rights=("can_pin_messages",))
    await village.deliver()
    await village.wait(MINUTE)
    line = await village.say(cy, "I trust 2")
    page = await village.tell(bo, "/catchup")
    assert "#1 Ann suspects you" in page.text
    assert [(text, url.split("/")[-1]) for text, url in links(page).items()] == [
        ("trusts you", str(line.id))
    ]


@pytest.mark.parametrize("ballot", ["open", "sealed", "secret"])
async def test_votes_are_told_only_as_far_as_the_ballot_allows(village, ballot):
    ann, bo, cy, di, *_ = await first_day(village, ballot=ballot)
    await village.vote([ann, cy, di], "2 Bo")
    page = await village.tell(bo, "/catchup")
    assert "Voted 3/6" in page.text
    assert ("3 votes on #2 Bo: #1 Ann, #3 Cy, #4 Di" in page.text) == (ballot == "open")
    assert ("Ann" in page.text) == (ballot == "open")
    await village.skip()
    assert "⏳" not in page.text
    assert "You are out (Day 1)" in page.text
    assert ("Voted against you: #1 Ann, #3 Cy" in page.text) == (ballot != "secret")
    assert ("Ann" in page.text) == (ballot != "secret")


async def test_whoever_died_asleep_is_told_no_more_than_the_table(village):
    wolf, bo, *_ = await village.begin("werewolf - - - - -", "long", events="off")
    await village.skip_to("night")
    await village.choose(bo, "Nobody")
    await fall_asleep(village, bo)
    await village.choose(wolf, "2 Bo")
    await village.skip_to("vote")
    morning = await waking_message(village, bo)
    assert "You are out (Night 1)." in morning.text
    assert "#2 Bo died in the night. Role: Villager." in morning.text
    assert morning.silent
    assert "Ann" not in morning.text


async def test_a_game_that_ended_in_their_sleep_is_told_with_its_votes(village):
    _, bo, *others = await first_day(village, pace="day")
    await plan(village, bo, "🗳 1 Ann")
    await fall_asleep(village, bo)
    await village.vote(others, "1 Ann")
    await village.skip()
    told = bo.private.last
    assert told.silent
    await village.wait(8 * HOUR)
    for page in (told, await village.tell(bo, "what happened?")):
        assert "The village wins" in page.text
        assert "You are among the winners" in page.text
        assert "#1 Ann — 5 votes ← #2 Bo, #3 Cy" in page.text
    assert not any("📰" in heard(person.private) for person in others)


async def test_a_plans_report_is_veiled_and_says_what_each_choice_was_for(village):
    wolf, seer, *_ = await village.begin("werewolf seer - - - -", "day", events="off")
    await plan(village, seer, "🌙 1 Ann", "🗳 4 Di")
    await fall_asleep(village, seer)
    await village.skip_to("night")
    await village.choose(wolf, "3 Cy")
    await village.skip_to("vote")
    page = await village.tell(seer, "/catchup")
    assert re.search(r"📝 🔮.*→ #1 Ann, by your plan", page.text)
    assert "You checked #1 Ann" in page.text
    assert re.search(r"🗳.*By your plan: #4 Di", page.text)
    assert "Ann" not in unveiled(page)
    await village.vote([seer], "1 Ann")
    await village.skip()
    assert "#4 Di, by your plan" not in (await village.tell(seer, "/catchup")).text


@pytest.mark.parametrize("kind", ["night", "small_hours", "vote"])
async def test_every_role_has_the_same_page_outside_the_veil(village, kind):
    people = await village.begin("werewolf seer witch - - -", events="off")
    await village.skip_to("night")
    if kind != "night":
        await village.choose(people[1], "1 Ann")
        await village.choose(people[0], "6 Flo")
        await village.skip_to(kind)
    pages = [await village.tell(person, "/catchup") for person in people[:4]]
    assert len({(unveiled(page), *(b.text for b in page.buttons)) for page in pages}) == 1
    assert ("Werewolf" if kind != "vote" else "#1 Ann") in pages[kind == "vote"].text
    assert "Werewolf" not in pages[0].text[:90]


async def test_the_group_leads_to_private_where_an_onlooker_gets_what_is_public(village):
    wolf, seer, *_ = await village.begin("werewolf seer - - - -", "day", events="off")
    await village.skip_to("night")
    await village.choose(seer, "1 Ann")
    await village.choose(wolf, "3 Cy")
    await village.skip_to("vote")
    await village.say(seer, "I am the Seer")
    (button,) = (await village.command(village.admin, "/catchup")).buttons
    page = await village.follow(village.admin, button)
    assert "#3 Cy died" in page.text
    assert "Seer: #2 Bo" in page.text
    assert "Ann" not in page.text
    assert "🔒" not in page.text
    stranger = village.world.add_user("Stranger")
    assert "Cy" not in (await village.follow(stranger, button)).text
    assert "You checked #1 Ann" in (await village.follow(seer, button)).text


async def test_from_the_start_goes_back_past_the_last_visit(village):
    wolf, bo, *_ = await village.begin("werewolf - - - - - -", "day", events="off")
    await village.skip_to("night")
    await village.choose(wolf, "3 Cy")
    await village.skip_to("vote")
    await village.vote([bo], "4 Di")
    await village.skip_to("night")
    await village.skip_to("vote")
    page = await village.tell(bo, "/catchup")
    assert "#3 Cy died" not in page.text
    await village.press(bo, page, "From the start")
    assert "#3 Cy died" in bo.private.last.text


@pytest.mark.slow
async def test_a_large_table_folds_the_rest_away_and_keeps_its_veil(village):
    her, *others = village.gather(24)
    await first_day(village, "werewolf " * 4 + "- " * 20)
    for seat, person in enumerate(others, 2):
        mark = seat % 23 + 2
        for text in (
            "I suspect 1",
            "I am the Seer",
            f"vote with me {mark}",
            f"I saw {mark} is good",
        ):
            person.say(village.group, text)
    await village.deliver()
    page = await village.tell(her, "/catchup")
    assert rows(unfolded(page)) <= ROWS
    assert "<blockquote expandable>" in page.html
    assert "23 against" in unfolded(page)
    assert page.html.count("</") <= 100
    assert page.html.endswith("</tg-spoiler>")


async def test_talk_about_a_sleeper_who_owes_nothing_is_told_in_silence(village):
    ann, bo, cy, *_ = await first_day(village)
    await village.vote([bo, cy], "1 Ann")
    await village.vote([bo, cy], "Ready")
    await fall_asleep(village, bo, cy)
    await village.say(ann, "I suspect 2")
    before = heard(cy.private)
    morning = await waking_message(village, bo)
    assert morning.silent
    assert "#1 Ann suspects you" in morning.text
    assert heard(cy.private) == before


async def test_a_question_put_to_them_comes_before_the_accusations(village):
    ann, bo, cy, *_ = await first_day(village)
    await village.say(ann, "I think it's Bo")
    question = await village.say(cy, "Bo, what's your role?")
    page = await village.tell(bo, "/catchup")
    assert "#3 Cy asks your role\n#1 Ann suspects you" in page.text
    assert links(page)["asks your role"].endswith(f"/{question.id}")
