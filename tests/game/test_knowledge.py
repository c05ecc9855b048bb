"""Chats, holdings, and what the table sees of a ballot."""

import pytest

from game.model.notices import CHRONICLE, Vote
from game.views.knowledge import (
    chats,
    face_up_cards,
    holdings,
    must_keep_quiet,
    open_votes,
    team_answers,
)
from tests.game.scripted import A, B, C, D, E, F, G, ScriptedGame

PACK = "A=werewolf B=werewolf C=witch D=seer E F G"


@pytest.mark.parametrize(
    ("harvest", "results"),
    [("off", {"saw", "glimpse"}), ("always", {"saw_three", "witch_glimpse"})],
)
def test_results_wait_for_dawn_so_that_nobody_can_pass_them_on(harvest, results):
    seats = "A=werewolf B=seer C=little_girl D=piper E=witch F G"
    table = ScriptedGame(seats, rules=f"harvest={harvest}", luck="peek=unseen").until("night")
    for question in table.phase.questions:
        if question.seat in (B, C, D):
            table.answer(question.seat, question.verb, *question.options[: question.least])
    results = results | {"piped", "charmed"}
    assert results.isdisjoint(notice.kind for notice in table.until("small_hours").notices)
    assert results <= {notice.kind for notice in table.until("talk").notices}


def test_a_suspicion_goes_only_into_the_story():
    table = ScriptedGame(PACK).until("night")
    table.answer(E, "suspect", A)
    (kept,) = table.until("talk").told("suspected")
    assert (kept.to, kept.who, kept.whom) == (CHRONICLE, (E,), (A,))


def test_wolves_who_are_away_do_not_confer():
    table = ScriptedGame("A=werewolf B C=werewolf D E F", cards="gone_hunting")
    assert chats(table.until("talk").until("night").game, A) == []


def test_the_pack_confers_only_at_night():
    table = ScriptedGame(PACK)
    assert chats(table.game, A) == []
    for kind in ("night", "small_hours"):
        assert chats(table.until(kind).game, A) == [("pack", (B,))]
        assert chats(table.game, C) == []
    assert chats(table.until("talk").game, A) == []


def test_only_wolves_see_the_packs_picks():
    table = ScriptedGame(PACK).until("night")
    table.answer(A, "bite", E)
    assert [(q.seat, q.answer) for q in team_answers(table.game, B)] == [(A, (E,))]
    assert team_answers(table.game, C) == []


def test_the_flood_splits_the_packs_chat():
    table = ScriptedGame("A=werewolf B=werewolf C=werewolf D E F G H", cards="flood")
    game = table.until("talk").until("night").game
    assert (chats(game, A), chats(game, B)) == ([("pack", (C,))], [])


def test_under_full_moon_rising_each_pack_has_its_own_chat():
    game = ScriptedGame(PACK, cards="full_moon_rising").until("talk").until("night").game
    assert (chats(game, A), chats(game, C)) == ([("pack", (B,))], [("pack", (D,))])


def test_the_specters_victim_cannot_write_to_the_pack_before_dawn():
    table = ScriptedGame(PACK, cards="specter").until("talk")
    table.bite(A, E)
    assert (chats(table.game, E), chats(table.game, A)) == ([], [("pack", (B,))])


def test_lovers_have_a_chat_and_the_faithless_has_two():
    table = ScriptedGame("A=werewolf B=cupid C D E", rules="harvest=always")
    for verb, picks in {"pair": (C, D), "tempt": (D,), "secret": (E,)}.items():
        table.answer(B, verb, *picks)
    game = table.until("talk").game
    assert chats(game, C) == chats(game, E) == [("lovers", (D,))]
    assert chats(game, D) == [("lovers", (C,)), ("lovers", (E,))]
    assert chats(game, B) == []


def test_the_dead_have_the_graveyard_until_the_game_ends():
    table = ScriptedGame(PACK)
    table.bite(A, E)
    table.execute(C, B)
    assert (chats(table.game, B), chats(table.game, A)) == ([("graveyard", (E,))], [])
    table.execute(C, A)
    assert (chats(table.game, B), must_keep_quiet(table.game, B)) == ([], None)


def test_the_dead_and_the_away_keep_quiet_but_for_last_words():
    table = ScriptedGame(PACK, rules="last_words=first", cards="seniors_banquet")
    table.bite(A, D)
    assert must_keep_quiet(table.until("last_words").game, D) is None
    game = table.until("talk").game
    assert [must_keep_quiet(game, seat) for seat in (A, D, G)] == [None, "dead", "away"]


def test_the_witch_alone_can_look_at_her_shelf():
    table = ScriptedGame(PACK, cards="woodland_gathering").until("talk").until("night")
    assert holdings(table.game, C)[0].terms == ("potion.cure", "potion.cure", "potion.poison")
    assert holdings(table.game, D) == []


def test_a_shelf_that_she_may_not_use_is_empty():
    table = ScriptedGame(PACK, rules="potions=by_size").until("small_hours")
    table.answer(C, "poison", F)
    assert [notice.kind for notice in holdings(table.until("talk").game, C)] == ["no_potions"]


def test_a_new_moon_is_face_up_only_once_it_strikes():
    table = ScriptedGame(PACK, cards="full_moon_rising").until("talk")
    assert face_up_cards(table.game) == []
    assert face_up_cards(table.until("night").game) == ["full_moon_rising"]


@pytest.mark.parametrize(
    ("ballot", "while_open", "at_the_close"),
    [("open", True, True), ("sealed", False, True), ("secret", False, False)],
)
def test_when_the_table_sees_who_voted_for_whom(ballot, while_open, at_the_close):
    table = ScriptedGame(PACK, rules=f"ballot={ballot}").until("vote")
    table.answer(A, "vote", E)
    assert open_votes(table.game) == ([Vote(A, E)] if while_open else [])
    table.time_out()
    public, *kept = table.told("tally")
    assert (public.public, public.totals) == (True, ((E, 1),))
    assert public.votes == ((Vote(A, E),) if at_the_close else ())
    assert [notice.to for notice in kept] == ([] if at_the_close else [CHRONICLE])


@pytest.mark.parametrize(("card", "verb"), [("nightmare", "accuse"), ("influences", "vote")])
def test_votes_cast_in_turn_are_named_even_under_a_secret_ballot(card, verb):
    table = ScriptedGame(PACK, rules="ballot=secret", cards=card, luck="first=first")
    table.bite(A, G)
    table.until(f"{verb}_turn").answer(A, verb, E)
    assert table.until("night").told("tally")[0].votes == (Vote(A, E),)


def test_an_open_ballot_does_not_show_the_fooled_lovers_before_the_close():
    table = ScriptedGame("A=werewolf B=cupid C D E", rules="ballot=open", cards="april_fools")
    assert open_votes(table.until("vote").game) == []
