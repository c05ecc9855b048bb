"""Statements made on purpose, with reasons and questions, and the record of those heard."""

from game.mechanics.statements import Said
from tests.tgbot.village import heard
from tgbot.chat.talk import listening
from tgbot.session.talk.heard import HEARD_A_DAY


async def at_vote(village, roles="werewolf seer witch - - -", **rules):
    people = village.gather(len(roles.split()), ("en", "zh-hans"))
    await village.begin(roles, "day", events="off", **rules)
    await village.skip_to("vote")
    return people


def labels(message):
    return [button.text for button in message.buttons]


async def reasons_for(village, person, kind, whom):
    await village.tell(person, "/say")
    await village.choose(person, kind, whom)
    return labels(person.private.last)[1:-1]


async def test_a_reason_from_the_record_reaches_both_languages(village):
    ann, bo, cy, di, ed, _ = await at_vote(village)
    await village.say(bo, "我是预言家")
    await village.say(bo, "我验了5是好人")
    await village.vote([bo], "4 Di")
    await village.vote([di], "2 Bo")
    assert await reasons_for(village, ann, "I suspect", "2 Bo") == ["claimed to be the Seer"]
    await village.skip()
    await village.skip_to("vote")
    assert await reasons_for(village, cy, "I trust", "5 Ed") == ["was cleared by #2 Bo"]
    assert "has taken no stand" in await reasons_for(village, cy, "I suspect", "5 Ed")
    assert await reasons_for(village, ed, "I suspect", "2 Bo") == [
        "claimed to be the Seer",
        "voted against #4 Di",
    ]
    await village.choose(ed, "voted against")
    assert village.group.last.text.splitlines() == [
        "💬 #5 Ed: “I don't trust #2 Bo.” Reason: #2 Bo voted against #4 Di.",
        "💬 5号 Ed：「我觉得 2号 Bo 有问题。」理由：2号 Bo 投过 4号 Di。",
    ]
    assert "suspects #2 Bo (voted against #4 Di)" in (await village.tell(ann, "/say")).text


async def test_a_claim_to_be_good_is_a_reason_too(village):
    ann, bo, *_ = await at_vote(village)
    await village.say(bo, "我是好人")
    await reasons_for(village, ann, "I trust", "2 Bo")
    await village.choose(ann, "claimed")
    assert "Reason: #2 Bo claimed to be no wolf." in village.group.last.text
    assert "理由：2号 Bo 自称好人。" in village.group.last.text


async def test_a_secret_vote_is_no_reason_and_guessing_at_it_tells_nothing(village):
    ann, bo, _, di, *_ = await at_vote(village, ballot="secret")
    await village.vote([bo], "4 Di")
    await village.vote([di], "2 Bo")
    await village.skip()
    assert await reasons_for(village, ann, "I suspect", "2 Bo") == ["has taken no stand"]
    last = village.group.last
    for reason in ("reason.voted.4", "reason.voted.3", "reason.voted.99", "role.seer"):
        toast = await village.forge(ann, ann.private.last, f"1:claim:1:suspect:2::{reason}")
        assert "doesn't show that" in toast
    assert village.group.last is last


async def test_a_reason_that_was_struck_meanwhile_is_refused(village):
    ann, _, cy, *_ = await at_vote(village)
    await village.say(cy, "I am the Witch")
    await reasons_for(village, ann, "I suspect", "3 Cy")
    await village.tell(cy, "/say")
    await village.choose(cy, "What I heard", "I'm the Witch")
    assert "doesn't show that" in await village.choose(ann, "claimed")


async def test_a_button_from_before_reasons_still_speaks_at_once(village):
    ann, *_ = await at_vote(village)
    await village.forge(ann, await village.tell(ann, "/say"), "1:claim:1:trust:3")
    assert "I trust #3 Cy" in village.group.last.text


async def test_a_question_is_answered_with_a_tap_or_two(village):
    ann, bo, *_ = await at_vote(village)

    async def ask(query):
        await village.tell(ann, "/say")
        await village.choose(ann, "Ask", "2 Bo", query)

    await ask("your role")
    assert "1号 Ann 问 2号 Bo：「你是什么身份？」" in village.group.last.text
    assert "你是什么身份？" in bo.private.last.text
    await village.choose(bo, "村民")
    assert "#2 Bo: “I'm a Villager.”" in village.group.last.text
    await ask("How will you vote")
    await village.choose(bo, "3 Cy", "不加理由")
    assert "Vote with me against #3 Cy" in village.group.last.text
    await ask("your reasons")
    assert "↩️ 你的理由是什么？" in labels(await village.tell(bo, "/say"))
    await village.choose(bo, "你的理由", "我想投", "一直没表态")
    assert "Reason: #3 Cy has taken no stand" in village.group.last.text
    assert "↩️" not in "".join(labels(await village.tell(bo, "/say")))
    await village.skip()
    assert "有人问你" not in heard(bo.private)


