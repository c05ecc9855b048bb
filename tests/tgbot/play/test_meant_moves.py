"""A typed move is what its writer meant, and its receipt is true."""

import pytest

from game.model.questions import ANYONE
from tests.tgbot.runtime.toy import parked_updates
from tests.tgbot.village import heard

NAMES = ("Ann", "Bo", "Cy", "Di", "Christopher", "陈小龙", "Gus", "Hal")
# As the default deal has it at a slow pace: the election shares the ballot's post.
DAY_ONE = {"sheriff": "day1", "shares_windows": True}


@pytest.fixture(params=["en", "zh-hans"])
def either(request, village):
    """Picks the English or the Chinese of two texts. `either.begin` seats such speakers."""

    def pick(english, chinese):
        return english if request.param == "en" else chinese

    async def begin(roles, pace="live", *, until, **script):
        village.gather(len(roles.split()), [request.param], NAMES)
        await village.begin(roles, pace, **{"events": "off"} | script)
        if until:
            await village.skip_to(until)
        return village.people

    pick.begin = begin
    return pick


async def answer(village, seat, verb="vote"):
    return (await village.game()).phase.question(seat, verb).answer


async def reaction(village, person, text, **how):
    return (await village.say(person, text, **how)).bot_reaction


async def tap_first(village, person):
    asked = person.private.last
    return await village.press(person, asked, asked.buttons[0])


async def hunter_aims(village, either):
    ann, bo, *_ = await either.begin("werewolf hunter - - - - -", until="night")
    await village.tell(ann, "kill 2")
    await village.skip_to("shot")
    return bo


async def test_no_one_is_nobody(village, either):
    _, bo, cy, *_ = await either.begin("werewolf witch - - -", until="small_hours")
    await village.tell(bo, either("poison no one", "不毒"))
    assert await answer(village, 2, "poison") == ()
    await village.skip_to("vote")
    assert await reaction(village, cy, either("vote no one", "不投")) == "👌"
    assert await answer(village, 3) == ()


async def test_a_hunter_who_thinks_aloud_shoots_nobody(village, either):
    hunter = await hunter_aims(village, either)
    for text in either(("shoot Di? 🤔", "I'll shoot someone"), ("我要带走一个", "带走4？🤔")):
        assert await reaction(village, hunter, text) is None
        await village.tell(hunter, text)
    assert await answer(village, 2, "shoot") is None


@pytest.mark.parametrize("where", ["group", "private"])
async def test_a_shot_takes_one_confirming_tap(village, either, where):
    hunter = await hunter_aims(village, either)
    chat = village.group if where == "group" else hunter.private
    await village.say(hunter, either("shoot Di", "带走4"), chat)
    asked = hunter.private.last
    assert either("can't be taken back", "不能反悔") in asked.text and "Di" in asked.text
    assert 4 in (await village.game()).living
    await tap_first(village, hunter)
    assert 4 not in (await village.game()).living
    assert not asked.buttons


async def test_a_command_needs_no_tap_and_no_drops_the_move(village, either):
    hunter = await hunter_aims(village, either)
    asked = await village.tell(hunter, either("shoot 3", "开枪3"))
    confirm = asked.buttons[0]
    await village.press(hunter, asked, asked.buttons[1])
    assert await answer(village, 2, "shoot") is None
    await village.tell(hunter, either("/shoot 4", "/开枪 4"))
    assert either("Too late", "晚了一步") in await village.forge(hunter, asked, confirm.data)
    assert (await village.game()).living == [1, 3, 5, 6, 7]


async def test_a_move_that_was_never_confirmed_goes_with_its_question(village, either):
    hunter = await hunter_aims(village, either)
    asked = await village.tell(hunter, "3")
    await village.skip()
    assert asked not in hunter.private.bot_messages and 3 in (await village.game()).living


async def test_confessing_is_never_an_accident_and_shows_no_wolf(village, either):
    ann, _, cy, *_ = await either.begin("werewolf werewolf - - - - -", until="talk", confess="on")
    word = either("Confess!", "自爆！")
    suspect = await village.say(cy, "hello")
    assert await reaction(village, ann, word, reply_to=suspect) is None
    assert [await reaction(village, person, word) for person in (ann, cy)] == ["🤔", "🤔"]
    assert len((await village.game()).living) == 7
    await tap_first(village, ann)
    assert 1 not in (await village.game()).living


