"""Playing without buttons."""

import pytest

from tests.tgbot.village import ALL_RIGHTS, heard

SCRIPTS = {
    "en": "got it|kill Flo|see 1|guard 3|cure|no poison|stand|no stand|done|stay|vote Cy|ready"
    "|vote 1|abstain|poison 2|pass|done|/confess",
    "zh-hans": "记住了|刀6|验１号|守3|救|不毒|上警|不上警|过|不退|投Cy"
    "|过|投一号|弃票|毒2|过|过|/自爆",
    "zh-hant": "記住了|殺 6|驗1號|守護3|救人|不毒|上警|不上警|過|不退|投3"
    "|過|我投1|棄票|毒2|過|過|／自爆",
}


@pytest.mark.parametrize("language", SCRIPTS)
@pytest.mark.slow
async def test_a_whole_game_by_typing_alone(village, language):
    words = iter(SCRIPTS[language].split("|"))
    people = village.gather(6, [language])
    ann, bo, cy, di, ed, flo = people
    roles = "werewolf werewolf seer defender witch -"
    await village.begin(roles, events="off", sheriff="campaign", confess="on")

    async def type_(who, text, *, aloud=False):
        said = [person.say(village.group if aloud else person.private, text) for person in who]
        await village.deliver()
        assert not aloud or all(message.bot_reaction == "👌" for message in said), text

    async def kind():
        return (await village.game()).phase.kind

    await type_(people, next(words))
    await type_([ann, bo], next(words))
    for person in (cy, di):
        await type_([person], next(words))
    await type_([ed, flo], "1")
    assert await kind() == "small_hours"
    await type_([ed], next(words))
    await type_([ed], next(words))
    await village.skip()

    await type_([ann, cy], next(words), aloud=True)
    await type_([bo, di, ed, flo], next(words), aloud=True)
    done = next(words)
    while (phase := (await village.game()).phase).kind == "hustings":
        await type_([people[phase.floor[0] - 1]], done, aloud=True)
    await type_([ann, cy], next(words), aloud=True)
    await type_([bo, di, ed, flo], next(words), aloud=True)
    game = await village.game()
    assert (game.offices, len(game.living), game.phase.kind) == ({"sheriff": 3}, 6, "talk")

    await type_(people, next(words), aloud=True)
    await type_([cy, di, ed, flo], next(words), aloud=True)
    await type_([ann, bo], next(words), aloud=True)
    assert ((await village.game()).living, await kind()) == ([2, 3, 4, 5, 6], "night")

    late_poison, nobody, _, confession = words
    await type_([bo, cy, di, ed, flo], nobody)
    await type_([di], late_poison)
    await village.skip()
    await type_([flo, bo], confession, aloud=True)
    assert (await village.game()).outcome.side == "village"
    assert not [call for call in village.world.calls if call.method == "answerCallbackQuery"]


async def test_seat_tags_last_as_long_as_the_game(village):
    village.gather(6, bot_rights=(*ALL_RIGHTS, "can_manage_tags"))
    ann, bo, *_ = village.people
    village.group.tags[bo.id] = "regular"
    await village.begin("werewolf - - - - -", events="off")
    assert village.group.tags == {person.id: f"#{n}" for n, person in enumerate(village.people, 1)}
    await village.skip_to("night")
    await village.tell(ann, "2")
    await village.skip_to("vote")
    await village.command(ann, "/cancel")
    assert {tag for tag in village.group.tags.values() if tag} == {"regular"}
    assert village.refused_calls() == []


async def at_night(village):
    people = await village.begin("werewolf - - - - -", events="off")
    await village.skip_to("night")
    return people


async def with_seat_2_bitten(village, kind):
    people = await at_night(village)
    await village.tell(people[0], "2")
    await village.skip_to(kind)
    return people


async def test_a_move_typed_aloud_at_night_is_refused_in_private(village):
    ann, *_ = await at_night(village)
    before = len(village.group.bot_messages)
    assert (await village.say(ann, "kill 3")).bot_reaction == "🤔"
    assert "only in our private chat" in ann.private.last.text
    assert (await village.say(ann, "/vote 3")).bot_reaction == "🤔"
    assert "No ballot is open" in ann.private.last.text
    assert len(village.group.bot_messages) == before
    assert village.refused_calls() == []


async def test_an_unclear_night_move_gets_the_question_again(village):
    ann, *_ = await at_night(village)
    unclear = await village.tell(ann, "the quiet one")
    assert "didn't understand" in unclear.text and "Whom does the pack bite?" in unclear.text
    assert [message for message in ann.private.bot_messages if "bite?" in message.text] == [unclear]
    assert "isn't one of your choices" in (await village.tell(ann, "kill 9")).text
    assert "Your choice: #2 Bo" in (await village.tell(ann, "2")).text
    assert village.refused_calls() == []


