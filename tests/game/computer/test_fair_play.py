"""Whole games through `computer.moves`, as the bot plays them, under random house rules."""

from collections import Counter
from random import Random

import pytest

from game import computer, engine, lineups, snapshot
from game.computer.players import sensible
from game.computer.view import Recollection, view_of
from game.house_rules import CHOICES, HouseRules
from game.inputs import Timeout
from game.rulebook import ROLES
from game.setup import new_game
from game.state import Memory, Night

SPECIALS = [role.id for role in ROLES.values() if role.unique]


def turns(seed):
    """Yields before each seat's turn, then applies its moves, which the engine must accept."""
    dice = Random(seed)
    rules = HouseRules().with_values(
        **{rule: dice.choice(values) for rule, values in CHOICES.items() if dice.random() < 0.5}
    )
    cards = {"werewolf": 2, "seer": 1} | dict.fromkeys(dice.sample(SPECIALS, 5), 1)
    game = new_game(lineups.filled(cards, 9), rules, seed, slow=dice.random() < 0.5)
    history = engine.advance(game)
    while phase := game.phase:
        moved = False
        for seat in dice.sample(list(game.seats), len(game.seats)):
            if game.phase is phase and phase.asked_of(seat):
                yield game, seat, history
                for move in computer.moves(game, seat, history):
                    moved = True
                    history += engine.apply(game, move)
        if not moved:
            history += engine.apply(game, Timeout(phase.id))
    assert game.outcome


def with_other_secrets(game, seat):
    """The same game to this seat's eyes, with everything that it cannot see changed."""
    twin = snapshot.loads(snapshot.dumps(game))
    for other in twin.seats.values():
        other.role = other.first_role = "villager" if other.role == "werewolf" else "werewolf"
    twin.chance.seed += 1
    twin.deck, twin.spare, twin.memory, twin.tonight = [], [], Memory(), Night()
    twin.cards.pop(twin.face_down, None)
    twin.phase.questions = twin.phase.asked_of(seat)
    return twin


@pytest.mark.parametrize("seed", range(4))
def test_hidden_facts_do_not_change_a_seats_moves(seed):
    for game, seat, history in turns(seed):
        heard = [notice for notice in history if notice.reaches(seat)]
        twin = with_other_secrets(game, seat)
        assert computer.moves(twin, seat, heard) == computer.moves(game, seat, history)


def test_thinking_leaves_the_game_and_its_dice_untouched():
    for game, seat, history in turns(4):
        before = snapshot.dumps(game)
        computer.moves(game, seat, history)
        assert snapshot.dumps(game) == before


@pytest.mark.parametrize("seed", range(5, 9))
def test_a_player_who_sat_through_the_game_moves_like_one_who_takes_over(seed):
    recollection, read = None, 0
    for game, seat, history in turns(seed):
        recollection = recollection or Recollection(game)
        recollection.hear(history[read:])
        read = len(history)
        assert sensible(view_of(game, seat, recollection)) == computer.moves(game, seat, history)


@pytest.mark.parametrize("seed", range(9, 25))
def test_the_table_hears_only_a_few_claims_a_day(seed):
    *_, (_, _, history) = turns(seed)
    claims = Counter(notice.round for notice in history if notice.kind.startswith("claim."))
    assert max(claims.values(), default=0) <= 5
