"""People say and do what no computer would. The computers' moves must still all be legal."""

from random import Random

import pytest

from game import engine
from game.computer.players import sensible
from game.computer.view import Recollection, view_of
from game.lineups.surprise import any_lineup
from game.model.chance import Chance
from game.model.house_rules import CHOICES, HouseRules
from game.model.inputs import Claim, Remove
from game.setup import new_game
from tests.game.chaos import outcome_of, sensible_input


def any_statement(game, dice):
    seat, about = dice.choice(game.living), dice.choice(list(game.seats))
    role = f"role.{dice.choice([*game.lineup, 'seer', 'bear_tamer'])}"
    return dice.choice(
        [
            Claim(seat, "am", term=role),
            Claim(seat, "saw", about, dice.choice([role, "seen.wolf", "seen.not_wolf"])),
            Claim(seat, dice.choice(["suspect", "trust", "vote", "seen_wolf", "seen_good"]), about),
        ]
    )


@pytest.mark.parametrize("seed", range(20))
def test_computers_play_on_through_lies_blunders_and_removals(seed):
    dice = Random(seed)
    rules = HouseRules().with_values(
        **{rule: dice.choice(values) for rule, values in CHOICES.items() if dice.random() < 0.5}
    )
    cards = any_lineup(dice.randint(5, 14), Chance(seed))
    game = new_game(cards, rules, seed, slow=dice.random() < 0.5)
    recollection = Recollection(game)
    recollection.hear(engine.advance(game))
    while phase := game.phase:
        roll = dice.random()
        if roll < 0.6 and phase.questions:
            for move in sensible(view_of(game, dice.choice(phase.questions).seat, recollection)):
                if game.phase is phase:
                    recollection.hear(engine.apply(game, move))
            continue
        event = any_statement(game, dice) if roll < 0.8 and game.living else None
        event = Remove(dice.choice(list(game.seats))) if roll > 0.997 else event
        if not isinstance(news := outcome_of(game, event or sensible_input(game, dice)), str):
            recollection.hear(news)
    assert game.outcome
