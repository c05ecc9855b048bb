"""Each refusal names its cause. `ScriptedGame.refusal` also checks that nothing has changed."""

import pytest

from game.model.inputs import Answer, Claim, Idle, Spoke, Timeout
from game.model.questions import YES
from tests.game.scripted import A, B, C, D, E, F, ScriptedGame

SIX = "A=werewolf B=cupid C=defender D=witch E F"


@pytest.mark.parametrize(
    ("seat", "verb", "picks", "reason"),
    [
        (A, "vote", (A,), "self"),
        (A, "vote", (99,), "not_an_option"),
        (A, "vote", (F,), "not_an_option"),
        (A, "vote", (B, C), "wrong_count"),
        (C, "vote", (D,), "lover"),
        (F, "vote", (A,), "dead"),
        (A, "bite", (B,), "not_asked"),
    ],
)
def test_a_bad_vote(seat, verb, picks, reason):
    table = ScriptedGame(SIX)
    table.answer(B, "pair", C, D)
    table.bite(A, F)
    assert table.until("vote").refusal(table.reply(seat, verb, *picks)) == reason


def test_an_answer_or_timeout_for_another_phase_is_stale():
    table = ScriptedGame(SIX)
    old = table.phase.id
    table.time_out()
    assert table.refusal(Answer(old, A, "bite", (B,))) == "stale"
    assert table.refusal(Timeout(old)) == table.refusal(Timeout(old + 2)) == "stale"


def test_cupid_must_choose_two_different_players():
    table = ScriptedGame(SIX)
    assert table.refusal(table.reply(B, "pair")) == "must_choose"
    assert table.refusal(table.reply(B, "pair", C, C)) == "wrong_count"


def test_the_defender_is_told_why_not():
    table = ScriptedGame(SIX).until("night")
    table.answer(C, "guard", E)
    table.until("talk").until("night")
    assert table.refusal(table.reply(C, "guard", E)) == "guarded_last_night"


@pytest.mark.parametrize("potions", ["one_a_night", "by_size"])
def test_one_potion_excludes_the_other_until_it_is_taken_back(potions):
    table = ScriptedGame("A=werewolf B=witch C D E", rules=f"potions={potions}")
    table.bite(A, C)
    table.answer(B, "cure", C)
    assert table.refusal(table.reply(B, "poison", D)) == "excluded"
    table.answer(B, "cure")
    table.answer(B, "poison", D)
    assert table.refusal(table.reply(B, "cure", C)) == "excluded"
    table.answer(B, "cure")
    assert table.until("talk").dead == [C, D]


def test_the_away_neither_vote_nor_speak():
    table = ScriptedGame(SIX, cards="seniors_banquet").until("vote")
    assert table.refusal(table.reply(F, "vote", A)) == table.refusal(Spoke(F)) == "away"


def test_a_fooled_lover_cannot_change_the_vote():
    table = ScriptedGame(SIX, cards="april_fools")
    table.answer(B, "pair", C, D)
    assert table.until("vote").refusal(table.reply(C, "vote", A)) == "fooled"


def test_the_voteless_are_told_why():
    table = ScriptedGame("A=werewolf B=idiot C=scapegoat D E F")
    table.execute(A, B)
    table.until("vote").answer(D, "vote", E)
    table.execute(E, D)
    table.answer(C, "allow", B, D)
    table.until("vote")
    assert table.refusal(table.reply(B, "vote", A)) == "idiot"
    assert table.refusal(table.reply(E, "vote", A)) == "scapegoat"


def test_the_tied_and_the_candidates_are_told_why():
    table = ScriptedGame("A=werewolf B C D E", rules="tie=pk sheriff=campaign").until("nominations")
    table.answer(A, "stand", YES)
    table.answer(B, "stand", YES)
    assert table.until("campaign_vote").refusal(table.reply(A, "elect", B)) == "stood"
    table.until("vote").answer(D, "vote", E)
    table.execute(E, D)
    assert table.until("runoff").refusal(table.reply(D, "runoff", E)) == "tied"


def test_a_vote_in_turn_cannot_be_cast_early():
    table = ScriptedGame("A=werewolf B C D E", rules="vouching=always").until("clear_turn")
    assert table.refusal(table.reply(B, "clear", C)) == "not_your_turn"


def test_a_finished_game_takes_nothing():
    table = ScriptedGame("A=werewolf B C D E")
    table.execute(B, A)
    assert table.refusal(Idle(B, True)) == table.refusal(Timeout(1)) == "game_over"


def test_a_claim_is_public_and_only_for_those_who_have_the_word():
    table = ScriptedGame("A=werewolf B C D E", rules="speech=turns")
    table.send(Claim(B, "suspect", A))
    table.bite(A, E)
    table.until("speech")
    assert table.refusal(Claim(B, "suspect", A)) == "not_now"
    assert table.refusal(Claim(E, "suspect", A)) == "dead"
    assert table.refusal(Claim(A, "suspect", A)) == "not_an_option"
    assert table.refusal(Claim(A, "suspect", 99)) == "not_an_option"
    assert table.refusal(Claim(A, "am", 0, "role.seer", "reason.silent")) == "not_an_option"
    table.send(Claim(A, "seen_wolf", B))
    assert [(n.public, n.who, n.whom) for n in table.told("claim.seen_wolf")] == [
        (True, (A,), (B,))
    ]


def test_the_dead_may_make_a_claim_with_their_last_words():
    table = ScriptedGame("A=werewolf B C D E=seer", rules="last_words=first")
    table.bite(A, E)
    table.until("last_words").send(Claim(E, "seen_wolf", A))
    assert table.told("claim.seen_wolf")
    assert table.refusal(Claim(B, "suspect", A)) == "not_now"
