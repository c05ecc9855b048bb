"""Whatever is typed or pressed, no handler fails, and Telegram accepts every answer."""

from functools import cache
from itertools import cycle

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from tests.tgbot.village import ROUTES
from tgbot.chat.hosting.tools import _TOOLS
from tgbot.chat.settings.menu import _CHANGES

pytestmark = pytest.mark.slow

WORDS = [
    *_TOOLS,
    *_CHANGES,
    *("-", "ok", "x", "", "bite", "see", "cure", "shoot", "vote", "main", "lineup", "seen_wolf"),
    *("day", "night", "werewolf", "seer", "flood", "tie", "pk", "en", "pack", "UTC+05", "30"),
]
VALUES = st.lists(
    st.sampled_from([*"01112223", "-1", "99", "9" * 18, *WORDS]) | st.text(max_size=3), max_size=4
)
TEXT = st.text(max_size=40) | st.lists(
    st.sampled_from([*WORDS, "<b>", "{0}", "3狼", "8pm", "23-8"])
).map(" ".join)


@cache
def examples(strategy, count):
    """Hypothesis draws them up front, because its runner cannot share the test's event loop."""
    drawn = []

    @settings(
        max_examples=count,
        derandomize=True,
        database=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(strategy)
    def collect(example):
        drawn.append(example)

    collect()
    return drawn


def last_text(chat):
    """No menu is ever on a picture, which Telegram could not turn into a page of text."""
    return [message for message in chat.bot_messages if not message.photo][-1]


async def barrage(village):
    host, bot = village.people[0], village.world.bot.username
    texts, values = cycle(examples(TEXT, 130)), cycle(examples(VALUES, 200))
    for chat, commands in ((village.group, ROUTES.group), (host.private, ROUTES.private)):
        for command in [name for name in commands if name not in ("cancel", "leave")]:
            for _ in range(3):
                host.say(chat, f"/{command}@{bot} {next(texts)}")
            host.say(chat, f"x{next(texts)}")
            village.clock.advance(15)
            await village.runtime.settle()
    for link in ROUTES.links:
        host.say(host.private, f"/start {link}_" + "_".join(next(values)))
    for action in sorted(ROUTES.buttons, key=lambda action: action == "forget"):
        presses = [
            host.press_data(last_text(chat), data.encode()[:64].decode(errors="ignore"))
            for chat in (village.group, host.private)
            for game in ([], ["1"], ["1"], ["1", "2"], ["1", "2"])
            for data in [":".join(["1", action, *game, *next(values)])]
        ]
        await village.runtime.settle()
        assert all(press.answered for press in presses)
        village.clock.advance(15)
    await village.deliver()
    assert village.refused_calls() == []


async def test_in_a_lobby(village):
    village.gather(4)
    await village.lobby("long")
    await barrage(village)


async def test_in_a_running_game(any_village):
    await any_village.begin("werewolf werewolf witch hunter -", "long", cards="eclipse")
    await any_village.skip()
    await barrage(any_village)
