"""Whom and what the game does not wait for, and the one thing for which it does."""

import random

import pytest

from game import engine
from game.lineups import default_lineup
from game.model.house_rules import PRESETS
from game.model.inputs import Leave, Plan, Remove, Timeout
from game.model.questions import ANYONE
from game.round.plans import offered
from game.setup import new_game
from tests.game.chaos import outcome_of, sensible_input
from tests.game.scripted import A, B, C, D, E, F, ScriptedGame


def with_sheriff(seats, sheriff, **set_up):
    table = ScriptedGame(seats, rules="sheriff=dusk " + set_up.pop("rules", ""), **set_up)
    table.answer(A, "elect", sheriff)
    return table.until("night")


def test_a_night_stays_open_while_the_pack_is_split():
    table = ScriptedGame("A=werewolf B=werewolf C D E").until("night")
    for seat in (C, D, E):
        table.answer(seat, "suspect")
    table.answer(A, "bite", C)
    table.answer(B, "bite", D)
    assert table.phase.kind == "night"
    table.answer(A, "bite", D)
    assert table.phase.kind == "small_hours"


@pytest.mark.parametrize(
    ("seats", "rules", "side"),
    [
        ("A B=werewolf C D E", "", "village"),
        ("A=werewolf B C=werewolf D E", "last_words=daytime", "wolves"),
        ("A=werewolf B=hunter C=werewolf D=werewolf E", "", "wolves"),
    ],
)
def test_nobody_is_asked_once_the_winner_is_certain(seats, rules, side):
    table = with_sheriff(seats, B, rules=rules)
    table.execute(A, B)
    assert (table.game.outcome.side, table.phase) == (side, None)
    assert table.told("heir") == table.told("held_fire") == []


def test_a_shot_that_could_change_the_winner_is_still_asked():
    table = ScriptedGame("A=werewolf B=hunter C=werewolf D E")
    table.execute(A, B)
    assert table.phase.kind == "shot"


def test_nothing_waits_for_a_seat_that_was_left_and_it_gets_no_office():
    table = with_sheriff("A=werewolf B C D E F", B, luck="heir=last")
    table.send(Leave(B))
    table.send(Leave(F))
    table.execute(A, B)
    assert (table.phase.kind, table.game.offices) == ("night", {"sheriff": E})


def test_votes_to_elect_somebody_who_then_leaves_are_asked_again():
    table = ScriptedGame("A=werewolf B C D E", rules="sheriff=day1").until("elect_sheriff")
    table.answer(A, "elect", B)
    table.send(Leave(B))
    assert table.phase.question(A, "elect").answer is None
    assert table.refusal(table.reply(A, "elect", B)) == "not_an_option"


def test_a_removal_triggers_nothing_and_voids_the_votes_against_it():
    table = ScriptedGame(
        "A=werewolf B=hunter C=cupid D E F", rules="sheriff=dusk last_words=daytime"
    )
    table.answer(C, "pair", B, D)
    table.answer(A, "elect", B)
    table.until("vote").answer(A, "vote", B)
    table.send(Remove(B))
    assert (table.dead, table.game.offices, table.phase.kind) == ([B], {}, "vote")
    assert table.phase.question(A, "vote").answer is None
    assert table.refusal(Remove(B)) == "not_an_option"


def test_a_removal_waits_out_the_small_hours_and_can_end_the_game():
    table = ScriptedGame("A=werewolf B C D E").until("small_hours")
    table.send(Remove(A))
    assert table.dead == []
    table.time_out()
    assert (table.game.outcome.side, table.phase) == ("village", None)


@pytest.mark.parametrize("seed", range(12))
def test_slow_games_end_whoever_plans_leaves_or_is_removed(seed):
    rng, rules = random.Random(seed), PRESETS["langrensha" if seed % 4 == 0 else "classic"]
    game = new_game(default_lineup(12, rules), rules, seed, slow=True)
    engine.advance(game)
    while not game.outcome:
        seat, luck = rng.choice(game.living), rng.random()
        if luck < 0.02:
            engine.apply(game, rng.choice([Remove(seat), Leave(seat), Timeout(game.phase.id)]))
        elif luck < 0.3 and (offers := offered(game, seat)):
            offer = rng.choice(offers)
            picks = rng.sample(offer.legal, min(len(offer.legal), offer.most, 3))
            engine.apply(game, Plan(seat, offer.verb, tuple(picks) or None))
        else:
            outcome_of(game, sensible_input(game, rng))
        for question in game.phase.questions if game.phase else ():
            assert set(question.answer or ()) <= set(question.legal) or question.locked
            assert question.words or set(question.options) <= {ANYONE, *game.living}
