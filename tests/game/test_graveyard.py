from game.rules.customs.graveyard import still_in_play
from game.views.vote_history import vote_history
from tests.game.scripted import A, B, C, D, E, ScriptedGame

SEATS = "A=werewolf B=seer C=hunter D E=witch F G H"


def game_with(*deck, rules="sheriff=off"):
    table = ScriptedGame(SEATS, rules=rules)
    table.game.deck = list(deck)
    return table


def test_a_hunter_hears_nothing_until_he_has_fired():
    table = game_with()
    table.bite(A, B)
    table.execute(A, C)
    assert (table.phase.kind, still_in_play(table.game)) == ("shot", {C})
    table.answer(C, "shoot", D)
    assert still_in_play(table.game) == set()


def test_last_words_are_spoken_unprompted():
    table = game_with(rules="sheriff=off last_words=daytime")
    table.bite(A, B)
    assert still_in_play(table.until("last_words").game) == {B}
    assert still_in_play(table.until("talk").game) == set()


def test_a_miracle_holds_the_whole_latest_night_whatever_the_cause():
    table = game_with("gloomy_monday", "sunny_sunday", "miracle")
    table.bite(A, B)
    table.answer(E, "poison", D)
    table.execute(A, 6)
    assert still_in_play(table.game) == {B, D}
    table.bite(A, 7)
    assert still_in_play(table.until("talk").game) == {7}
    table.until("night").until("talk")
    assert (7 in table.game.living, still_in_play(table.game)) == (True, set())
    history = vote_history(table.notices)
    assert history.deaths == {B: (1, True), D: (1, True), 6: (1, False)}
    assert [(count.round, count.totals) for count in history.counts] == [(1, ((6, 1),)), (2, ())]


def test_the_last_dead_is_held_while_a_card_may_call_on_them():
    for card in ("punishment", "influences"):
        table = game_with("gloomy_monday", card)
        table.bite(A, B)
        table.execute(A, D)
        assert still_in_play(table.game) == {D}
        assert still_in_play(table.until("punish" if card == "punishment" else "talk").game) == {D}
        assert still_in_play(table.until("night").until("talk").game) == set()


def test_whom_a_miracle_would_make_the_last_dead_again_is_held_too():
    table = game_with("gloomy_monday", "sunny_sunday", "miracle", "punishment")
    table.bite(A, B)
    table.execute(A, D)
    table.bite(A, 6)
    assert still_in_play(table.until("talk").game) == {D, 6}


def test_the_record_of_a_secret_ballot_names_no_voter():
    table = game_with(rules="sheriff=off ballot=secret")
    table.execute(A, D)
    (count,) = vote_history(table.notices).counts
    assert (count.totals, count.votes) == (((D, 1),), ())
