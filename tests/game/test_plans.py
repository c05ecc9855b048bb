"""Plans, and the windows that a slow game can do without."""

import pytest

from game import snapshot
from game.model.inputs import Plan, Substitute
from game.model.questions import YES
from game.round import plans
from game.rules.rulebook import ROLES
from tests.game.scripted import A, B, C, D, E, F, G, ScriptedGame

SEER = "A=werewolf B=seer C D E F G"


def slow(seats, **set_up):
    return ScriptedGame(seats, pace="day", **set_up)


def plan(table, seat, verb, *picks):
    table.send(Plan(seat, verb, picks))


def verbs(table, seat):
    return [offer.verb for offer in plans.offered(table.game, seat)]


def answer(table, seat, verb):
    question = table.phase.question(seat, verb)
    return question.answer, question.planned


@pytest.mark.parametrize("role", ROLES)
def test_every_role_can_plan_all_that_the_night_asks_it(role):
    table = slow(f"A=werewolf B=werewolf C={role} D E F G", rules="events=off").until("vote")
    before = snapshot.dumps(table.game)
    offers = plans.offered(table.game, C)
    assert snapshot.dumps(table.game) == before
    assert offers[0].ranked
    assert offers[1].verb == "vote"
    for offer in offers:
        plan(table, C, offer.verb, *offer.legal[: offer.most])
    asked = table.until("night").phase.asked_of(C)
    assert asked
    assert all(question.answer is not None and question.planned for question in asked)


def test_a_ranking_outlives_the_verdict_and_loses_a_name_each_night():
    table = slow(SEER).until("vote")
    plan(table, B, "see", C, A, D)
    table.execute(A, C)
    assert answer(table, B, "see") == ((A,), True)
    assert [notice.whom for notice in table.told("plan_answered")] == [(A,)]
    assert answer(table.until("vote").until("night"), B, "see") == ((D,), True)
    assert answer(table.until("vote").until("night"), B, "see") == (None, False)


def test_a_ranking_of_the_dead_stands_in_for_nobody():
    table = slow(SEER).until("vote")
    plan(table, B, "see", C)
    plan(table, D, "suspect", C)
    table.execute(A, C)
    assert answer(table, B, "see") == answer(table, D, "suspect") == (None, False)


def test_a_plan_that_cannot_answer_the_question_leaves_it_open():
    table = slow("A=werewolf B=werewolf C=little_girl D=piper E F G")
    for seat in (A, C, D, E):
        plan(table, seat, verbs(table, seat)[0], B)
    table.until("night")
    assert [q.seat for q in table.phase.questions if q.planned or q.answer] == [E]


@pytest.mark.parametrize("card", ["deadly_touch", "april_fools"])
def test_a_card_that_changes_the_night_voids_every_plan_for_it_and_no_vote(card):
    table = slow("A=werewolf B=werewolf C=seer D E F G H", cards=card).until("small_hours")
    for seat in (A, B, C, D):
        plan(table, seat, verbs(table, seat)[0], F, G)
    plan(table, D, "vote")
    table.until("vote")
    assert answer(table, D, "vote") == ((), True)
    assert sorted(notice.to for notice in table.told("plan_void")) == [(A,), (B,), (C,), (D,)]
    assert not any(question.planned for question in table.until("night").phase.questions)


def test_a_sleeper_whom_the_specter_turns_is_asked_for_the_next_bite():
    table = slow("A=werewolf B=werewolf C D E F G H", cards="specter").until("vote")
    plan(table, C, "suspect", E, F, G)
    table.until("night").bite(A, C)
    table.answer(C, "slay", A)
    table.until("vote")
    assert [notice.to for notice in table.told("plan_void")] == [(C,)]
    assert answer(table.until("night"), C, "bite") == (None, False)


def test_the_witch_is_asked_with_the_night_and_need_not_be_there_in_the_small_hours():
    table = slow("A=werewolf B=witch C D E F G").until("night")
    assert [q.verb for q in table.phase.asked_of(B)] == ["suspect", "cure", "poison"]
    table.answer(B, "cure", B, C)
    table.answer(B, "poison", D)
    table.bite(A, C)
    assert table.until("vote").dead == [D]


def test_a_witch_holds_her_poison_back_for_the_nights_that_she_planned_and_is_then_asked():
    table = slow("A=werewolf B=witch C D E F G")
    plan(table, B, "suspect", C, D)
    plan(table, B, "poison")
    assert table.until("night").until("vote").offers(B)["poison"].answer == ()
    assert answer(table.until("night").until("vote").until("night"), B, "poison") == (None, False)


def test_a_witch_who_is_there_in_the_small_hours_can_change_what_she_said():
    table = slow("A=werewolf B=witch C D E F G").until("night")
    table.answer(B, "cure", C)
    table.bite(A, C)
    table.answer(B, "cure")
    assert table.until("vote").dead == [C]