@pytest.mark.parametrize("word", [("abstain", "弃票"), ("unvote", "撤票")])
async def test_abstaining_leaves_the_sheriff_vote(village, either, word):
    _, bo, *_ = await either.begin("werewolf - - - -", "day", until="vote", **DAY_ONE)
    for text in (*either(("vote 4", "elect 1"), ("投4", "选1")), either(*word)):
        assert await reaction(village, bo, text) == "👌"
    assert (await answer(village, 2), await answer(village, 2, "elect")) == ((), (1,))


async def test_voting_with_somebody_or_advising_them_is_no_vote(village, either):
    _, bo, cy, *_ = await either.begin("werewolf - - - -", until="vote")
    assert await reaction(village, bo, either("I'll vote with Ann", "我跟Ann投")) is None
    question = await village.say(cy, "who?")
    assert await reaction(village, bo, either("vote 4", "投4"), reply_to=question) == "🤔"
    assert await answer(village, 2) is None
    assert await reaction(village, bo, either("I vote 4", "我投4"), reply_to=question) == "👌"
    assert await reaction(village, bo, "5", reply_to=village.post("🗳")) == "👌"
    assert await answer(village, 2) == (5,)


async def test_a_reply_to_a_closed_question_is_too_late_for_any_game(village, either):
    ann, *_ = await either.begin("werewolf - - - - -", until="talk")
    closed = next(m for m in ann.private.bot_messages if either("closed", "已截止") in m.text)
    other = [ann, *(village.world.add_user(name) for name in NAMES[1:6])]
    village.people, village.group = other, village.world.add_group("Other", other)
    await village.begin("werewolf - - - - -", events="off")
    await village.skip_to("night")
    told = await village.tell(ann, "4", reply_to=closed)
    assert either("Too late", "晚了一步") in told.text
    assert await answer(village, 1, "bite") is None
    prompt = next(m for m in reversed(ann.private.bot_messages) if m.buttons)
    await village.tell(ann, "4", reply_to=prompt)
    assert await answer(village, 1, "bite") == (4,)


async def test_a_reply_to_an_old_ballot_is_no_vote_in_the_next(village, either):
    _, bo, *_ = await either.begin("werewolf - - - - -", until="vote")
    first = village.post("🗳")
    await village.skip()
    await village.skip_to("vote")
    assert await reaction(village, bo, either("vote 3", "投3"), reply_to=first) == "🤔"
    assert await answer(village, 2) is None


@pytest.mark.parametrize(("button", "vote"), [("✅ A", (4,)), ("💬 B", (3,))])
async def test_a_number_in_a_conversation_is_asked_about(village, either, button, vote):
    ann, bo, *_ = await either.begin("werewolf werewolf - - - - -", "day", until="vote")
    await village.say(ann, "vote 3")
    await village.tell(bo, either("who tonight?", "今晚刀谁？"))
    asked = await village.tell(ann, "4")
    assert await answer(village, 1) == (3,)
    await village.press(ann, asked, button)
    assert await answer(village, 1) == vote
    assert bo.private.last.text.endswith("4") == (vote == (3,))


async def test_a_cure_that_comes_late_is_not_kept_for_another_night(village, either):
    ann, witch, *_ = await either.begin("werewolf witch - - - -", "day", until="night")
    await village.tell(ann, "kill 3")
    await village.skip_to("small_hours")
    await village.skip()
    told = await village.tell(witch, either("cure", "救"))
    assert either("too late", "晚了一步") in told.text
    assert (await village.game()).seats[2].plan == {"cure": (2,)}, "she starts with herself"
    await tap_first(village, witch)
    assert (await village.game()).seats[2].plan == {"cure": (ANYONE,)}


async def test_both_potions_in_one_line_are_used_and_told_to_no_lover(village, either):
    roles = "werewolf witch cupid - - - -"
    wolf, witch, cupid, *_ = await either.begin(roles, until="")
    await village.tell(cupid, "pair 1 2")
    await village.skip_to("night")
    await village.tell(wolf, "kill 7")
    await village.skip_to("small_hours")
    before = heard(wolf.private)
    await village.tell(witch, either("cure 7 and poison 3", "救7毒3"))
    assert [await answer(village, 2, verb) for verb in ("cure", "poison")] == [(7,), (3,)]
    for text in either(("maybe poison 4 tomorrow", "kill 4"), ("要不明天毒4", "毒4吧")):
        assert (await village.tell(witch, text)).buttons
    assert heard(wolf.private) == before
    assert await answer(village, 2, "poison") == (3,)


