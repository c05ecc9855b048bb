from random import Random

import pytest
from hypothesis import given

from game import snapshot
from game.model.house_rules import HouseRules
from game.rules.rulebook import CARDS, ROLES, VARIANTS
from game.setup import new_game
from tests.game.chaos import (
    SPECIAL_ROLES,
    Witness,
    any_input,
    lineup_of,
    outcome_of,
    sensible_input,
)
from tests.game.soak import play_at_random
from tests.game.strategies import DARK_MOONS, SEEDS, games, seeded


@pytest.mark.slow
@seeded(80)
@given(games(largest=35), SEEDS)
def test_every_game_ends_nobody_dies_twice_and_the_dead_never_act_unbidden(game, seed):
    witness, rng = Witness(game), Random(seed)
    while not game.outcome:
        witness.play(any_input(game, rng))
    assert [notice.kind for notice in witness.notices].count("ended") == 1


@seeded(50)
@given(games(largest=12), SEEDS)
def test_a_twin_that_is_reloaded_after_every_input_plays_the_same_game(game, seed):
    witness, rng = Witness(game), Random(seed)
    twin = snapshot.loads(snapshot.dumps(game))
    while not game.outcome:
        event = any_input(game, rng)
        result = witness.play(event)
        # The twin is spared the refused inputs, so they must have changed nothing.
        if not isinstance(result, str):
            assert outcome_of(twin, event) == result
            twin = snapshot.loads(snapshot.dumps(twin))
        assert twin == game


def test_games_over_every_role_end_although_they_are_saved_and_reloaded():
    played = {role for seed in range(60) for role in play_at_random(seed).lineup}
    assert played == ROLES.keys()


PARTNERS = {moon: {"dark_moons": (moon,)} for moon in DARK_MOONS} | {
    f"{variant}={reach}": {variant: reach} for variant in VARIANTS for reach in ("card", "always")
}


def play_with_card_on_top(card, rules, rng):
    lineup = lineup_of(rng.randint(9, 12), 2, ["seer", "witch", *rng.sample(SPECIAL_ROLES, 5)])
    game = new_game(lineup, rules, rng.getrandbits(32), slow=rng.random() < 0.5)
    brought_by = [v.card for v in VARIANTS.values() if rules.value(v.id) == "card"]
    game.deck = list(dict.fromkeys([*brought_by, card]))
    witness = Witness(game)
    while not game.outcome:
        witness.play(sensible_input(game, rng))
    return {notice.terms[0] for notice in witness.notices if notice.kind == "card"}


@pytest.mark.parametrize("partner", PARTNERS)
@pytest.mark.slow
def test_every_card_plays_out_beside(partner):
    rules = HouseRules(**PARTNERS[partner])
    for card in CARDS.keys() - set(rules.dark_moons):
        rng = Random(f"{partner} {card}")
        # A game may end before the card's need is met.
        tries = (play_with_card_on_top(card, rules, rng) for _ in range(30))
        if partner != "lure=always" or not needs_a_bite_victim(card):
            assert any(f"card.{card}" in drawn for drawn in tries), card


def needs_a_bite_victim(card):
    return card == "miracle" or card.startswith("spiritualism")
