"""When phases end: at the live pace, at the slow paces, and with idle seats."""

from game.model.inputs import Hearing, Idle, Spoke
from game.model.notices import Vote
from game.model.questions import YES, Window
from game.views.knowledge import open_votes
from tests.game.scripted import A, B, C, D, E, F, ScriptedGame

FIVE = "A=werewolf B C D E"
SIX = "A=werewolf B C D E F"


def ready(table, *seats):
    for seat in seats:
        table.answer(seat, "ready", YES)


def test_a_quiet_round_has_these_phases_and_windows():
    table, seen = ScriptedGame(FIVE, rules="sheriff=day1"), []
    for _ in range(7):
        seen.append((table.phase.kind, table.phase.window))
        table.time_out()
    assert seen == [
        ("dusk", Window.DUSK),
        ("night", Window.NIGHT),
        ("small_hours", Window.SMALL_HOURS),
        ("elect_sheriff", Window.TABLE),
        ("talk", Window.TALK),
        ("vote", Window.BALLOT),
        ("night", Window.NIGHT),
    ]


def test_the_night_waits_for_everyone_and_the_small_hours_for_the_clock():
    table = ScriptedGame("A=werewolf B=witch C=little_girl D").until("night")
    table.answer(A, "bite", D)
    table.answer(B, "suspect", A)
    table.answer(C, "peek")
    assert table.phase.kind == "night"
    table.answer(D, "suspect")
    table.answer(B, "cure", D)
    table.answer(B, "poison")
    assert table.phase.kind == "small_hours"


def test_an_election_at_dusk_does_not_stand_in_for_confirming_the_role():
    table = ScriptedGame(FIVE, rules="sheriff=dusk")
    assert [question.verb for question in table.phase.asked_of(B)] == ["confirm", "elect"]


def test_an_answer_can_be_changed_until_the_phase_ends():
    table = ScriptedGame(FIVE).until("vote")
    table.answer(A, "vote", B)
    table.execute(A, C)
    assert table.dead == [C]


def test_a_thief_who_changes_his_mind_takes_back_cupids_arrows():
    table = ScriptedGame("A=werewolf B=thief C D E", spare="cupid seer")
    cupid, seer = table.phase.question(B, "take").options
    table.answer(B, "take", cupid)
    table.answer(B, "pair", C, D)
    table.answer(B, "take", seer)
    table.time_out()
    assert (table.game.role(B), table.told("in_love")) == ("seer", [])


def test_cupid_is_asked_again_whom_to_tempt_if_he_changes_the_pair():
    table = ScriptedGame("A=werewolf B=cupid C D E", rules="harvest=always")
    table.answer(B, "pair", C, D)
    table.answer(B, "tempt", C)
    table.answer(B, "secret", A)
    table.answer(B, "pair", D, E)
    assert [question.answer for question in table.phase.asked_of(B)] == [(D, E), None, (A,)]


def test_talk_ends_early_only_when_every_voter_is_ready():
    table = ScriptedGame("A=werewolf B=idiot C D E", rules="confess=on")
    table.execute(A, B)
    ready(table.until("talk"), A, C, D)
    assert table.phase.kind == "talk"
    ready(table, E)
    assert table.phase.kind == "vote"


def test_a_confession_cuts_talk_short():
    table = ScriptedGame("A=werewolf B=werewolf C D E", rules="confess=on").until("talk")
    table.answer(A, "confess", YES)
    assert (table.dead, table.phase.kind) == ([A], "night")


def test_the_second_kiss_ends_the_wait_for_witnesses():
    table = ScriptedGame(SIX, cards="punishment")
    table.bite(A, B)
    table.until("punish").answer(B, "punish", C)
    table.answer(D, "vouch", YES)
    table.answer(F, "vouch")
    assert table.phase.kind == "witnesses"
    table.answer(E, "vouch", YES)
    assert table.phase.kind == "talk"


def test_a_candidate_who_withdraws_gives_up_the_floor():
    table = ScriptedGame(SIX, rules="sheriff=campaign", luck="speaker=first").until("nominations")
    for seat in (A, B, C, D):
        table.answer(seat, "stand", YES)
    table.until("hustings").answer(B, "withdraw", YES)
    assert table.phase.floor == (A,)
    assert table.refusal(table.reply(B, "withdraw", YES)) == "final"
    table.answer(A, "withdraw", YES)
    assert table.phase.floor == (C,)
    table.answer(C, "done", YES)
    assert (table.phase.floor, table.told("dawn")) == ((D,), [])


def test_at_a_slow_pace_the_ballot_is_open_throughout_talk():
    table = ScriptedGame(FIVE, pace="day").until("vote")
    assert (table.phase.window, table.phase.talk) == (Window.TALK, True)
    for seat in (A, B, C, D):
        table.answer(seat, "vote", E)
    table.answer(E, "vote", A)
    ready(table, A, B, C, D)
    assert table.dead == []
    ready(table, E)
    assert table.dead == [E]


def test_ready_without_a_vote_is_enough_at_a_slow_pace():
    table = ScriptedGame(FIVE, pace="day").until("vote")
    table.answer(A, "vote", B)
    table.answer(B, "vote", A)
    ready(table, A, B, C, D, E)
    assert (table.phase.kind, table.phase.window, table.phase.talk) == ("runoff", "table", False)