async def test_a_player_goes_by_username_new_name_and_short_name(village, either):
    ann, bo, cy, di, *_ = await either.begin("werewolf - - - - -", until="vote")
    vote = either("vote ", "投")
    object.__setattr__(cy, "username", "seer_fan")
    object.__setattr__(di, "name", "Diana Prince")
    for person in (cy, di):
        await village.say(person, "hello")
    for name, seat in (("@seer_fan", 3), ("Diana", 4)):
        assert await reaction(village, bo, vote + name) == "👌"
        assert await answer(village, 2) == (seat,)
    assert await reaction(village, bo, vote + either("Chris", "小龙")) == "🤔"
    assert await answer(village, 2) == (4,)
    await tap_first(village, bo)
    assert await answer(village, 2) == either((5,), (6,))
    assert await reaction(village, ann, vote + either("Zelda", "王大锤")) == "🤔"
    assert either("seat number", "座位号") in ann.private.last.text


async def test_other_ways_to_say_a_move(village, either):
    ann, bo, *_ = await either.begin("werewolf werewolf - - - - -", until="night")
    for text in ("刀3", either("change to kill 4", "改刀4")):
        await village.tell(ann, text)
    assert await answer(village, 1, "bite") == (4,)
    await village.skip_to("talk")
    assert await reaction(village, bo, either("I'm done", "过了")) == "👌"
    await village.skip_to("vote")
    assert await reaction(village, bo, either("/lynch 3", "/投票 3")) == "👌"
    assert await answer(village, 2) == (3,)
    assert either("don't know that", "没有这个命令") in (await village.tell(ann, "/帮帮我")).text


async def test_the_sheriff_sets_the_floor_going_and_a_speech_signs_off(village, either):
    rules = {"sheriff": "day1", "speech": "turns"}
    people = await either.begin("werewolf - - - -", until="elect_sheriff", **rules)
    await village.say(people[0], "elect 2")
    await village.skip_to("direction")
    assert await reaction(village, people[1], either("left", "警左")) == "👌"
    assert (await village.game()).phase.floor == (3,)
    assert await reaction(village, people[2], either("I'm good, pass", "我是好人，过")) == "👌"
    assert (await village.game()).phase.floor == (4,)


async def test_a_vote_before_the_ballot_can_be_kept_for_it(village, either):
    _, bo, *_ = await either.begin("werewolf - - - -", "day", until="night")
    assert await reaction(village, bo, either("vote 4", "投4")) == "🤔"
    await tap_first(village, bo)
    await village.skip_to("vote")
    assert await answer(village, 2) == (4,)


async def test_an_edited_vote_and_its_reaction_agree(village, either):
    _, bo, *_ = await either.begin("werewolf - - - - -", until="vote")
    vote = either("vote {}", "投{}").format
    message = await village.say(bo, vote(3))

    async def edit(text):
        bo.edit(message, text)
        await village.deliver()
        return message.bot_reaction

    assert (await edit(vote(4)), await answer(village, 2)) == ("👌", (4,))
    assert (await edit("hmm"), await answer(village, 2)) == ("🤔", (4,))
    assert either("earlier answer stands", "仍然有效") in bo.private.last.text
    assert await edit(vote(4)) == "👌"
    await village.skip()
    await village.skip_to("vote")
    assert (await edit(vote(5)), await answer(village, 2)) == ("🤔", None)


async def test_an_edited_move_in_private_is_asked_about(village, either):
    ann, *_ = await either.begin("werewolf - - - -", until="night")
    ann.edit(await village.say(ann, either("kill 3", "刀3"), ann.private), either("kill 4", "刀4"))
    await village.deliver()
    await tap_first(village, ann)
    assert await answer(village, 1, "bite") == (4,)


