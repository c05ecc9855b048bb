"""Hypothesis strategies for whole games: any line-up, house rules, pace and deck."""

from hypothesis import settings
from hypothesis import strategies as st

from game.model.house_rules import CHOICES, HouseRules
from game.rules.rulebook import CARDS
from game.setup import new_game
from tests.game.chaos import SPECIAL_ROLES, lineup_of

DARK_MOONS = [card.id for card in CARDS.values() if card.moon == "dark"]
SEEDS = st.integers(0, 2**32)


def seeded(examples):
    return settings(max_examples=examples, derandomize=True, deadline=None, database=None)


@st.composite
def games(draw, largest):
    size = draw(st.integers(5, largest))
    wolves = draw(st.integers(1, size // 3))
    specials = draw(st.permutations(SPECIAL_ROLES))[: draw(st.integers(0, len(SPECIAL_ROLES)))]
    rules = HouseRules(
        **{rule: draw(st.sampled_from(values)) for rule, values in CHOICES.items()},
        dark_moons=tuple(draw(st.lists(st.sampled_from(DARK_MOONS), max_size=2, unique=True))),
        left_out=tuple(draw(st.lists(st.sampled_from(list(CARDS)), unique=True))),
    )
    lineup, seed = lineup_of(size, wolves, specials), draw(SEEDS)
    return new_game(lineup, rules, seed, slow=draw(st.booleans()), hears_chat=draw(st.booleans()))