@pytest.mark.parametrize(("self_cure", "dead"), [("always", []), ("never", [B])])
def test_a_witch_who_planned_only_the_night_cures_herself_where_she_may(self_cure, dead):
    table = slow("A=werewolf B=witch C D E F G", rules=f"self_cure={self_cure}")
    plan(table, B, "suspect", C)
    table.bite(A, B)
    assert table.until("vote").dead == dead


def test_a_plan_made_in_the_night_answers_it_and_leaves_the_rest_for_the_next():
    table = slow(SEER).until("night")
    plan(table, B, "see", C, D)
    assert answer(table, B, "see") == ((C,), True)
    assert answer(table.until("vote").until("night"), B, "see") == ((D,), True)


def test_a_plan_never_replaces_an_answer_given_by_hand_and_can_be_taken_back():
    table = slow(SEER).until("night")
    table.answer(B, "see", A)
    plan(table, B, "see", C)
    plan(table, C, "suspect", D)
    table.send(Plan(C, "suspect", None))
    assert [answer(table, B, "see"), answer(table, C, "suspect")] == [((A,), False), (None, False)]


def test_planned_answers_leave_it_to_the_caller_to_close_the_night():
    table = slow("A=werewolf B C D E")
    for seat in (B, C, D, E):
        plan(table, seat, "suspect", A)
    table.until("night")
    table.answer(A, "bite", B)
    for seat in (B, C, D, E):
        assert table.phase.kind == "night"
        table.answer(seat, "suspect", A)
    assert table.phase.kind == "small_hours"


def test_a_vote_serves_the_next_days_ballots_and_no_later_one():
    table = slow(SEER).until("night")
    plan(table, C, "vote", D, E)
    table.bite(A, D)
    assert answer(table.until("vote"), C, "vote") == ((E,), True)
    table.execute(E, F)
    assert answer(table, C, "runoff") == ((E,), True)
    table.answer(A, "runoff", F)
    table.answer(B, "runoff", F)
    assert answer(table.until("vote"), C, "vote") == (None, False)


def test_the_offers_tell_nothing_that_the_seat_has_not_been_told():
    table = slow("A=werewolf B=werewolf C=seer D E F G", cards="full_moon_rising")
    assert B in plans.offered(table.game, A)[0].legal
    table.until("vote")
    assert (verbs(table, A), verbs(table, C)) == (["bite", "vote"], ["see", "vote"])
    assert table.refusal(Plan(A, "bite", (B,))) == "not_an_option"
    plan(table, C, "see", A)
    assert answer(table.until("night"), C, "bite") == (None, False)
    assert [notice.to for notice in table.told("plan_void")] == [(C,)]


def test_live_games_and_the_dead_have_no_plans():
    assert ScriptedGame(SEER).refusal(Plan(B, "see", (A,))) == "no_such_order"
    table = slow(SEER)
    table.execute(A, B)
    assert verbs(table, B) == []


def test_a_substitute_inherits_no_plan():
    table = slow("A=werewolf B=hunter C D E F").until("night")
    table.plan(B, "shoot", C)
    plan(table, B, "suspect", C, D)
    table.send(Substitute(B))
    assert table.game.seats[B].plan == {}
    assert answer(table, B, "suspect") == (None, False)


def sharing(seats, **set_up):
    return slow(seats, shares_windows=True, **set_up)


def test_dusk_has_a_window_only_if_the_line_up_has_a_choice_to_make_in_it():
    table = sharing("A=werewolf B=werewolf C=seer D E F G")
    assert (table.phase.kind, table.told("pack")[0].to) == ("night", (A, B))
    assert sharing("A=werewolf B=cupid C D E").phase.kind == "dusk"
    assert sharing(SEER, spare="thief villager").phase.kind == "dusk"
    assert sharing(SEER, rules="sheriff=dusk").phase.kind == "dusk"


def test_a_sheriff_elected_in_the_ballots_window_has_his_weight_in_it():
    table = sharing(SEER, rules="sheriff=day1")
    plan(table, G, "elect", C)
    table.time_out()
    table.time_out()
    table.answer(C, "vote", D)
    table.execute(D, E)
    assert (table.game.offices, table.dead) == ({"sheriff": C}, [D])


@pytest.mark.parametrize("card", ["seniors_banquet", "saint_philip", "spiritualism_4", "flood"])
def test_the_election_keeps_its_own_window_before_a_card_that_could_tell(card):
    table = sharing(SEER, rules="sheriff=day1", cards=card)
    table.bite(A, G)
    table.time_out()
    assert (table.phase.kind, table.game.cards) == ("elect_sheriff", {})


def test_a_confession_does_not_lose_the_shared_election():
    table = sharing("A=werewolf B=werewolf C D E F G", rules="sheriff=day1 confess=on")
    table.until("vote").answer(D, "elect", C)
    table.answer(A, "confess", YES)
    assert (table.game.offices, table.phase.kind) == ({"sheriff": C}, "night")
