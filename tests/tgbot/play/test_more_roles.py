"""The roles that act by day, the 狼人杀 boards, and a role that nothing else has heard of."""

import pytest

from game.lineups import BOARDS, board_sizes
from game.model.house_rules import PRESETS
from tests.tgbot.village import heard
from tgbot.language.catalog import catalog

pytestmark = pytest.mark.usefixtures("no_errors")

PRESET = {rule: PRESETS["langrensha"].value(rule) for rule in PRESETS["langrensha"].changed()}


async def test_a_duel_is_confirmed_and_its_button_lasts_through_the_speeches(village):
    people = await village.begin("werewolf werewolf knight - - - -", speech="turns", events="off")
    knight = people[2]
    await village.skip_to("speech")
    invitations = [person.private.last for person in people]
    assert len({(m.text, m.silent, *m.buttons) for m in invitations}) == 1
    await village.press(people[3], invitations[3], "Open")
    assert "nothing special" in people[3].private.last.text
    await village.skip()
    await village.choose(knight, "2 Bo")
    question = knight.private.last
    assert "Are you sure?" in question.text
    assert "#2 Bo" in question.text
    assert (await village.game()).deaths == []
    await village.skip()
    await village.press(knight, question, "Yes")
    assert "#3 Cy challenges #2 Bo to a duel" in heard(village.group)
    assert (await village.game()).phase.kind == "night"
    assert question.buttons == []
    assert "now" in await village.press(knight, invitations[2], "1 Ann")


async def test_an_appeal_and_a_service_are_made_from_the_invitation_and_from_me(village):
    _, judge, servant, *_ = people = await village.begin(
        "werewolf judge servant seer - - -", events="off"
    )
    await village.skip_to("talk")
    await village.choose(judge, "Second ballot")
    assert "✅" in judge.private.last.buttons[0].text
    await village.skip_to("vote")
    await village.press(servant, await village.tell(servant, "/me"), "Serve")
    await village.vote(people[:3], "4 Di")
    await village.skip()
    assert "#3 Cy steps forward" in heard(village.group)
    assert "The Judge calls for a second ballot" in heard(village.group)
    assert "Your role is now: Seer" in heard(servant.private)


async def test_the_preset_speaks_as_its_players_do(village):
    village.gather(8, ("zh-hans",))
    wolf, king, idiot, *_ = await village.begin(
        "werewolf white_wolf_king idiot seer - - - -", **PRESET | {"campaign_confess": "one"}
    )
    assert "白痴" in idiot.private.last.text
    await village.skip_to("night")
    assert "今晚刀谁" in wolf.private.last.text
    await village.choose(wolf, "8 Hal")
    await village.skip_to("nominations")
    await village.vote(village.people[3:5], "✋", "⭐")
    await village.skip_to("hustings")
    await village.choose(king, "5 Ed")
    await village.press(king, king.private.last, "确定")
    for words in ("发言顺序", "警徽流失", "8号 Hal 昨夜倒牌", "要带走 5号 Ed"):
        assert words in heard(village.group)
    assert "愚者" not in heard(village.group)


async def play_board(village, board):
    (host,) = village.gather(1, ("zh-hans",))
    lobby = await village.lobby("day")
    for _ in range(board_sizes(board)[-1] - 1):
        host.press(lobby, "➕")
    await village.command(host, "/settings 狼人杀")
    await village.command(host, f"/roles {catalog().language('zh_Hans').label(f'board.{board}')}")
    await village.command(host, "/begin")
    assert BOARDS[board].keys() <= set((await village.game()).lineup)
    await village.play_on()
    assert village.refused_calls() == []


@pytest.mark.slow
async def test_a_board_is_played_to_its_end(village):
    await play_board(village, "wolf_beauty_knight")
