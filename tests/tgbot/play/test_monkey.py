import pytest

from tests.tgbot.monkey import Monkey, looking_open
from tgbot.chat.questions import closing


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in (4, 8))])
async def test_no_exception_no_stuck_game_and_no_closed_question_that_looks_open(village, seed):
    await Monkey(village, seed).play(120)


async def test_the_monkey_sees_a_question_that_was_left_open(village, monkeypatch):
    monkeypatch.setattr(closing, "_close_prompt", lambda *_: None)
    await village.begin("werewolf - - - -")
    await village.skip()
    assert len(await looking_open(village)) >= 5
