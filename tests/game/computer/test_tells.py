"""No habit at the table makes a computer player much likelier to be a wolf."""

import pytest

from game.computer import floor
from tests.game.computer.habits import MOST_TELLING, talked_out, tells


def telling(size, games, seen_at_least, **values):
    found = tells((talked_out(size, seed, **values) for seed in range(games)), seen_at_least)
    assert len(found) >= 10
    return {habit: round(times, 2) for habit, times in found.items() if times > MOST_TELLING}


def test_no_habit_gives_a_wolf_away():
    assert telling(8, 100, 100) == {}


def test_wolves_who_hurry_to_speak_are_found_out(monkeypatch):
    fair = floor.most_pressing

    def wolves_first(minds):
        return fair([mind for mind in minds if mind.pack]) or fair(minds)

    monkeypatch.setattr(floor, "most_pressing", wolves_first)
    assert "speaks first" in telling(8, 30, 20)


@pytest.mark.slow
@pytest.mark.parametrize(("size", "games"), [(6, 1000), (8, 800), (12, 400), (18, 150)])
@pytest.mark.parametrize(
    "values", [{}, {"reveal": "off"}, {"sheriff": "campaign", "speech": "turns"}], ids=str
)
def test_no_habit_gives_a_wolf_away_at_any_table(size, games, values):
    assert telling(size, games, 100, **values) == {}
