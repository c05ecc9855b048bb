import pytest

from tests.tgbot.runtime.toy import texts
from tgbot.platform.delivery.message import OutgoingMessage
from tgbot.sandbox import Fault


async def react(rig, message, emoji, words=None):
    async def job(work):
        otherwise = words and OutgoingMessage(rig.group.id, words, reply_to=message.id)
        work.react(rig.group.id, message.id, emoji, otherwise)

    await rig.do(job)


async def test_a_reaction_is_replaced_and_removed_and_needs_no_words(lite):
    vote = lite.bob.say(lite.group, "vote 3")
    for emoji in ("👌", "🤔", ""):
        await react(lite, vote, emoji, "Counted")
        assert (vote.bot_reaction or "") == emoji
    assert texts(lite.group) == []


@pytest.mark.parametrize("words", ["Counted", "已计票"])
async def test_words_go_where_reactions_are_off(lite, words):
    lite.group.available_reactions = []
    vote = lite.bob.say(lite.group, "vote 3")
    await react(lite, vote, "👌", words)
    assert (vote.bot_reaction, texts(lite.group), lite.group.last.reply_to) == (None, [words], vote)


async def test_a_refused_reaction_does_not_leave_the_old_one_standing(lite):
    lite.group.available_reactions = ["👌"]
    vote = lite.bob.say(lite.group, "vote 3")
    await react(lite, vote, "👌", "Counted")
    await react(lite, vote, "🤔", "Not counted")
    assert (vote.bot_reaction, texts(lite.group)) == (None, ["Not counted"])


async def test_only_the_latest_words_go_and_they_survive_a_restart(rig):
    rig.group.available_reactions = []
    rig.world.faults.fail_next("setMessageReaction", Fault.FLOOD)
    vote = rig.bob.say(rig.group, "vote 3")
    await react(rig, vote, "👌", "Counted")
    await react(rig, vote, "🤔", "Not counted")
    await rig.stop()
    assert texts(rig.group) == []
    await rig.start()
    await rig.flush()
    assert texts(rig.group) == ["Not counted"]


async def test_words_go_when_a_reaction_keeps_failing(lite):
    lite.world.faults.fail_next("setMessageReaction", Fault.BAD_GATEWAY, times=6)
    await react(lite, lite.bob.say(lite.group, "vote 3"), "👌", "Counted")
    await lite.flush()
    assert texts(lite.group) == ["Counted"]
