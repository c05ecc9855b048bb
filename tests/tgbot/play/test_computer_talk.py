import re
from random import Random

import pytest

from game import computer
from game.model.inputs import Claim
from tests.tgbot.fake_model import fake_model
from tests.tgbot.village import heard

PLAIN = "- werewolf - - - - -"


def lines(village):
    return [post for post in village.posts("💬 #") if "🤖" in post.text.partition(":")[0]]


async def by_day(village, roles=PLAIN, pace="day"):
    host = await village.begin_alone(roles, pace, events="off")
    await village.skip_to("talk" if pace == "live" else "vote")
    return host


def scripted(monkeypatch, *utterances):
    """The computers say these in turn, whatever their roles, and then nothing."""

    def next_utterance(game, history, humans):
        said = sum(notice.kind.startswith("claim.") for notice in history)
        return list(utterances[said : said + 1])

    monkeypatch.setattr(computer, "next_utterance", next_utterance)


@pytest.mark.parametrize("pace", ["live", "day", "long"])
async def test_talk_is_spread_through_the_day_and_announces_every_vote(village, pace):
    await by_day(village, pace=pace)
    length, living = (await village.table()).window.length, (await village.game()).living
    counts = []
    for _ in range(3):
        await village.wait(length * 0.3)
        counts.append(len(lines(village)))
    assert 0 < counts[0] < counts[1]
    assert all(line.silent for line in lines(village))
    speakers = " ".join(re.findall("^💬 (.*?):", heard(village.group), re.MULTILINE))
    assert all(f"#{seat} 🤖" in speakers for seat in living[1:])
    assert village.refused_calls() == []


async def test_a_long_day_closes_soon_after_the_people_are_ready(village):
    host = await by_day(village, pace="long")
    await village.say(host, "vote 2")
    await village.say(host, "ready")
    await village.wait(120)
    said = [message.text[0] for message in village.group.bot_messages]
    assert "💬" in said[: said.index("⚖")]
    assert "💬" not in said[said.index("⚖") :]


async def test_computers_vote_before_a_skipped_day_closes(village):
    host = await by_day(village)
    voters = len((await village.game()).living) - 1
    await village.command(host, "/skip")
    cast = re.findall("^↳.*", village.post("⚖️").text.partition("Abstain")[0], re.MULTILINE)
    assert "".join(cast).count("🤖") == voters


async def test_a_computer_answers_to_its_other_name_and_to_a_reply(village):
    host = await by_day(village, pace="long")
    await village.say(host, "阿枫你是什么身份")
    await village.wait(30)
    answer = lines(village)[-1]
    assert answer.text.startswith("💬 #2 🤖Maple")
    assert "Ann" in answer.text

    await village.say(host, "lovely weather", reply_to=answer)
    await village.wait(30)
    assert re.match(
        r"💬 #2 🤖Maple: “(Didn't follow|Meaning what|Plainer|Lost me|Say it straight), Ann",
        lines(village)[-1].text,
    )


async def test_no_phrasing_comes_twice(village, monkeypatch):
    scripted(monkeypatch, *(Claim(2, "trust", 1) for _ in range(12)))
    host = await by_day(village)
    await village.say(host, "vote 2")
    await village.say(host, "ready")
    await village.wait(120)
    said = re.findall("^💬 #2 🤖Maple: (.*)", heard(village.group), re.MULTILINE)
    assert len(set(said)) == len(said) >= 12


async def test_a_seer_says_once_who_she_is_and_then_stands_by_it(village, monkeypatch):
    turns = [[Claim(2, "seen_good", 1), Claim(2, "seen_good", 3)], [Claim(2, "am", 0, "role.seer")]]

    def next_utterance(game, history, humans):
        said = sum(notice.kind.startswith("claim.") for notice in history)
        return {0: turns[0], 2: turns[1]}.get(said, [])

    monkeypatch.setattr(computer, "next_utterance", next_utterance)
    await by_day(village)
    await village.wait(600)
    first, second = (line.text for line in lines(village)[:2])
    assert first.count("the Seer") == 1
    assert re.search("I've told you|I'm still|As I said|Once more|I stand by it", second)


