import pytest

from game import engine
from game.model.chance import Chance
from game.model.house_rules import HouseRules
from game.model.inputs import Timeout
from game.rules.customs.first_victim import seat_computers
from game.setup import seat_players


def opened(roles, computers, **rules):
    """The game on its first night, and what the table has been told."""
    cards = [role.replace("-", "villager") for role in roles.split()]
    house = HouseRules().with_values(events="off", sheriff="off", **rules)
    game = seat_players(cards, house, Chance(0), slow=False, hears_chat=True)
    seat_computers(game, computers)
    news = engine.advance(game) + engine.apply(game, Timeout(game.phase.id))
    return game, [notice.kind for notice in news if notice.public]


def prey(game, seat=1, verb="bite"):
    return game.phase.question(seat, verb).options


def test_the_pack_chooses_among_computers_for_one_night():
    game, told = opened("werewolf - - werewolf - - - -", [4, 5, 6])
    assert "people_spared" in told
    assert prey(game) == (5, 6)
    while (game.round, game.phase.kind) != (2, "night"):
        engine.apply(game, Timeout(game.phase.id))
    assert prey(game) == (2, 3, 5, 6, 7, 8)


@pytest.mark.parametrize("computers", [[8], [7, 8]])
def test_where_every_computer_could_be_a_wolf_it_never_holds(computers):
    for roles in ("werewolf werewolf - - - - - -", "werewolf - - - - - - werewolf"):
        game, told = opened(roles, computers)
        assert told == ["too_few_computers", "nightfall"]
        assert len(prey(game)) == 6


@pytest.mark.parametrize(("computers", "rule"), [([], "computer"), ([3, 4, 5], "anyone")])
def test_without_computers_or_the_rule_nothing_is_said(computers, rule):
    game, told = opened("werewolf - - - -", computers, first_victim=rule)
    assert (told, prey(game)) == (["nightfall"], (2, 3, 4, 5))


def test_a_second_bite_spares_people_too_and_needs_a_computer_of_its_own():
    roles = "big_bad_wolf werewolf - - - - - -"
    assert prey(opened(roles, [5, 6, 7, 8])[0], verb="maul") == (5, 6, 7, 8)
    assert "too_few_computers" in opened(roles, [6, 7, 8])[1]


def test_a_pack_with_no_computer_in_reach_is_not_betrayed_by_a_quiet_night():
    assert prey(opened("werewolf - - - - - -", [4, 5], harvest="always")[0]) == (4, 5)
    assert prey(opened("werewolf - - - - - -", [2, 5], harvest="always")[0]) == (2,)
