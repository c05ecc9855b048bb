import pytest

from game.model.inputs import Plan
from game.model.questions import ANYONE, YES
from tests.game.scripted import A, B, C, D, E, F, ScriptedGame

WITCH = "A=werewolf B=witch C D E F G"
HUNTER = "A=werewolf B=hunter C=witch D E F G"


def test_a_witch_who_cures_anyone_need_not_wake():
    table = ScriptedGame(WITCH)
    table.plan(B, "cure", ANYONE)
    table.bite(A, C)
    assert table.phase.kind == "small_hours"
    assert [(n.to, n.terms) for n in table.told("plan_answered")] == [((B,), ("ask.cure",))]
    assert table.until("talk").dead == []
    assert list(table.offers(B)) == ["poison"]


def test_a_plan_to_cure_only_some_waits_for_one_of_them():
    table = ScriptedGame(WITCH)
    table.plan(B, "cure", D, E)
    table.bite(A, C)
    table.bite(A, E)
    assert table.until("talk").dead == [C]


def test_of_two_victims_the_first_in_the_plan_is_cured():
    table = ScriptedGame("A=werewolf B=werewolf C D E=witch F G", cards="flood").until("talk")
    table.plan(E, "cure", ANYONE, D, C)
    table.until("night").answer(B, "bite", D)
    table.bite(A, C)
    assert table.until("talk").dead == [C]


def test_in_the_small_hours_the_witch_changes_the_answer_itself():
    table = ScriptedGame(WITCH)
    table.plan(B, "poison", C)
    table.until("small_hours")
    table.answer(B, "poison", D)
    assert table.until("talk").dead == [D]


def test_a_plan_that_she_overrules_does_not_come_back():
    table = ScriptedGame(WITCH)
    table.plan(B, "poison", C)
    table.until("small_hours").answer(B, "poison")
    table.until("night")
    assert table.until("talk").dead == []


@pytest.mark.parametrize(("victim", "dead"), [(C, []), (E, [D, E])])
def test_with_one_potion_a_night_the_cure_comes_before_the_poison(victim, dead):
    table = ScriptedGame(WITCH, rules="potions=one_a_night")
    table.plan(B, "poison", D)
    table.plan(B, "cure", C)
    table.bite(A, victim)
    assert table.until("talk").dead == dead


def test_poison_that_could_not_be_given_tonight_is_not_given_a_night_late():
    table = ScriptedGame(WITCH, cards="full_moon_rising").until("talk")
    table.plan(B, "poison", D)
    assert table.until("night").until("talk").until("night").until("talk").dead == []
    assert [notice.to for notice in table.told("order_lapsed")] == [(B,)]


def test_a_plan_cannot_cure_the_witch_where_the_house_forbids_it():
    table = ScriptedGame(WITCH, rules="self_cure=never")
    table.plan(B, "cure", ANYONE)
    table.bite(A, B)
    assert table.until("talk").dead == [B]


def test_a_plan_can_be_read_back_and_withdrawn():
    table = ScriptedGame(WITCH)
    table.plan(B, "poison", C)
    assert table.offers(B)["poison"].answer == (C,)
    table.send(Plan(B, "poison", None))
    assert table.offers(B)["poison"].answer is None
    assert table.until("talk").dead == []


def test_plans_are_checked_like_answers():
    table = ScriptedGame(HUNTER)
    assert table.refusal(Plan(D, "shoot", (A,))) == "no_such_order"
    assert table.refusal(Plan(B, "shoot", (B,))) == "self"
    assert table.refusal(Plan(C, "shoot", (A,))) == "no_such_order"


def test_the_dead_leave_no_plans():
    table = ScriptedGame(WITCH)
    table.execute(A, B)
    assert table.offers(B) == {}


def test_the_hunters_plan_fires_without_a_wait():
    table = ScriptedGame(HUNTER)
    table.plan(B, "shoot", D)
    table.execute(A, B)
    assert (table.dead, table.phase.kind) == ([B, D], "night")


def test_a_plan_goes_on_to_its_next_name_when_one_dies():
    table = ScriptedGame(HUNTER)
    table.plan(B, "shoot", D, F)
    table.plan(C, "cure", D, E)
    table.execute(A, D)
    assert (table.offers(B)["shoot"].answer, table.offers(C)["cure"].answer) == ((F,), (E,))
    table.bite(A, B)
    assert table.until("talk").dead == [D, B, F]


def test_a_hunter_whose_target_dies_with_him_is_asked_again():
    table = ScriptedGame(HUNTER)
    table.plan(B, "shoot", D)
    table.plan(C, "poison", D)
    table.bite(A, B)
    table.time_out()
    assert (table.phase.kind, table.phase.question(B, "shoot").answer) == ("shot", None)


def test_the_sheriff_names_an_heir_ahead_or_has_the_badge_torn():
    for picks, offices in [((D,), {"sheriff": D}), ((), {})]:
        table = ScriptedGame(WITCH, rules="sheriff=dusk badge=may_tear")
        table.answer(A, "elect", C)
        table.until("night").plan(C, "heir_sheriff", *picks)
        assert "heir_sheriff" not in table.offers(D)
        table.execute(A, C)
        assert (table.game.offices, table.phase.kind) == (offices, "night")


def test_the_scapegoat_chooses_his_voters_ahead():
    table = ScriptedGame("A=werewolf B=scapegoat C D E F")
    table.plan(B, "allow", C, E)
    assert table.offers(C) == {}
    table.until("vote").answer(C, "vote", D)
    table.execute(D, C)
    assert [question.seat for question in table.until("vote").phase.questions] == [C, E]


def test_the_pact_can_be_signed_or_declined_ahead_on_its_day():
    for picks, dead in [((YES,), []), ((), [C])]:
        table = ScriptedGame(WITCH, cards="devils_pact")
        assert table.offers(C) == {}
        table.until("talk").plan(C, "pact", *picks)
        table.execute(A, C)
        assert (table.dead, table.phase.kind, table.offers(D)) == (dead, "night", {})


def test_harvest_offers_the_brew_in_place_of_the_potions_and_a_short_gun():
    table = ScriptedGame(HUNTER, rules="harvest=always", luck="brew=poison")
    assert table.offers(B)["shoot"].options == (A, C)
    assert list(table.offers(C)) == ["brew"]
    table.plan(C, "brew", F)
    assert table.until("talk").dead == [F]
    assert table.offers(C) == {}


def test_plans_follow_the_power_under_april_fools():
    table = ScriptedGame("A=werewolf B=witch C=seer D E", cards="april_fools").until("talk")
    assert (list(table.offers(B)), list(table.offers(C))) == ([], ["cure", "poison"])


def test_a_later_voter_may_leave_a_plan_while_the_vote_goes_round():
    table = ScriptedGame("A=werewolf B C D E F", cards="nightmare")
    table.bite(A, B)
    table.until("accuse_turn").plan(E, "accuse", F)
    table.answer(C, "accuse", A)
    assert table.offers(C) == table.offers(D) == {}
    table.answer(D, "accuse", F)
    assert table.phase.who == (F,)
    assert table.until("night").dead == [B, F]


def test_a_vouching_plan_takes_the_first_choice_who_still_stands():
    table = ScriptedGame("A B=werewolf C D E F", rules="vouching=always").until("clear_turn")
    table.plan(C, "clear", B, E, D)
    table.answer(A, "clear", B)
    table.answer(B, "clear", C)
    assert (table.phase.who, table.phase.whom) == ((E,), (A, D, F))
    assert table.offers(B) == {}
    assert table.until("night").game.seats[C].plan == {}