async def test_with_reactions_off_the_receipt_comes_in_private(village, either):
    _, bo, *_ = await either.begin("werewolf - - - -", until="vote")
    village.group.available_reactions = []
    assert await reaction(village, bo, either("vote 4", "投4")) is None
    assert either("Your choice: #4 Di", "你的选择：4号 Di") in bo.private.last.text


async def test_a_ready_that_did_not_count_says_what_is_missing(village, either):
    people = await either.begin("werewolf - - - -", "day", until="vote", **DAY_ONE)
    ready = either("ready", "说完了")
    await village.say(people[0], "vote 2")
    for person in people[1:]:
        await village.say(person, ready)
    assert await reaction(village, people[0], ready) == "🤔"
    assert either("voted for Sheriff", "警长你还没选") in people[0].private.last.text
    assert await reaction(village, people[0], ready) == "👌"


async def test_each_election_names_its_office(village, either):
    script = {"sheriff": "day1", "events": "on", "cards": "executioner"}
    ann, *_ = await either.begin("werewolf - - - -", until="elect_sheriff", **script)
    await village.say(ann, "elect 2")
    await village.skip_to("elect_executioner")
    assert either("Executioner", "刽子手") in (await village.tell(ann, "elect 3")).text
    await village.skip_to("talk")
    record = (await village.command(ann, "/votes")).text
    for title in either(("Sheriff election", "Executioner election"), ("警长选举", "刽子手选举")):
        assert title in record
    for title in either(
        ("election for Sheriff", "election for Exec"), ("警长选举结果", "手选举结果")
    ):
        assert title in heard(village.group)


async def test_the_record_of_votes_has_the_open_ballot_and_keeps_it_sealed(village, either):
    ann, bo, *_ = await either.begin("werewolf - - - -", until="vote")
    await village.say(bo, "vote 4")
    record = (await village.command(ann, "/votes")).text
    assert either("Open now", "正在进行") in record and "1/5" in record and "Di" not in record


async def test_a_vote_behind_a_slow_update_outlasts_a_restart(village, either, monkeypatch):
    monkeypatch.setattr("tgbot.platform.runtime.runtime._FINISH_UPDATES", 0)
    _, bo, cy, *_ = await either.begin("werewolf - - - -", until="vote")
    village.world.faults.delay_next("getChatMember", 3600)
    village.admin.say(village.group, f"/extend@{village.world.bot.username}")
    bo.say(village.group, either("vote Di", "我投4号"))
    cy.say(village.group, "a confidence")
    parked = await parked_updates(2)
    assert "confidence" not in " ".join(parked)
    await village.stop()
    village.world.faults.clear()
    await village.start()
    assert await answer(village, 2) == (4,)


async def test_a_command_that_is_no_move_makes_none(village, either):
    ann, *_ = await either.begin("werewolf werewolf - - - - -", until="talk", confess="on")
    for text in (either("/rule confess", "/规则 自爆"), "/confess@otherbot"):
        await village.say(ann, text)
        await village.tell(ann, text)
    assert len((await village.game()).living) == 7


async def test_no_to_the_bots_question_keeps_the_earlier_move(village, either):
    _, guard, *_ = await either.begin("werewolf defender - - -", until="night")
    for text in either(("guard 3", "guard 4 pls", "yes"), ("守3", "守4吧", "是")):
        told = await village.tell(guard, text)
    assert either("tap the button", "点上面的按钮") in told.text
    await village.tell(guard, either("no", "不"))
    assert await answer(village, 2, "guard") == (3,)


async def test_no_word_of_the_witchs_work_reaches_her_lover_unasked(village, either):
    wolf, witch, cupid, *_ = await either.begin("werewolf witch cupid - - - -", until="")
    await village.tell(cupid, "pair 1 2")
    await village.skip_to("night")
    await village.tell(wolf, "kill 7")
    await village.skip_to("small_hours")
    before = heard(wolf.private)
    lines = ("don't cure", "save him", "poison Chris and cure"), ("救他", "3号毒了", "不救不毒")
    for text in either(*lines):
        await village.tell(witch, text)
    assert heard(wolf.private) == before


