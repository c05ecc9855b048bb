from collections import Counter
from itertools import pairwise

import pytest

from game.computer import sensible
from game.lineups import BOARDS, LineupError, board_sizes, default_lineup, filled, lopsided
from game.model.house_rules import CHOICES, PRESETS, HouseRules
from game.rules.rulebook import ROLES
from game.simulation import Match, play, tally

CLASSIC = PRESETS["classic"]
SIZES = range(5, 36)
HOUSES = [
    *PRESETS.values(),
    *(HouseRules().with_values(**{rule: v}) for rule, values in CHOICES.items() for v in values),
]


def test_each_default_has_a_seer_and_the_wolves_for_its_size():
    defaults = [default_lineup(size, CLASSIC) for size in SIZES]
    assert [len(cards) for cards in defaults] == list(SIZES)
    assert all("seer" in cards for cards in defaults)
    wolves = [1] + [2] * 3 + [3] * 3 + [4] * 12 + [5] * 6 + [6] * 6
    assert [cards.count("werewolf") for cards in defaults] == wolves


def test_roles_come_in_as_the_table_grows_until_all_are_there():
    defaults = [Counter(default_lineup(size, CLASSIC)) for size in SIZES]
    assert defaults[6 - SIZES[0]].pop("witch") == 1
    for smaller, larger in pairwise(defaults):
        assert smaller.keys() <= larger.keys()
        assert len(larger) - len(smaller) <= 2
    base = {"werewolf", "villager", "seer", "witch", "hunter", "thief", "cupid", "little_girl"}
    assert defaults[-1].keys() == base | {"defender", "scapegoat", "idiot", "elder", "piper"}


@pytest.mark.parametrize(
    ("counts", "cause"),
    [
        ({"seer": 1}, "no_wolf"),
        ({"werewolf": 1, "seer": 2}, "repeated"),
        ({"gargoyle": 1, "hidden_wolf": 1}, "no_pack"),
        ({"werewolf": 1, "sister": 1}, "copies"),
        ({"werewolf": 1, "brother": 2}, "copies"),
        ({"werewolf": 1, "white_werewolf": 1, "gargoyle": 1}, "too_many_wolves"),
        ({"werewolf": 1, "actor": 1} | dict.fromkeys(ROLES["actor"].lends[:7], 1), "no_props"),
        ({"werewolf": 3}, "too_many_wolves"),
        ({"werewolf": 1, "villager": 6}, "too_many_cards"),
    ],
)
def test_cards_that_do_not_suit_six_seats_are_refused(counts, cause):
    with pytest.raises(LineupError, match=cause):
        filled(counts, 6)


def test_no_default_or_usual_board_is_called_lopsided():
    boards = [filled(BOARDS[name], size) for name in BOARDS for size in board_sizes(name)]
    for rules in HOUSES:
        for cards in boards + [default_lineup(size, rules) for size in SIZES]:
            assert lopsided(cards, rules) is None


def test_swapping_a_role_or_two_is_not_lopsided():
    cards = filled({"werewolf": 3, "seer": 1, "witch": 1, "cupid": 1, "little_girl": 1}, 9)
    assert lopsided(cards, CLASSIC) is None


@pytest.mark.parametrize(
    ("roles", "size", "side", "fair_share"),
    [
        ("werewolf werewolf werewolf", 8, "wolves", 0.6),
        ("werewolf seer witch hunter defender", 8, "village", 0.6),
        ("werewolf werewolf seer piper", 9, "piper", 0.25),
    ],
)
@pytest.mark.slow
def test_the_side_that_the_warning_names_wins_more_than_its_share(roles, size, side, fair_share):
    cards = filled(Counter(roles.split()), size)
    assert lopsided(cards, CLASSIC) == side
    total = tally(play(Match(cards, CLASSIC, seed, [sensible] * len(cards))) for seed in range(120))
    assert total.share(side) > fair_share