async def test_what_only_looks_like_a_vote_does_not_count(village):
    _, _, cy, di, *_ = await with_seat_2_bitten(village, "talk")
    assert [(await village.say(cy, "vote 1")).bot_reaction for _ in range(2)] == ["🤔"] * 2
    assert heard(cy.private).count("No ballot is open") == 1
    await village.skip_to("vote")
    talk = [await village.say(cy, text) for text in ("vote 1?", "1", "vote for me", "no")]
    assert [message.bot_reaction for message in talk] == [None] * 4
    cy.edit(talk[0], "vote 1")
    await village.deliver()
    assert talk[0].bot_reaction == "🤔"
    assert (await village.say(cy, "vote 2")).bot_reaction == "🤔"
    assert "isn't one of your choices" in cy.private.last.text
    assert all(question.answer is None for question in (await village.game()).phase.questions)
    assert "by seat or by name" in (await village.command(di, "/vote the quiet one")).text
    assert village.refused_calls() == []


async def test_typed_votes_count_and_enter_the_record(village):
    ann, bo, cy, di, ed, flo = await with_seat_2_bitten(village, "vote")
    for voter, text in ((ann, "/vote Flo"), (cy, "/vote6"), (di, "/vote 弃票"), (ed, "／vote ６")):
        assert (await village.say(voter, text)).bot_reaction == "👌", text
    await village.tell(flo, "/vote 1")

    await village.say(cy, "票型")
    record = village.group.last.text
    assert "Day 1 · Ballot\n#6 Flo — 3 votes\n↳ #1 Ann, #3 Cy, #5 Ed" in record
    assert record.endswith("💀 2 Bo · Night 1 · Villager\n💀 6 Flo · Day 1 · Villager")
    assert (await village.tell(bo, "/votes")).text == record
    assert village.refused_calls() == []


async def test_a_lovers_vote_looks_like_any_other_to_the_group(village):
    shown = []
    for lovers in ("2 3", "4 5"):
        cupid, bo, *_ = village.gather(5)
        await village.begin("cupid - - - werewolf", "day", events="off")
        await village.tell(cupid, f"pair {lovers}")
        await village.skip_to("vote")
        reaction = (await village.say(bo, "vote 3")).bot_reaction
        shown.append((reaction, village.post("🗳").text.split("⏳")[0]))
        answer = (await village.game()).phase.question(2, "vote").answer
        refused = "can't turn on your lover" in heard(bo.private)
        assert (answer, refused) == (((), True) if lovers == "2 3" else ((3,), False))
    assert shown[0] == shown[1]
    assert "1/5" in shown[0][1]


async def test_a_statement_by_button_is_posted_and_a_typed_one_is_only_heard(village):
    ann, bo, cy, *_ = village.gather(5, ["en", "zh-hans"])
    await village.begin("werewolf witch - - -", events="off")
    await village.skip_to("talk")
    await village.follow(bo, village.group.last.button("Say"))
    await village.choose(bo, "我的身份是")
    await village.choose(bo, "女巫")
    assert "I'm the Witch" in village.group.last.text and "我是女巫" in village.group.last.text
    await village.say(bo, "我驗了1號是狼")
    await village.say(cy, "I suspect Ann")
    await village.tell(cy, "I am the Witch")
    assert len(village.posts("💬 #")) == 1
    record = (await village.tell(ann, "/say")).text
    assert "#2 Bo 💬 claims to be the Witch 👂 claims to know that #1 Ann is a wolf" in record
    assert "#3 Cy 👂 suspects #1 Ann\n" in record


async def test_text_after_a_command_is_judged_and_hushed(village):
    village.gather(7)
    await village.command(village.admin, "/settings hush on")
    ann, bo, cy, di, *_ = await village.begin(
        "werewolf seer - - - - -", "day", cards="not_me_nor_wolf good_manners"
    )
    await village.skip_to("night")
    await village.tell(ann, "kill 2")
    await village.skip_to("vote")
    await village.command(cy, "/help I am the Seer")
    await village.command(di, "/vote 7")
    assert list((await village.game()).today.muted) == [3]
    for text in ("/rules Ann bit", "/rules werewolf", "/vote Ann bit"):
        last = village.group.last
        assert await village.command(bo, text) is last
    assert "Ann bit" in heard(bo.private)

    await village.skip_to("night")
    await village.skip_to("vote")
    for person, text in (
        (cy, "Ann is odd"),
        (cy, "vote 1"),
        (cy, "/rules witch"),
        (di, "yes, odd"),
    ):
        await village.say(person, text)
    await village.command(di, "/help and she was quiet")
    assert (await village.game()).today.muted == {4: "spoke_twice"}


@pytest.mark.parametrize(("language", "no"), [("en", "no cure"), ("zh-hans", "不救")])
async def test_declining_ahead_takes_a_cure_back(village, language, no):
    village.gather(5, (language,))
    _, witch, *_ = await village.begin("werewolf witch - - -", "day", events="off")
    await village.skip_to("night")
    await village.tell(witch, "救")
    assert (await village.game()).seats[2].plan["cure"]
    await village.tell(witch, no)
    assert (await village.game()).seats[2].plan["cure"] == ()
