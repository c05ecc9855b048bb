from collections import Counter

import pytest

from game.lineups import filled, lopsided, strength
from game.lineups.surprise import surprise_lineup
from game.model.house_rules import PRESETS
from game.rules.rulebook import ROLES

CLASSIC = PRESETS["classic"]


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_every_size_gets_a_playable_line_up_with_no_warning(rules):
    for size in range(5, 36):
        cards = surprise_lineup(size, rules, size)
        assert filled(Counter(cards), size) == cards
        assert lopsided(cards, rules) is None


def test_the_seed_decides_and_every_role_comes_up():
    drawn = [surprise_lineup(12, CLASSIC, seed) for seed in range(150)]
    assert drawn[0] == surprise_lineup(12, CLASSIC, 0) != drawn[1]
    # At this size the Piper wins too often for an even table.
    assert {card for cards in drawn for card in cards} == ROLES.keys() - {"piper"}
    assert all(0.41 < strength.chances(cards, CLASSIC)["wolves"] < 0.55 for cards in drawn)
