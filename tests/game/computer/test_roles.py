"""Each story shows a role used with sense, or its public effect read by the rest of the table."""

import pytest

from game.computer.mind import Mind
from game.computer.view import Recollection, view_of
from game.model.inputs import Claim, Timeout
from game.model.questions import YES
from tests.game.computer.test_players import VILLAGE, Table

LUCK = 0


def table_with(roles, **rules):
    """Wolves in seats 1 and 2, the Seer in 3, and these roles from seat 10."""
    return Table(LUCK, f"{VILLAGE} {roles}", **rules)


def chances(table, seat=6):
    recollection = Recollection(table.game)
    recollection.hear(table.history)
    return Mind(view_of(table.game, seat, recollection)).beliefs.wolf


def offers_taken(table, seat):
    return {m.verb: m.picks for m in table.moves(seat) if getattr(m, "verb", "ready") != "ready"}


def test_a_growl_points_at_the_neighbours_of_whoever_owns_to_the_bear():
    table = table_with("bear_tamer").wait_for("talk")
    before = chances(table)
    table.give(Claim(10, "am", term="role.bear_tamer"))
    after = chances(table)
    assert after[1] > 2 * before[1]
    assert after[9] == pytest.approx(after[1])


def test_a_silent_bear_clears_his_neighbours_in_his_own_eyes():
    table = table_with("bear_tamer villager").wait_for("talk")
    wolf = chances(table, 10)
    assert (wolf[9], wolf[11]) == (0, 0)


def test_a_fox_who_loses_the_scent_tells_whom_he_cleared():
    table = table_with("fox").wait_for("night")
    table.answer(10, "sniff", 5)
    first, *cleared = table.wait_for("talk").claims(10)
    assert first == Claim(10, "am", term="role.fox")
    assert cleared
    assert all(claim.about in (4, 5, 6) and claim.term == "seen.not_wolf" for claim in cleared)


def test_the_villager_villager_is_beyond_doubt_and_shows_up_a_false_seer():
    table = table_with("true_villager").wait_for("talk")
    table.give(Claim(1, "seen_wolf", 10))
    assert chances(table)[10] < 0.01
    assert table.wait_for("vote").picks(6, "vote") == (1,)


def test_the_knight_duels_a_named_wolf_and_nobody_on_a_guess():
    table = table_with("knight").wait_for("talk")
    assert offers_taken(table, 10) == {}
    table.give(Claim(3, "seen_wolf", 2))
    assert offers_taken(table, 10) == {"duel": (2,)}


def test_a_lost_duel_clears_the_foe_and_exposes_his_accuser():
    table = table_with("knight", reveal="off").wait_for("talk")
    table.give(Claim(1, "seen_wolf", 4))
    table.answer(10, "duel", 4)
    assert chances(table)[4] < 0.01 < 0.7 < chances(table)[1]


def test_a_confession_discredits_the_seer_who_cleared_that_wolf():
    table = table_with("", reveal="off", confess="on").wait_for("talk")
    table.give(Claim(1, "seen_good", 2), Claim(3, "seen_good", 4))
    table.answer(2, "confess", YES)
    assert chances(table)[3] < 0.1 < 0.8 < chances(table)[1]


def test_the_gravekeeper_settles_which_seer_was_true():
    table = table_with("gravekeeper", reveal="off").wait_for("talk")
    table.give(Claim(1, "seen_good", 5), Claim(3, "seen_good", 4))
    table.wait_for("vote").answer(1, "vote", 3)
    table.wait_for("talk").give(*table.claims(10))
    assert table.wait_for("vote").picks(6, "vote") == (1,)


def test_a_cornered_white_wolf_king_takes_the_seer_along():
    table = table_with("white_wolf_king").wait_for("talk")
    assert offers_taken(table, 10) == {}
    table.give(Claim(3, "seen_wolf", 10))
    assert offers_taken(table, 10) == {"drag": (3,)}


@pytest.mark.parametrize(("role", "verb"), [("big_bad_wolf", "maul"), ("wolf_beauty", "seduce")])
def test_a_second_victim_is_not_the_packs(role, verb):
    table = table_with(role).wait_for("talk")
    table.give(Claim(3, "seen_good", 4))
    table.wait_for("night")
    assert table.picks(10, "bite") == (3,)
    assert table.picks(10, verb)[0] in range(4, 10)


def test_the_dreamer_keeps_a_named_wolf_asleep_and_never_a_friend():
    def second_dream(*claims):
        table = table_with("dreamer").wait_for("night")
        table.answer(10, "dream", 2)
        table.wait_for("talk").give(*claims)
        return table.wait_for("night").picks(10, "dream")

    assert second_dream(Claim(3, "seen_wolf", 2)) == (2,)
    assert second_dream(Claim(3, "seen_good", 4)) == (3,)


def test_the_magician_and_the_raven_wait_for_something_to_go_on():
    table = table_with("magician raven").wait_for("night")
    assert table.picks(10, "switch") == table.picks(11, "mark") == ()
    table.wait_for("talk").give(Claim(3, "seen_wolf", 2))
    assert 3 in table.wait_for("night").picks(10, "switch")
    assert table.picks(11, "mark") == (2,)


def test_rust_names_a_wolf_and_clears_those_before_him():
    table = table_with("rusty_knight villager", reveal="off").wait_for("talk")
    table.give(Claim(10, "am", term="role.rusty_knight"))
    table.wait_for("night").answer(1, "bite", 10)
    wolf = chances(table.wait_for("night"))
    assert wolf[11] < 0.01 < 0.99 < wolf[1]


def test_a_half_blood_whose_model_is_named_a_wolf_sides_with_him():
    table = table_with("half_blood")
    table.answer(10, "model", 2)
    table.wait_for("talk").give(Claim(3, "seen_wolf", 2))
    assert table.wait_for("vote").picks(10, "vote") != (2,)


def test_a_turned_seat_plays_for_the_pack():
    table = table_with("wolf_hound")
    table.answer(10, "side", YES + 1)
    assert table.wait_for("vote").picks(10, "vote") == table.picks(1, "vote")


def test_a_seer_killed_with_the_badge_tells_her_last_look_by_her_heir():
    table = table_with("", reveal="off", sheriff="campaign").wait_for("night")
    table.answer(3, "see", 4)
    table.wait_for("nominations").answer(3, "stand", YES)
    table.wait_for("talk").give(Claim(3, "seen_good", 4), Claim(3, "suspect", 2))
    table.wait_for("night").give(*table.moves(3))
    table.answer(1, "bite", 3)
    table.wait_for("heir_sheriff").give(*table.moves(3))
    while table.game.phase.kind != "vote":
        table.give(Timeout(table.game.phase.id))
    assert table.picks(6, "vote") == (2,)
