"""What reaches people's phones where Telegram limits or refuses it, and what a glance shows."""

import re

import pytest

from tests.tgbot.village import heard

both_languages = pytest.mark.parametrize("language", ["en", "zh-hans"])
PREVIEW = 90


def glance(message):
    """A notification that ignores spoilers."""
    return message.text[:PREVIEW]


def unveiled(message):
    return re.sub(r"<tg-spoiler>.*?</tg-spoiler>", "", message.html, flags=re.S)


async def two_wolves(village, language, pace="live"):
    village.gather(6, [language])
    people = await village.begin("werewolf werewolf - - - -", pace, events="off")
    await village.skip_to("night")
    return people


@both_languages
@pytest.mark.parametrize("pace", ["live", "day"])
async def test_a_packs_line_opens_like_a_villagers_prompt(village, language, pace):
    ann, bo, cy, *_ = await two_wolves(village, language, pace)
    line = {"en": "that one looks like the Seer", "zh-hans": "那个人像预言家"}[language]
    await village.tell(ann, line)
    arrived = bo.private.last
    assert arrived.text.endswith(line)
    for shown in (glance(arrived), unveiled(arrived)):
        assert not any(secret in shown for secret in (line, "Ann", "🐺", "💬"))
    assert arrived.text.split("\n")[0] in [m.text.split("\n")[0] for m in cy.private.bot_messages]


@both_languages
@pytest.mark.parametrize(("medium", "caption"), [("sticker", ""), ("voice", "Di? 小迪?")])
async def test_an_attachment_is_silent_bare_and_not_the_latest(village, language, medium, caption):
    ann, bo, *_ = await two_wolves(village, language)
    sent = await village.say(ann, caption, ann.private, attach=medium)
    attachment, line = bo.private.messages[-2:]
    assert (attachment.extra, attachment.text, attachment.silent) == (sent.extra, "", True)
    assert "#1 Ann" in line.text or "1号 Ann" in line.text
    assert caption in line.text and not line.silent
    assert not re.search("Ann|Di", glance(line) + unveiled(line))


@pytest.mark.parametrize(
    ("language", "to_reader", "to_writer"),
    [
        ("en", "voice note from #1 Ann didn't reach you", "Your voice note didn't reach #2 Bo"),
        ("zh-hans", "Ann 的语音没能发给你", "Bo 那里，对方可能关闭了语音消息"),
    ],
)
async def test_a_refused_voice_note_is_explained_at_both_ends(
    village, language, to_reader, to_writer
):
    village.gather(8, [language])
    ann, bo, cy, *_ = await village.begin("werewolf werewolf werewolf - - - - -", events="off")
    await village.skip_to("night")
    bo.private.refuses_voice = True
    voice = await village.say(ann, "", ann.private, attach="voice")
    assert to_reader in bo.private.last.text and to_reader not in unveiled(bo.private.last)
    assert to_writer in ann.private.last.text and "Bo" not in unveiled(ann.private.last)
    assert "Cy" not in ann.private.last.text
    assert cy.private.messages[-2].voice == voice.voice


@pytest.mark.parametrize("languages", [["en"], ["zh-hans"], ["en", "zh-hans"]])
@pytest.mark.parametrize("pace", ["live", "day"])
async def test_a_ping_reaches_everyone_who_has_muted_the_group(village, languages, pace):
    village.gather(9, languages)
    ann, *late = await village.begin("werewolf - - - - - - - -", pace, events="off")
    await village.skip_to("vote")
    await village.vote([ann], "Bo")
    before = {person: person.private.last.id for person in village.people}
    ping = await village.command(ann, "/ping")
    assert ping.mentioned_ids == [person.id for person in late[:5]] and not ping.silent
    assert all(person.name in ping.text for person in late)
    called = [
        person
        for person, last in before.items()
        if person.private.last.id > last and not person.private.last.silent
    ]
    assert called == late[5:]


@both_languages
@pytest.mark.slow
async def test_a_flood_of_statements_is_posted_to_the_last(village, language):
    names = [f"P{chr(65 + n // 26)}{chr(97 + n % 26)}" for n in range(35)]
    village.gather(35, [language], names)
    people = await village.begin("werewolf" + " -" * 34, "day", events="off")
    await village.skip_to("vote")
    before = heard(village.group).count("💬")
    for number, person in enumerate(people):
        for step in range(1, 9):
            verb = {"en": "I suspect", "zh-hans": "我怀疑"}[language]
            person.say(person.private, f"/say {verb} {(number + step) % 35 + 1}")
        person.say(village.group, f"/votes@{village.world.bot.username}")
    await village.deliver()
    assert heard(village.group).count("💬") - before == 280


@both_languages
async def test_a_server_that_refuses_the_apps_address_costs_no_card_or_prompt(
    village, language, monkeypatch, unused_tcp_port
):
    """A self-hosted server, unlike the sandbox's, refuses plain HTTP on loopback too."""
    monkeypatch.setattr("tgbot.sandbox.web_apps.is_loopback", lambda _: False)
    await village.stop()
    app = {"webapp_url": "http://127.0.0.1", "port": unused_tcp_port, "listen_host": "127.0.0.1"}
    village.settings = village.settings.model_copy(update=app)
    await village.start()
    ann, *_ = await two_wolves(village, language)
    assert {"en": "Werewolf", "zh-hans": "狼人"}[language] in heard(ann.private)
    await village.choose(ann, "Di")
    assert any(q.answer == (4,) for q in (await village.game()).phase.asked_of(1))
    assert any("Web App URL" in call.error for call in village.refused_calls() if call.chat_id)
