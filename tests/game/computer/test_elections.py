"""Putting oneself forward is no tell: a wolf does it about as often as anybody else."""

from collections import Counter

import pytest

from game.lineups import default_lineup
from game.model.house_rules import HouseRules
from game.setup import new_game
from game.simulation import play_out

ELECTIONS = {
    "day 1": ({}, ()),
    "dusk": ({"sheriff": "dusk"}, ()),
    "in the dark": ({"reveal": "off"}, ()),
    "campaign": ({"sheriff": "campaign"}, ()),
    "Saint Philip's Day": ({"sheriff": "off"}, ("gloomy_monday", "saint_philip")),
    "Executioner": ({"sheriff": "off"}, ("executioner",)),
}


def bids(game, history):
    """For each seat in the first election, whether it stood, or else voted for itself."""
    for notice in history:
        if notice.kind == "candidates":
            return {seat: seat in notice.who for seat in game.seats}
        if notice.kind == "election":
            return {vote.voter: vote.voter == vote.target for vote in notice.votes}
    return {}


@pytest.mark.parametrize(("size", "games"), [(6, 120), (10, 50)])
@pytest.mark.parametrize("election", ELECTIONS)
@pytest.mark.slow
def test_a_wolf_bids_for_office_about_as_often_as_a_villager(election, size, games):
    values, deck = ELECTIONS[election]
    rules = HouseRules().with_values(**values)
    asked, bid = Counter(), Counter()
    for seed in range(games):
        game = new_game(default_lineup(size, rules), rules, seed, slow=seed % 2 == 1)
        game.deck = list(deck)
        for seat, bids_for_it in bids(game, play_out(game)).items():
            asked[game.is_wolf(seat)] += 1
            bid[game.is_wolf(seat)] += bids_for_it
    wolves, others = (bid[camp] / asked[camp] for camp in (True, False))
    assert 1 / 1.5 < wolves / others < 1.5
