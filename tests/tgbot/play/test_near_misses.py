"""`/rules` explains only what was asked for. What resembles that is offered."""

import pytest


@pytest.mark.parametrize(
    ("language", "asked", "nearest"),
    [
        ("zh-hans", "猎魔人", "猎人"),
        ("zh-hant", "獵魔人", "獵人"),
        ("zh-hans", "猎魔人是什么", None),
        ("zh-hans", "黑暗预言家", "预言家"),
        ("en", "demon hunter", "Hunter"),
        ("en", "a demon hunter?", "Hunter"),
        ("en", "huntr", "Hunter"),
    ],
)
async def test_a_near_miss_is_offered_and_not_explained(village, language, asked, nearest):
    (ann,) = village.gather(1, (language,))
    answer = await village.command(ann, f"/rules {asked}")
    assert asked in answer.text
    assert "\n" not in answer.text
    if nearest:
        await village.press(ann, answer, nearest)
        assert village.group.last.text.splitlines()[0][2:] == nearest


@pytest.mark.parametrize(
    ("language", "asked", "title"),
    [
        ("en", "What is a Hunter?", "Hunter"),
        ("en", "what does the witch do", "Witch"),
        ("en", "angel", "Angel"),
        ("zh-hans", "猎人是什么意思？", "猎人"),
        ("zh-hant", "什麼是獵人", "獵人"),
    ],
)
async def test_a_question_about_a_name_is_answered(village, language, asked, title):
    (ann,) = village.gather(1, (language,))
    assert (await village.command(ann, f"/rules {asked}")).text.splitlines()[0][2:] == title
