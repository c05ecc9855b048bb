"""What is heard in one language reaches the readers of the other."""

import pytest

from tests.tgbot.village import village_on

ROLES = "werewolf seer witch - - -"


async def at_talk(village, languages=("en", "zh-hans"), pace="day", roles=ROLES):
    people = village.gather(6, languages)
    await village.begin(roles, pace, events="off")
    await village.skip_to("vote" if pace == "day" else "talk")
    return people


def gists(village):
    return [message.text for message in village.posts("👂")]


async def test_each_line_goes_to_the_language_that_it_was_not_written_in(village):
    ann, bo, cy, di, *_ = await at_talk(village)
    # Bo's Telegram is in Chinese and Cy's in English, but it is the line that counts.
    for person, text in ((ann, "I suspect 2"), (bo, "I am the Seer"), (cy, "我怀疑Ann")):
        person.say(village.group, text)
    await village.settle()
    assert not gists(village)
    await village.say(ann, "I suspect 4")
    (gist,) = village.posts("👂")
    assert gist.silent
    assert gist.text.splitlines() == [
        "👂 The gist, as I read it",
        "#3 Cy suspects #1 Ann",
        "",
        "👂 发言大意（我的理解）",
        "1号 Ann 怀疑 2号 Bo、4号 Di",
        "2号 Bo 自称预言家",
    ]
    await village.stop()
    await village.start()
    await village.say(di, "我相信2")
    assert village.posts("👂") == [gist]
    assert "#3 Cy suspects #1 Ann\n#4 Di trusts #2 Bo" in gist.text


@pytest.mark.parametrize("languages", [["en"], ["zh-hans", "zh-hant"]])
async def test_nothing_is_posted_again_in_one_language(village, languages):
    ann, bo, *_ = await at_talk(village, languages)
    before = village.group.bot_messages
    await village.say(ann, "I suspect 2")
    await village.say(bo, "我怀疑1")
    assert village.group.bot_messages == before
    assert (await village.tell(ann, "/say")).text.count("👂") == 3


async def test_it_has_a_switch(village):
    ann, bo, *_ = await at_talk(village)
    await village.command(ann, "/settings gist off")
    await village.say(bo, "我怀疑1")
    assert not gists(village)
    await village.command(ann, "/settings 大意 on")
    await village.say(bo, "我怀疑3")
    assert gists(village) == ["👂 The gist, as I read it\n#2 Bo suspects #3 Cy"]


async def test_an_edit_or_a_strike_corrects_even_an_old_gist(village):
    ann, bo, cy, di, *_ = await at_talk(village)
    first, second, _ = [await village.say(p, "我怀疑1") for p in (bo, cy, di)]
    (old,) = village.posts("👂")
    for _ in range(12):
        await village.say(ann, "hmm")
    await village.say(bo, "我相信3")
    assert len(gists(village)) == 2

    bo.edit(first, "我怀疑5")
    await village.deliver()
    assert "#2 Bo suspects #5 Ed" in old.text
    assert "#2 Bo suspects #1 Ann" not in old.text
    bo.edit(first, "随便说说")
    cy.edit(second, "算了")
    await village.deliver()
    assert old.text.splitlines()[1:] == ["#4 Di suspects #1 Ann"]
    await village.tell(di, "/say")
    await village.choose(di, "👂", "我怀疑")
    assert gists(village) == ["👂 The gist, as I read it\n#2 Bo trusts #3 Cy"]
    assert not village.refused_calls()


async def test_talk_that_is_edited_into_a_move_is_read_anew(village):
    ann, *_ = await at_talk(village)
    line = await village.say(ann, "vote 3, I suspect 3")
    assert gists(village)
    ann.edit(line, "vote 4")
    await village.deliver()
    assert (await village.game()).phase.question(1, "vote").answer == (4,)
    assert gists(village) == ["👂 发言大意（我的理解）\n1号 Ann 想投 4号 Di"]


async def test_what_is_taken_back_in_time_is_never_posted(village):
    _, bo, *_ = await at_talk(village)
    before = len(village.world.calls)
    line = bo.say(village.group, "我是女巫")
    await village.settle()
    bo.edit(line, "我不说")
    await village.deliver()
    assert not [call for call in village.world.calls[before:] if "Message" in call.method]


async def test_a_gist_that_waits_survives_a_restart(village):
    _, bo, *_ = await at_talk(village)
    bo.say(village.group, "我是女巫")
    await village.settle()
    await village.stop()
    await village.start()
    assert gists(village) == ["👂 The gist, as I read it\n#2 Bo claims to be the Witch"]


async def test_after_a_lull_the_gist_moves_down_to_the_new_talk(village):
    _, bo, cy, *_ = await at_talk(village)
    await village.say(bo, "我怀疑1")
    await village.wait(900)
    await village.say(cy, "我相信1")
    assert village.posts("👂") == [village.group.last]
    assert len(village.group.last.text.splitlines()) == 3


@pytest.mark.slow
async def test_two_hundred_lines_cost_few_messages_and_leave_a_short_record(village):
    people = await at_talk(village)
    before, began = len(village.world.calls), village.clock.now()
    for number in range(200):
        seat, other = number % 6, (number % 6 + 1 + number // 6 % 5) % 6 + 1
        verb = (("I suspect ", "I trust "), ("我怀疑", "我相信"))[seat % 2][number % 7 < 3]
        people[seat].say(village.group, f"{verb}{other}")
        village.clock.advance_to(began + 1.5 * number)
        await village.settle()
    await village.deliver()
    writes = [call for call in village.world.calls[before:] if "Message" in call.method]
    assert 5 <= len(writes) <= 20
    assert not village.refused_calls()
    record = await village.tell(people[0], "/say")
    assert len(record.text) < 700


async def test_the_gist_is_the_same_whoever_holds_which_card(tmp_path):
    seen = []
    for number, roles in enumerate((ROLES, "- witch - seer werewolf -")):
        async with village_on(f"sqlite://{tmp_path}/{number}.db") as village:
            people = village.gather(6, ("en", "zh-hans"))
            await village.begin(roles, "live", events="off")
            await village.skip_to("night")
            began, shown = village.clock.now(), []
            for person, text in zip(people, ("I am the Seer", "我是女巫", "我怀疑1"), strict=False):
                # The rig's clock stops when the last message has gone out.
                await village.say(person, text)
                shown.append((gists(village), village.clock.now() - began))
                await village.tell(people[0], "kill 6")
            seen.append(shown)
    assert seen[0] == seen[1]
    assert "#2 Bo claims to be the Witch" in seen[0][-1][0][0]
