"""What the scenario format cannot say of the roles: timing, waits, chats and the deal."""

import json

import pytest

from game import snapshot
from game.kernel.rule import Rule, rules
from game.lineups import filled
from game.model.house_rules import HouseRules
from game.model.inputs import Plan
from game.model.questions import FIRST_WORD, YES
from game.setup import new_game
from game.views import knowledge, owed, public_view, seat_view
from tests.game.scripted import A, B, C, D, E, F, ScriptedGame


def offers(table):
    return {(question.seat, question.verb) for question in table.phase.questions if question.offer}


def test_each_offer_is_open_only_when_its_rule_says():
    seats = "A=werewolf B=knight C=judge D=servant E=actor F G H"
    table = ScriptedGame(seats, rules="confess=on tie=pk last_words=daytime")
    wishes = {(C, "appeal"), (D, "serve")}
    assert offers(table.until("talk")) == {(A, "confess"), (B, "duel"), (E, "act"), *wishes}
    assert offers(table.until("vote")) == wishes
    table.answer(A, "vote", F)
    table.answer(F, "vote", E)
    assert offers(table.until("speech")) == {(A, "confess"), *wishes}
    table.until("runoff").answer(A, "runoff", F)
    assert offers(table) == wishes
    assert offers(table.until("last_words")) == set()


def test_a_wolf_can_confess_while_the_tied_speak():
    table = ScriptedGame("A=werewolf B=werewolf C D E F G", rules="confess=on tie=pk").until("vote")
    table.answer(C, "vote", D)
    table.answer(D, "vote", C)
    table.until("speech").answer(A, "confess", YES)
    assert (table.dead, table.phase.kind) == ([A], "night")


@pytest.mark.parametrize("pace", ["live", "day"])
def test_no_phase_waits_for_an_offer_and_nobody_owes_one(pace):
    table = ScriptedGame("A=white_wolf_king B=knight C=judge D=servant E=actor F", pace=pace)
    phase = table.until("talk" if pace == "live" else "vote").phase
    assert not any(question.offer for question in owed(phase, phase.questions))
    for seat in table.game.seats:
        table.answer(seat, "ready", YES)
    assert table.phase is not phase


def test_the_table_knows_of_offers_from_the_line_up_alone():
    table = ScriptedGame("A=werewolf B=knight C D E F", rules="reveal=off")
    table.bite(A, B)
    assert offers(table.until("talk")) == set()
    assert public_view(table.game).has_offers
    assert not public_view(ScriptedGame("A=werewolf B C D E").until("talk").game).has_offers


def test_a_wish_stands_through_the_day_until_it_is_taken_back():
    table = ScriptedGame("A=werewolf B=judge C D E F").until("talk")
    table.answer(B, "appeal", YES)
    assert table.until("vote").phase.question(B, "appeal").answer == (YES,)
    table.answer(B, "appeal")
    table.time_out()
    assert table.phase.kind == "night"


def test_the_judge_and_the_servant_can_decide_during_the_ballot():
    table = ScriptedGame("A=werewolf B=judge C=servant D=seer E F G").until("vote")
    table.answer(B, "appeal", YES)
    table.answer(C, "serve", YES)
    table.execute(A, D)
    assert (table.phase.kind, table.game.role(C)) == ("second", "seer")


def test_votes_outlast_a_lost_duel_unless_they_were_for_the_knight():
    table = ScriptedGame("A=werewolf B=knight C D E F", pace="day").until("vote")
    for voter, target in ((A, B), (B, A), (C, D)):
        table.answer(voter, "vote", target)
    table.answer(C, "ready", YES)
    table.answer(B, "duel", E)
    answers = {(q.seat, q.verb): q.answer for q in table.phase.questions if q.answer}
    assert (table.phase.kind, answers) == ("vote", {(C, "vote"): (D,)})


def test_a_withdrawal_is_announced_while_another_candidate_speaks():
    table = ScriptedGame("A=werewolf B C D E F", rules="sheriff=campaign", luck="speaker=first")
    for seat in (A, B, C):
        table.until("nominations").answer(seat, "stand", YES)
    phase = table.until("hustings").phase
    table.answer(C, "withdraw", YES)
    assert table.phase is phase
    assert [notice.who for notice in table.until("campaign_vote").told("withdrew")] == [(C,)]
    assert table.notices.index(table.told("withdrew")[0]) == len(table.notices) - 1


