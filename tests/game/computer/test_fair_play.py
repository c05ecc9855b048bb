"""Whole games through `computer.moves`, as the bot plays them, under random house rules."""

from random import Random

import pytest

from game import computer, engine, snapshot
from game.computer.players import sensible
from game.computer.view import Recollection, view_of
from game.model.chance import Chance
from game.model.house_rules import CHOICES, HouseRules
from game.model.inputs import Answer, Claim, Timeout
from game.model.questions import Purpose
from game.model.state import Memory, Night
from game.rules.rulebook import ROLES
from game.setup import new_game, seat_players
from tests.game.chaos import lineup_of

SPECIALS = [role.id for role in ROLES.values() if role.copies]


def turns(seed):
    """Yields before each seat's turn, then applies its moves, which the engine must accept."""
    dice = Random(seed)
    rules = HouseRules().with_values(
        **{rule: dice.choice(values) for rule, values in CHOICES.items() if dice.random() < 0.5}
    )
    cards = lineup_of(
        10, 2, ["seer", *SPECIALS[seed * 5 % len(SPECIALS) :][:5], *dice.sample(SPECIALS, 2)]
    )
    game = new_game(cards, rules, seed, slow=dice.random() < 0.5)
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
    twin.seats[seat] = game.seats[seat]
    twin.chance.counters = {}
    own = {name: {seat: link[seat]} for name, link in game.memory.links.items() if seat in link}
    twin.deck, twin.spare, twin.memory, twin.tonight = [], [], Memory(links=own), Night()
    twin.cards.pop(twin.face_down, None)
    twin.phase.questions = [q for q in twin.phase.questions if seat == q.seat or seat in q.team]
    return twin


@pytest.mark.parametrize("seed", range(8))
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


def test_every_vote_is_the_one_that_was_last_announced():
    announced, votes = {}, 0
    for game, seat, history in (turn for seed in range(9, 17) for turn in turns(seed)):
        for move in computer.moves(game, seat, history):
            if isinstance(move, Claim) and move.says == "vote":
                announced[game.chance.seed, game.round, seat] = move.about
            question = isinstance(move, Answer) and game.phase.question(seat, move.verb)
            if question and question.purpose == Purpose.CONDEMN and seat in game.present:
                votes += 1
                assert move.picks == (announced[game.chance.seed, game.round, seat],)
    assert votes


def dice_of(game, seat, *, shared):
    recollection = Recollection(game)
    recollection.hear(engine.advance(game) + engine.apply(game, Timeout(game.phase.id)))
    return view_of(game, seat, recollection).dice("hunch", shared=shared)


def test_dice_follow_the_secret_seed_and_only_the_pack_shares_any():
    def dice(seed, seat, *, shared=True):
        roles = ["werewolf", "werewolf", "seer", "villager", "villager", "villager"]
        game = seat_players(roles, HouseRules(), Chance(seed), slow=False, hears_chat=True)
        return dice_of(game, seat, shared=shared)

    # The costumes are the same in all of these.
    assert dice(1, 1) == dice(1, 2) != dice(2, 2)
    own = [dice(1, 1, shared=False), dice(1, 2, shared=False), dice(1, 3), dice(1, 4), dice(2, 4)]
    assert len({dice(1, 1), *own}) == 6