async def test_each_move_of_a_loose_line_is_asked_about(village, either):
    ann, witch, *_ = await either.begin("werewolf witch - - - - -", until="night")
    await village.tell(ann, "kill 7")
    await village.skip_to("small_hours")
    await village.tell(witch, either("cure 7, poison 3, thanks", "救7然后毒3吧"))
    for asked in witch.private.bot_messages[-2:]:
        await village.press(witch, asked, asked.buttons[0])
    assert [await answer(village, 2, verb) for verb in ("cure", "poison")] == [(7,), (3,)]


async def test_more_ways_to_vote_count_or_are_asked_about(village, either):
    _, bo, *_ = await either.begin("werewolf - - - -", "day", until="vote", **DAY_ONE)
    for text in either(("/elect me", "change vote to 3"), ("我选我自己", "投3号一票")):
        assert await reaction(village, bo, text) == "👌"
    assert (await answer(village, 2), await answer(village, 2, "elect")) == ((3,), (2,))
    message = await village.say(bo, either("I'm voting for Di", "我这票给4"))
    assert message.bot_reaction == "🤔"
    await tap_first(village, bo)
    assert (message.bot_reaction, await answer(village, 2)) == ("👌", (4,))
    assert await reaction(village, bo, either("unvote 4", "撤票4")) == "👌"
    assert await answer(village, 2) == ()


async def test_an_edit_counts_only_if_it_changes_the_meaning(village, either):
    _, bo, *_ = await either.begin("werewolf - - - -", until="vote")
    vote = either("vote {}", "投{}").format
    first, slip = [await village.say(bo, vote(seat)) for seat in (3, 44)]
    bo.edit(slip, vote(4))
    bo.edit(first, vote(3) + "!")
    await village.deliver()
    assert (slip.bot_reaction, await answer(village, 2)) == ("👌", (4,))


async def test_a_hunter_who_fumbles_his_shot_is_not_hushed(village, either):
    hunter = await hunter_aims(village, either)
    assert await reaction(village, hunter, either("/shoot", "/开枪")) == "🤔"
    assert "🤫" not in heard(hunter.private)


@pytest.mark.parametrize(
    "words", ["don't poison 3", "don't poison anyone", "cancel poison", "不毒了", "别毒3"]
)
async def test_a_witch_takes_her_poison_back(village, words):
    _, witch, *_ = await village.begin("werewolf witch - - - -", events="off")
    await village.skip_to("night")
    await village.tell(witch, "poison 3")
    if (await village.tell(witch, words)).text.startswith(
        ("🤔", "📌")
    ) and witch.private.last.buttons:
        await tap_first(village, witch)
    await village.skip_to("talk")
    assert 3 in (await village.game()).living


@pytest.mark.parametrize("words", ["yes", "save him", "救她", "要"])
async def test_a_witch_answers_as_she_would_aloud(village, words):
    wolf, witch, *_ = await village.begin("werewolf witch - - - -", events="off")
    await village.skip_to("night")
    await village.tell(wolf, "kill 3")
    await village.skip_to("small_hours")
    if "Did you mean" in (await village.tell(witch, words)).text:
        await tap_first(village, witch)
    assert await answer(village, 2, "cure") == (3,)


@pytest.mark.parametrize(
    "words", ["oops vote 4", "sorry i mean vote 4", "I meant 4", "changing to 4", "改4"]
)
async def test_a_corrected_vote_is_asked_about(village, words):
    ann, *_ = await village.begin("werewolf - - - - -", "day", events="off")
    await village.skip_to("vote")
    await village.say(ann, "vote 3")
    assert await reaction(village, ann, words) == "🤔"
    await tap_first(village, ann)
    assert await answer(village, 1) == (4,)


async def test_a_newer_vote_takes_down_the_question_about_an_older_one(village):
    ann, *_ = await village.begin("werewolf - - - - -", "day", events="off")
    await village.skip_to("vote")
    await village.say(ann, "vote 3 instead")
    asked = ann.private.last
    assert asked.buttons
    await village.say(ann, "vote 4")
    assert asked not in ann.private.bot_messages


async def test_a_name_alone_answers_a_question(village):
    ann, bo, *_ = await village.begin("werewolf - - - - -", "day", events="off")
    await village.skip_to("vote")
    await village.tell(ann, "/say Bo, who do you suspect?")
    await village.say(bo, "di")
    await village.say(bo, "5")
    record = (await village.tell(ann, "/say")).text
    assert ("suspects #4 Di" in record, "#5 Ed" in record) == (True, False)