def test_those_with_last_words_to_come_are_not_silenced_but_have_no_floor_yet():
    table = ScriptedGame("A=big_bad_wolf B C D E F G", rules="last_words=daytime").until("night")
    table.answer(A, "maul", C)
    table.bite(A, B)
    assert table.until("last_words").phase.floor == (B,)
    assert knowledge.must_keep_quiet(table.game, C) is None
    assert not knowledge.has_the_word(table.game, C)
    assert knowledge.must_keep_quiet(table.until("talk").game, C) == "dead"


def test_who_has_a_private_chat():
    table = ScriptedGame("A=werewolf B=white_werewolf C=hidden_wolf D=sister E=sister F G H")
    chats = {seat: knowledge.chats(table.until("night").game, seat) for seat in (A, C, D, F)}
    assert chats == {A: [("pack", (B,))], C: [], D: [("siblings", (E,))], F: []}


def test_nobody_learns_before_dawn_that_the_victim_has_turned():
    def small_hours(*turn):
        table = ScriptedGame("A=wolf_father B C=witch D E F").until("night")
        table.answer(A, "turn", *turn)
        table.bite(A, B)
        return [seat_view(table.until("small_hours").game, seat) for seat in (A, B)]

    assert small_hours(YES) == small_hours()


def test_the_wolf_king_and_an_actor_who_plays_the_hunter_can_plan_the_shot():
    table = ScriptedGame("A=werewolf B=wolf_king C=actor D E F G H", props="hunter fox seer")
    table.answer(C, "act", FIRST_WORD)
    table.until("night").plan(B, "shoot", C)
    table.plan(C, "shoot", D)
    table.execute(D, B)
    assert table.dead == [B, C, D]


def test_the_actor_can_plan_the_night_of_the_card_that_he_has_just_taken():
    table = ScriptedGame("A=werewolf B=actor C D E F", props="seer fox hunter", pace="day").until(
        "vote"
    )
    table.answer(B, "act", FIRST_WORD)
    table.send(Plan(B, "see", (A,)))
    assert table.until("night").phase.question(B, "see").answer == (A,)


def test_every_deal_has_a_pack_and_whole_families():
    cards = filled({"werewolf": 1, "gargoyle": 1, "thief": 1, "sister": 2, "brother": 3}, 8)
    spares = {role for seed in range(60) for role in new_game(cards, HouseRules(), seed).spare}
    assert spares == {"gargoyle", "thief", "villager"}


def test_no_hook_of_a_role_outside_the_line_up_is_called():
    game = ScriptedGame("A=werewolf B=fox C D E").game
    called = {
        rule.id for hook in (Rule.ask, Rule.react, Rule.resolve) for rule in rules(game, hook)
    }
    assert "fox" in called
    assert not called & {"raven", "judge", "actor", "cupid"}


def as_dealt_by_the_first_release(table):
    saved = json.loads(snapshot.dumps(table.game)) | {"version": 1}
    for name in ("edition", "props"):
        del saved["game"][name]
    return saved


def test_a_game_of_the_first_release_keeps_its_rulings():
    table = ScriptedGame("A=werewolf B C D E F", rules="sheriff=dusk badge=may_tear")
    table.answer(B, "elect", B)
    table.game = snapshot.loads(json.dumps(as_dealt_by_the_first_release(table)))
    table.bite(A, B)
    assert "sheriff" in table.until("talk").game.offices


def test_what_the_first_release_counted_for_the_game_goes_to_the_seat():
    table = ScriptedGame("A=werewolf B=witch C=elder D=seer E F")
    saved = as_dealt_by_the_first_release(table)
    saved["game"]["memory"] = {"counts": {"cure_spent": 1, "elder_bitten": 1}}
    table.game = snapshot.loads(json.dumps(saved))
    table.bite(A, C)
    assert [question.verb for question in table.phase.questions] == ["poison"]
    assert table.until("talk").dead == [C]

    saved["game"]["memory"] = {"counts": {"cursed": 1}}
    table.game = snapshot.loads(json.dumps(saved))
    assert [question.verb for question in table.until("night").phase.asked_of(D)] == ["suspect"]