async def test_a_question_looks_the_same_to_every_role(village):
    ann, _, cy, _, ed, flo = await at_vote(village)
    for person in (ann, cy, ed):
        await village.tell(flo, "/say")
        await village.choose(flo, "我想问", person.name, "身份")
    assert ann.private.last.buttons == cy.private.last.buttons == ed.private.last.buttons


async def test_a_strike_takes_a_statement_out_of_every_line(village):
    ann, _, cy, *_ = await at_vote(village)
    for text in ("I suspect 2", "I am the Witch", "I suspect 2"):
        await village.say(cy, text)
    await village.tell(cy, "/say I trust 4")
    record = (await village.tell(ann, "/say")).text
    assert "#3 Cy 💬 trusts #4 Di 👂 claims to be the Witch; suspects #2 Bo" in record
    assert "👂" not in "".join(labels(ann.private.last))
    await village.tell(cy, "/say")
    await village.choose(cy, "What I heard")
    assert labels(cy.private.last)[:-1] == ["✖️ I suspect #2 Bo", "✖️ I'm the Witch"]
    await village.forge(ann, ann.private.last, cy.private.last.buttons[1].data)
    assert "Struck" in await village.choose(cy, "I suspect")
    assert "👂 claims to be the Witch\n" in (await village.tell(ann, "/say")).text


async def test_the_dead_cannot_signal_by_striking(village):
    ann, bo, cy, *_ = await at_vote(village)
    await village.say(cy, "I trust 1")
    await village.tell(cy, "/say")
    await village.choose(cy, "What I heard")
    strike = cy.private.last.buttons[0].data
    await village.vote([ann, bo], "3 Cy")
    await village.skip_to("night")
    assert "out of the game" in await village.forge(cy, await village.tell(cy, "/say"), strike)


async def test_a_statement_can_be_made_while_a_hunter_aims(village):
    ann, bo, *_ = await at_vote(village, "werewolf seer hunter - - -")
    await village.vote([ann, bo], "3 Cy")
    for _ in range(2):
        if not (await village.game()).phase.question(3, "shoot"):
            await village.skip()
    assert (await village.game()).phase.question(3, "shoot")
    assert "has heard you" in (await village.tell(ann, "/say I am the Seer")).text
    assert "#1 Ann: “I'm the Seer.”" in village.group.last.text


async def test_a_repeated_claim_counts_as_the_latest(village):
    ann, *_ = await at_vote(village)
    await village.tell(ann, "/say I am the Seer")
    await village.tell(ann, "/say I am the Seer")
    assert heard(village.group).count("I'm the Seer") == 1
    await village.say(ann, "I am the Witch")
    await village.tell(ann, "/say I am the Seer")
    record = (await village.tell(ann, "/say")).text
    assert ("claims to be the Seer" in record, "Witch" in record) == (True, False)


async def test_several_statements_after_say_are_all_made_or_none(village):
    ann, bo, *_ = await at_vote(village, "werewolf seer witch - - - -")
    await village.vote([ann, bo], "7 Gus")
    await village.skip()

    async def say(text):
        return (await village.tell(ann, f"/say {text}")).text

    assert "Nothing was said" in await say("I trust 2. Vote with me against 7.")
    assert "💬" not in heard(village.group)
    receipt = await say("I suspect 2, 3, 4, 5 and 6")
    assert receipt.count("don't trust") == village.group.last.text.count("don't trust") == 5
    last = village.group.last
    refusal = await say("I trust 2, 3, 4 and 5")
    assert "4 statements, and you have 3 left" in refusal
    assert village.group.last is last


async def test_past_the_limit_an_edit_still_takes_a_line_back(village, monkeypatch):
    ann, *_ = await at_vote(village)
    line = await village.say(ann, "I am the Seer")
    monkeypatch.setattr(listening, "read", lambda *_: (Said("trust", 2),) * HEARD_A_DAY)
    await village.say(ann, "on and on")
    ann.edit(line, "never mind")
    record = (await village.tell(ann, "/say")).text
    assert ("trusts #2 Bo" in record, "Seer" in record) == (True, False)


async def test_what_was_heard_floods_neither_the_dossier_nor_the_recap(village):
    ann, bo, cy, di, *_ = await at_vote(village)
    dossier = (await village.tell(cy, "/me")).text
    for text in ("I am the Seer", "I suspect 3", "I trust 3") * 10:
        bo.say(village.group, text)
    cy.edit(await village.say(cy, "I suspect 1"), "I trust 1")
    assert (await village.tell(cy, "/me")).text.count("\n") <= dossier.count("\n") + 6
    await village.vote([bo, cy, di], "1 Ann")
    ann.say(village.group, "I suspect 2")
    await village.settle()
    await village.skip()
    told = [m.text for m in village.group.bot_messages]
    ending = "".join(told[told.index(village.post("🏁").text) :])
    assert not any(word in ending for word in ("👂", "claims", "trust"))
