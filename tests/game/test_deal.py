from collections import Counter

import pytest

from game import engine
from game.model.chance import Chance
from game.model.house_rules import CHOICES, PRESETS, HouseRules
from game.model.state import GARMENTS
from game.rules.rulebook import CARDS
from game.setup import new_game
from game.views.knowledge import face_up_cards

FIVE = ["werewolf", "seer", "villager", "villager", "villager"]
WITH_THIEF = ["werewolf", "seer", "thief", "villager", "villager"]
CLASSIC = HouseRules()


def roles(game):
    return [seat.role for seat in game.seats.values()]


def costumes(game):
    return [seat.costume for seat in game.seats.values()]


def test_every_card_is_dealt_and_any_seat_can_get_the_wolf():
    deals = [roles(new_game(FIVE, CLASSIC, seed)) for seed in range(40)]
    assert all(Counter(deal) == Counter(FIVE) for deal in deals)
    assert {deal.index("werewolf") for deal in deals} == set(range(5))


def test_the_seed_decides_the_whole_deal():
    assert new_game(FIVE, CLASSIC, 7) == new_game(FIVE, CLASSIC, 7)
    assert new_game(FIVE, CLASSIC, 7).deck != new_game(FIVE, CLASSIC, 8).deck


def test_a_line_up_needs_a_wolf():
    with pytest.raises(ValueError, match="wolf"):
        new_game(["seer", "villager"], CLASSIC, 0)


def test_each_player_is_told_only_their_own_role():
    game = new_game(FIVE, CLASSIC, 1)
    told = [(notice.to, notice.terms) for notice in engine.advance(game)]
    assert told == [((seat,), (f"role.{game.role(seat)}",)) for seat in game.seats]


def test_a_thief_brings_two_villagers_and_a_seat_always_holds_the_wolf():
    games = [new_game(WITH_THIEF, CLASSIC, seed) for seed in range(40)]
    for game in games:
        assert len(game.spare) == 2
        assert Counter(roles(game) + game.spare) == Counter([*WITH_THIEF, "villager", "villager"])
        assert "werewolf" in roles(game)
    assert {role for game in games for role in game.spare} == {"seer", "thief", "villager"}


@pytest.mark.parametrize(("harvest", "spare"), [("always", 0), ("card", 2)])
def test_a_harvest_thief_has_no_extra_cards(harvest, spare):
    game = new_game(WITH_THIEF, HouseRules(harvest=harvest), 0)
    assert (len(game.spare), len(game.lineup)) == (spare, 5 + spare)


@pytest.mark.parametrize("size", [5, 6, 35])
def test_costumes_split_the_sexes_evenly_and_repeat_no_age(size):
    lineup = ["werewolf"] + ["villager"] * (size - 1)
    tables = [costumes(new_game(lineup, CLASSIC, seed)) for seed in range(12)]
    assert {sum(c.woman for c in table) for table in tables} == {size // 2, (size + 1) // 2}
    assert all(len({c.age for c in table}) == size for table in tables)
    assert {item for table in tables for c in table for item in c.wears} == set(GARMENTS)


def test_costumes_and_deck_do_not_depend_on_the_roles():
    plain, other = new_game(FIVE, CLASSIC, 3), new_game(WITH_THIEF, CLASSIC, 3)
    assert (costumes(plain), plain.deck) == (costumes(other), other.deck)


def test_the_deck_has_each_card_once_and_all_36_of_the_expansion():
    deck = new_game(FIVE, CLASSIC, 0).deck
    assert sorted(deck) == sorted(CARDS)
    assert Counter(CARDS[card].moon for card in deck) >= Counter(full=24, new=7, dark=5)


def test_cards_left_out_or_already_in_force_are_not_in_the_deck():
    game = new_game(FIVE, HouseRules(left_out=("flood",), dark_moons=("burial",)), 0)
    engine.advance(game)
    assert set(CARDS) - set(game.deck) == {"flood", "burial"}
    assert face_up_cards(game) == ["burial"]


def test_with_events_off_there_is_no_card_at_all():
    game = new_game(FIVE, HouseRules(events="off", dark_moons=("burial",)), 0)
    engine.advance(game)
    assert (game.deck, game.cards) == ([], {})


def test_one_kind_of_draw_does_not_shift_another():
    plain, busy = Chance(5), Chance(5)
    busy.pick("secret", range(9))
    assert plain.shuffled("public", range(9)) == busy.shuffled("public", range(9))


def test_draws_are_even():
    chance = Chance(1)
    counts = Counter(chance.pick("die", range(3)) for _ in range(3000))
    assert all(900 < counts[side] < 1100 for side in range(3))


def test_langrensha_changes_all_but_the_variants_the_ballot_and_the_pact():
    kept = set(CHOICES) - set(PRESETS["langrensha"].changed())
    assert kept == {"vouching", "lure", "harvest", "ballot", "pact_price", "first_victim"}


@pytest.mark.parametrize(("values", "cause"), [({"tye": "pk"}, "tye"), ({"tie": "coin"}, "coin")])
def test_an_unknown_house_rule_or_value_is_named(values, cause):
    with pytest.raises(ValueError, match=cause):
        CLASSIC.with_values(**values)