def test_great_distrust_is_open_throughout_talk_too():
    table = ScriptedGame(FIVE, pace="day", cards="great_distrust").until("friends")
    assert table.phase.window == Window.TALK


def test_a_slow_ballot_that_follows_the_sheriffs_vote_has_a_table_window():
    table = ScriptedGame(FIVE, pace="day", rules="harvest=always sheriff=dusk")
    table.answer(A, "elect", B)
    table.until("sheriff_first").answer(B, "vote", C)
    assert (table.phase.kind, table.phase.window) == ("vote", Window.TABLE)
    assert open_votes(table.game) == [Vote(B, C, 2)]
    assert table.refusal(table.reply(B, "vote", D)) == "final"


def test_a_silent_sheriff_cannot_vote_last_at_harvest():
    table = ScriptedGame(FIVE, rules="harvest=always sheriff=dusk")
    table.answer(A, "elect", B)
    assert table.until("vote").refusal(table.reply(B, "vote", D)) == "final"


def test_after_forethought_only_those_with_no_order_are_waited_for():
    table = ScriptedGame(SIX, pace="day", cards="nightmare", rules="ballot=open")
    table.bite(A, B)
    table.until("forethought").answer(C, "accuse", F)
    table.answer(D, "accuse")
    table.answer(F, "accuse", A)
    assert open_votes(table.game) == []
    table.time_out()
    assert table.phase.who == (E,)
    assert open_votes(table.game) == [Vote(C, F), Vote(D, None)]
    table.answer(E, "accuse", F)
    assert table.phase.who == (A,)


def test_slow_influences_shows_itself_before_talk():
    table = ScriptedGame(SIX, pace="day", cards="influences")
    table.bite(A, B)
    assert table.until("talk").told("struck")
    table.until("first").answer(B, "first", D)
    assert table.phase.kind == "forethought"


def test_slow_vouching_can_run_on_orders_alone():
    table = ScriptedGame("A=werewolf B C D", pace="day", rules="vouching=always").until(
        "forethought"
    )
    for seat, preferences in {A: (B, C), B: (A, C), C: (B,), D: (A,)}.items():
        table.answer(seat, "clear", *preferences)
    assert table.dead == [D]


def test_a_lost_vote_is_struck_out_even_if_cast_and_is_announced_once():
    table = ScriptedGame(FIVE, pace="day", cards="eclipse").until("vote")
    table.answer(B, "vote", C)
    table.send(Spoke(A))
    table.send(Spoke(B, shows_face=True, amends=True))
    table.send(Spoke(B, shows_face=True))
    assert table.refusal(table.reply(B, "vote", C)) == "showed_face"
    ready(table, A, C, D, E)
    assert (table.phase.kind, table.dead, len(table.told("lost_vote"))) == ("night", [], 1)


def test_a_vote_cast_in_the_open_can_be_lost_too():
    table = ScriptedGame(FIVE, cards="not_me_nor_wolf", rules="harvest=always sheriff=dusk")
    table.answer(A, "elect", B)
    table.until("sheriff_first").answer(B, "vote", C)
    table.answer(D, "vote", E)
    table.send(Spoke(B, says_me_or_wolf=True))
    assert table.until("night").dead == [E]


def test_words_at_night_cost_no_vote():
    table = ScriptedGame(FIVE, cards="not_me_nor_wolf").until("talk").until("night")
    table.send(Spoke(B, says_me_or_wolf=True))
    assert table.told("lost_vote") == []


def test_good_manners_does_not_count_an_edit_as_speaking_again():
    table = ScriptedGame(FIVE, pace="day", cards="good_manners").until("vote")
    table.send(Spoke(B))
    table.send(Spoke(B, amends=True))
    assert table.phase.excused == {}
    table.send(Spoke(B))
    assert table.phase.excused == {B: "spoke_twice"}


def test_good_manners_follows_the_floor_and_ends_with_talk():
    table = ScriptedGame(FIVE, cards="good_manners").until("speech")
    table.answer(A, "done", YES)
    assert (table.phase.who, table.phase.whom) == ((B,), (C,))
    table.send(Spoke(B))
    table.send(Spoke(A))
    table.until("vote").send(Spoke(C))
    assert table.phase.excused == {A: "out_of_turn"}


def test_cards_that_judge_speech_wait_while_the_group_cannot_be_heard():
    table = ScriptedGame(FIVE, cards="eclipse good_manners not_me_nor_wolf sunny_sunday")
    table.send(Hearing(False))
    assert list(table.until("vote").game.cards) == ["sunny_sunday"]
    table.send(Hearing(True))
    assert list(table.until("night").until("vote").game.cards) == ["eclipse"]


def test_nobody_waits_for_an_idle_seat_until_it_is_back():
    table = ScriptedGame(FIVE).until("talk")
    ready(table, A, B, C, D)
    table.send(Idle(E, True))
    assert table.phase.kind == "vote"
    table.send(Idle(D, True))
    table.send(Idle(E, False))
    for seat in (A, B, C):
        table.answer(seat, "vote")
    assert table.phase.kind == "vote"
    table.answer(E, "vote")
    assert table.phase.kind == "night"


def test_an_idle_seat_that_alone_is_asked_gets_its_time():
    table = ScriptedGame("A=werewolf B=hunter C D E")
    table.send(Idle(B, True))
    table.execute(A, B)
    assert (table.phase.kind, table.phase.who) == ("shot", (B,))
