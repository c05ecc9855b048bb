"""On PostgreSQL a game can end between a look-up and its lock. Here the look-ups are stale."""

from unittest.mock import AsyncMock

import pytest


@pytest.fixture
async def ann(village, monkeypatch):
    ann, *_ = await village.begin("werewolf - - - - -")
    game_id = (await village.row()).id
    await village.play_on()
    assert (await village.row()).status == "over"
    for look_up, stale in {
        "tgbot.chat.core.lookups.is_playing": True,
        "tgbot.chat.talk.overhearing.running_game": game_id,
        "tgbot.repository.people.open_games_of": [game_id],
    }.items():
        monkeypatch.setattr(look_up, AsyncMock(return_value=stale))
    return ann


async def test_talk_gets_no_answer(village, ann):
    before = len(village.group.bot_messages)
    await village.say(ann, "I think 3 is a wolf")
    assert len(village.group.bot_messages) == before


async def test_a_command_is_still_answered(village, ann):
    assert "Seer" in (await village.command(ann, "/rules seer")).text


async def test_a_time_zone_is_still_saved(village, ann):
    assert "Berlin" in (await village.tell(ann, "/timezone berlin")).text