async def test_voice_length_and_delay_are_the_same_for_a_wolf(village, monkeypatch):
    scripted(monkeypatch, Claim(2, "vote", 1), Claim(2, "suspect", 1), Claim(2, "trust", 1))
    # The dice are seeded by the game's id and the time, in which the two games must not differ.
    monkeypatch.setattr("tgbot.session.computers.debate._dice", lambda _: Random(0))
    monkeypatch.setattr("tgbot.session.computers.players.Random", lambda _: Random(0))
    monkeypatch.setattr("tgbot.wording.voices.Random", lambda _: Random(0))
    games = []
    for roles in ("werewolf werewolf - - - - -", "werewolf - werewolf - - - -"):
        host = await village.begin_alone(roles, "day", events="off")
        await village.tell(host, "kill 7")
        await village.skip_to("vote")
        opened, said = (await village.table()).window.opened, []
        for _ in range(3):
            due = (await village.row()).wake_at
            await village.wait(due - village.clock.now())
            said.append((round(due - opened), lines(village)[-1].text))
        games.append(said)
        await village.command(host, "/cancel")
    assert games[0] == games[1]
    assert len(set(games[0])) == 3


async def test_a_computer_s_answer_follows_the_line_that_it_answers(village):
    ann, bo = village.gather(2)
    village.script("werewolf werewolf werewolf - - - - - -", events="off")
    lobby = await village.lobby("day")
    for _ in range(7):
        await village.press(ann, lobby, "➕")
    await village.press(ann, lobby, "Begin")
    await village.skip_to("night")
    await village.wait(100)
    before = len(heard(bo.private))
    await village.tell(ann, "how about 7")
    told = heard(bo.private)[before:]
    assert told.index("how about 7") < told.index("Maple, to the pack")


async def test_a_computer_wolf_confers_under_cover(village):
    host = await village.begin_alone("werewolf werewolf - - - - -", "day", events="off")
    await village.skip_to("night")
    await village.wait(100)
    in_group = heard(village.group)
    proposal = host.private.last
    cover, _, secret = proposal.html.partition("<tg-spoiler>")
    assert proposal.silent
    assert "Maple" not in cover
    assert re.search(r"Maple, to the pack:\n.*#[3-7] ", secret)

    assert re.search("Didn't follow|What\\?", (await village.tell(host, "fiddlesticks")).text)
    assert "kill 5" in (await village.tell(host, "how about pomelo?")).text
    assert (await village.game()).phase.question(2, "bite").answer == (5,)
    assert "#5 Pomelo" in (await village.tell(host, "anyone but 4? not 4")).text
    assert "#3 Ginger" in (await village.tell(host, "要不生姜？")).text
    assert heard(village.group) == in_group

    await village.tell(host, "6")
    await village.skip_to("vote")
    assert 6 not in (await village.game()).living


async def test_a_computer_lover_answers(village):
    host = await village.begin_alone("cupid - werewolf - - - -", "day", events="off")
    await village.tell(host, "/link 1 2")
    await village.skip_to("night")
    answer = await village.tell(host, "who do you think it is?")
    assert re.search(r"#2 🤖Maple, to you:\n.*#[3-7] ", answer.text)


async def test_with_no_person_alive_the_rest_is_played_out_at_once(village):
    host = await by_day(village, "- werewolf werewolf - - - - - - - -")
    before = len(village.group.bot_messages)
    await village.command(host, "/kick 1")
    await village.press(host, village.group.last, village.group.last.buttons[2])
    await village.wait(1)
    posts = [message.text[0] for message in village.group.bot_messages[before:]]
    assert posts[posts.index("🏁") - 1] == "🤖"
    assert not {"🌅", "🌙", "⚖", "💬"} & set(posts)
    assert "Round 2" in village.post("📜").text


async def test_a_model_rewords_only_with_consent_and_only_to_the_same_effect(village, monkeypatch):
    scripted(monkeypatch, *[Claim(2, "vote", 1, reason="reason.silent")] * 4)
    async with fake_model() as model:
        await village.stop()
        village.settings = village.settings.model_copy(update={"translate_url": model.url})
        await village.start()
        host = await by_day(village)

        async def next_line(words):
            model.rewords = lambda _: words
            await village.wait((await village.row()).wake_at - village.clock.now())
            return lines(village)[-1].text

        assert "Alas" not in await next_line("Alas, I vote for Ann.")
        assert model.rewordings == []
        await village.command(host, "/translate on")
        fresh = await next_line("Alas, I vote for Ann.")
        assert "“Alas, I vote for Ann. " in fresh
        assert "Ann has taken no stand" in fresh
        assert "Alas" not in await next_line("Alas, I vote for Ann.")
        assert "trust" not in await next_line("I trust Ann.")
    asked = model.rewordings[0]
    assert asked.keys() == {"language", "manner", "sentence", "system"}
    assert "stand" not in asked["sentence"]
