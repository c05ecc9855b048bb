import pytest

from game import simulation
from game.computer.players import random, sensible
from game.lineups import MAX_PLAYERS, MIN_PLAYERS, default_lineup
from game.model.house_rules import PRESETS, HouseRules
from game.rules.rulebook import CARDS
from game.simulation import BySide, Match, matches, play, tally

SIZES = range(MIN_PLAYERS, MAX_PLAYERS + 1)


def played(games, sizes, rules=PRESETS["classic"], seed=1, village=sensible, wolves=sensible):
    def cards(size, _seed):
        return default_lineup(size, rules)

    return tally(map(play, matches(cards, games, sizes, rules, seed, BySide(village, wolves))))


@pytest.mark.slow
def test_games_of_every_size_finish_and_draw_all_the_cards():
    total = played(2 * len(SIZES), SIZES)
    assert total.finished == total.games == 62
    assert total.cards.keys() == CARDS.keys()


def test_langrensha_games_finish_without_cards():
    total = played(8, range(5, 13), PRESETS["langrensha"])
    assert total.finished == 8
    assert not total.cards


def test_the_seed_decides_the_games():
    assert played(3, [7], seed=1) == played(3, [7], seed=1) != played(3, [7], seed=2)


def test_each_seat_is_played_by_its_own_player():
    seats_played = [set() for _ in range(7)]

    def player(seats):
        return lambda view: seats.add(view.seat) or sensible(view)

    rules = HouseRules(events="off", sheriff="dusk")
    play(Match(default_lineup(7, rules), rules, 1, [player(seats) for seats in seats_played]))
    assert seats_played == [{seat} for seat in range(1, 8)]


@pytest.mark.parametrize("seed", range(4))
def test_each_seat_has_a_result(seed):
    rules = HouseRules(events="off")
    lineup = default_lineup(7, rules)
    result = play(Match(lineup, rules, seed, [sensible] * 7))
    assert sorted(seat.role for seat in result.seats) == sorted(lineup)
    for seat in result.seats:
        assert seat.won == (result.side == ("wolves" if seat.role == "werewolf" else "village"))
        assert not (seat.survived and seat.role == "werewolf" and result.side == "village")


def test_a_match_needs_a_player_for_every_seat():
    with pytest.raises(ValueError, match="7 seats cannot take 6 players"):
        Match(default_lineup(7, HouseRules()), HouseRules(), 1, [sensible] * 6)


def test_a_game_that_goes_on_too_long_is_unfinished(monkeypatch):
    monkeypatch.setattr(simulation, "MAX_INPUTS", 10)
    total = played(2, [12])
    assert (total.games, total.finished) == (2, 0)


@pytest.mark.slow
def test_sense_beats_chance_on_either_side():
    def wins(side, village, wolves):
        return played(80, [8], HouseRules(events="off"), village=village, wolves=wolves).wins[side]

    assert wins("village", sensible, random) > wins("village", random, random) + 10
    assert wins("wolves", random, sensible) > wins("wolves", random, random) + 10
