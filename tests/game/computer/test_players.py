"""Short stories in which computer players should do the sensible thing, whatever their dice."""

import pytest

from game import computer, engine
from game.model.chance import Chance
from game.model.house_rules import HouseRules
from game.model.inputs import Answer, Claim, Timeout
from game.model.questions import Phase, Purpose, Question, Window, button, one_of
from game.model.state import Costume
from game.setup import seat_players

VILLAGE = "werewolf werewolf seer villager villager villager villager villager villager"


class Table:
    """Seats hold the roles in the order given. Only the seats that a story names ever move."""

    def __init__(self, luck, roles=VILLAGE, *, slow=False, deck=(), spare=(), **rules):
        house = HouseRules().with_values(**{"events": "off", "sheriff": "off"} | rules)
        self.game = seat_players(roles.split(), house, Chance(luck), slow=slow, hears_chat=True)
        self.game.deck, self.game.spare = list(deck), list(spare)
        for number, seat in self.game.seats.items():
            seat.costume = Costume(seat.costume.woman, 18 + number + luck)
        self.history = engine.advance(self.game)

    def give(self, *inputs):
        for event in inputs:
            self.history += engine.apply(self.game, event)

    def answer(self, seat, verb, *picks):
        self.give(Answer(self.game.phase.id, seat, verb, picks))

    def wait_for(self, kind):
        self.give(Timeout(self.game.phase.id))
        while self.game.phase.kind != kind:
            self.give(Timeout(self.game.phase.id))
        return self

    def moves(self, seat, humans=()):
        return computer.moves(self.game, seat, self.history, humans)

    def picks(self, seat, verb, humans=()):
        (picks,) = [m.picks for m in self.moves(seat, humans) if getattr(m, "verb", "") == verb]
        return picks

    def claims(self, seat):
        return [move for move in self.moves(seat) if isinstance(move, Claim)]


@pytest.fixture(params=range(5))
def luck(request):
    return request.param


def test_wolves_agree_on_a_victim(luck):
    table = Table(luck).wait_for("night")
    victim = table.picks(1, "bite")
    table.give(*table.moves(1))
    assert victim
    assert table.picks(2, "bite") == victim
    assert table.moves(1) == []


@pytest.mark.parametrize("humans", [(), (1,)])
def test_a_wolf_follows_a_human_pack_mate_who_changes_their_mind(luck, humans):
    table = Table(luck).wait_for("night")
    for victim in (5, 7):
        table.answer(1, "bite", victim)
        assert table.picks(2, "bite", humans) == (victim,)
        table.give(*table.moves(2, humans))
        assert table.moves(2, humans) == []


def test_a_wolf_follows_a_human_who_wants_no_victim(luck):
    table = Table(luck).wait_for("night")
    table.give(*table.moves(2))
    table.answer(1, "bite")
    assert table.picks(2, "bite", humans=[1]) == ()


def test_a_wolf_will_not_bite_his_lover(luck):
    table = Table(luck, VILLAGE + " cupid")
    table.answer(10, "pair", 2, 5)
    table.wait_for("night").answer(1, "bite", 5)
    assert table.picks(2, "bite", humans=[1]) != (5,)


def test_wolves_vote_together_and_not_for_each_other(luck):
    table = Table(luck).wait_for("vote")
    assert table.picks(1, "vote") == table.picks(2, "vote")
    assert table.picks(1, "vote")[0] > 2


def test_a_seer_who_finds_a_wolf_says_so_once_and_is_believed(luck):
    table = Table(luck).wait_for("night")
    table.answer(3, "see", 2)
    table.wait_for("talk")
    assert table.claims(3) == [Claim(3, "seen_wolf", 2)]
    table.give(*table.moves(3))
    assert table.claims(3) == [Claim(3, "vote", 2, reason="reason.named.3")]
    table.give(*table.moves(3))
    assert table.moves(3) == []
    table.wait_for("vote")
    assert {table.picks(seat, "vote") for seat in range(3, 10)} == {(2,)}


def test_a_seer_with_no_wolf_to_show_stays_hidden_and_looks_elsewhere(luck):
    table = Table(luck).wait_for("night")
    (first,) = table.picks(3, "see")
    looked = first if first > 3 else 4
    table.answer(3, "see", looked)
    assert all(claim.says in ("suspect", "vote") for claim in table.wait_for("talk").claims(3))
    assert table.wait_for("night").picks(3, "see") != (looked,)


def test_a_seer_waits_for_her_turn_to_speak(luck):
    table = Table(luck, speech="turns").wait_for("night")
    table.answer(3, "see", 2)
    assert table.wait_for("speech").claims(3) == []
    assert table.wait_for("speech").wait_for("speech").claims(3) == [Claim(3, "seen_wolf", 2)]


def test_a_named_wolf_often_poses_as_the_seer_but_not_always():
    replies = []
    for luck in range(30):
        table = Table(luck).wait_for("talk")
        table.give(Claim(3, "seen_wolf", 2))
        replies.append(Claim(2, "seen_wolf", 3) in table.claims(2))
    assert 15 < sum(replies) < 30


def test_the_table_believes_the_seer_over_the_wolf_who_turns_her_report_round(luck):
    table = Table(luck).wait_for("talk")
    table.give(Claim(3, "seen_wolf", 2), Claim(2, "seen_wolf", 3))
    table.wait_for("vote")
    assert {table.picks(seat, "vote") for seat in range(4, 10)} == {(2,)}


def test_a_false_seer_votes_for_whom_he_has_called_a_wolf(luck):
    table = Table(luck).wait_for("talk")
    table.give(Claim(2, "vote", 7), Claim(3, "seen_wolf", 2), Claim(2, "seen_wolf", 3))
    assert table.wait_for("vote").picks(2, "vote") == (3,)


def test_wolves_leave_alone_a_hunter_who_would_shoot_one_of_them(luck):
    table = Table(luck, "werewolf werewolf seer hunter villager villager villager").wait_for("talk")
    table.give(Claim(4, "am", term="role.hunter"), Claim(5, "suspect", 2), Claim(6, "suspect", 2))
    assert table.wait_for("night").picks(1, "bite") != (4,)


def test_one_verdict_from_the_win_a_wolf_disputes_a_power(luck):
    table = Table(luck, "werewolf werewolf witch villager villager").wait_for("talk")
    table.give(Claim(3, "am", term="role.witch"))
    assert table.claims(1) == [Claim(1, "am", term="role.witch")]


def test_a_wolf_stands_by_a_suspect_pack_mate_only_where_the_village_is_split(luck):
    def vote(*targets):
        table = Table(luck).wait_for("talk")
        table.give(Claim(3, "seen_wolf", 2))
        table.give(*(Claim(seat, "vote", about) for seat, about in enumerate(targets, 4)))
        return table.wait_for("vote").picks(1, "vote")

    assert vote(2, 2) == (2,)
    assert vote(2, 9, 8) != (2,)


def test_a_false_seer_is_condemned_once_his_victim_is_shown_innocent(luck):
    table = Table(luck).wait_for("talk")
    table.give(Claim(1, "seen_wolf", 4))
    table.wait_for("vote").answer(1, "vote", 4)
    table.wait_for("vote")
    assert {table.picks(seat, "vote") for seat in range(5, 10)} == {(1,)}


def test_a_villager_who_is_called_a_wolf_knows_who_is_lying(luck):
    table = Table(luck).wait_for("talk")
    table.give(Claim(1, "seen_wolf", 4))
    assert table.wait_for("vote").picks(4, "vote") == (1,)


def test_those_who_voted_out_a_wolf_draw_fewer_votes():
    def votes_against_4_and_5(executioners):
        votes = 0
        for luck in range(25):
            table = Table(luck).wait_for("vote")
            for seat in executioners:
                table.answer(seat, "vote", 1)
            table.wait_for("vote")
            votes += sum(table.picks(seat, "vote")[0] in (4, 5) for seat in (3, 8, 9))
        return votes

    assert votes_against_4_and_5((4, 5)) < votes_against_4_and_5((6, 7))


def test_at_a_slow_pace_a_vote_changes_when_the_seer_speaks(luck):
    table = Table(luck, slow=True).wait_for("vote")
    table.answer(5, "vote", 6)
    table.give(Claim(3, "seen_wolf", 2))
    assert table.picks(5, "vote") == (2,)


def test_the_seer_is_elected_hunted_guarded_and_cured(luck):
    table = Table(luck, VILLAGE + " defender witch", events="on", deck=["flood", "saint_philip"])
    table.wait_for("talk").give(Claim(3, "seen_good", 4))
    assert table.wait_for("night").picks(1, "bite") == (3,)
    assert table.picks(10, "guard") == (3,)
    table.answer(1, "bite", 3)
    assert table.wait_for("small_hours").picks(11, "cure") == (3,)
    table.answer(11, "cure", 3)
    assert table.wait_for("elect_sheriff").picks(5, "elect") == (3,)


def test_the_witch_poisons_a_named_wolf_and_nobody_on_a_guess(luck):
    table = Table(luck, VILLAGE + " witch")
    assert table.wait_for("small_hours").picks(10, "poison") == ()
    table.wait_for("talk").give(Claim(3, "seen_wolf", 2))
    assert table.wait_for("small_hours").picks(10, "poison") == (2,)


def test_the_hunter_shoots_a_named_wolf_and_the_badge_goes_to_the_seer(luck):
    table = Table(luck, VILLAGE + " hunter", sheriff="day1").wait_for("elect_sheriff")
    table.answer(10, "elect", 10)
    table.wait_for("talk").give(Claim(3, "seen_wolf", 2))
    table.wait_for("night").answer(1, "bite", 10)
    assert table.wait_for("shot").picks(10, "shoot") == (2,)
    assert table.wait_for("heir_sheriff").picks(10, "heir_sheriff") == (3,)


def test_the_charmed_turn_on_the_last_players_left_uncharmed(luck):
    table = Table(luck, "werewolf villager villager villager villager piper")
    table.wait_for("night").answer(6, "charm", 1, 2)
    table.wait_for("night").answer(6, "charm", 3, 4)
    table.wait_for("vote")
    assert {table.picks(seat, "vote") for seat in (1, 2, 3, 4)} <= {(5,), (6,)}


def test_a_spirit_who_names_the_medium_a_wolf_is_believed(luck):
    table = Table(luck, events="on", deck=["spiritualism_1"]).wait_for("night")
    table.answer(1, "bite", 9)
    table.wait_for("seance").answer(1, "ask", table.game.phase.questions[0].options[3])
    assert table.wait_for("vote").picks(5, "vote") == (1,)


def test_a_thief_who_takes_cupid_pairs_the_lovers_on_the_next_call(luck):
    table = Table(luck, VILLAGE + " thief", spare=["villager", "cupid"])
    table.give(*table.moves(10))
    assert len(table.picks(10, "pair")) == 2


def test_taking_over_a_seat_keeps_the_answer_that_its_player_gave(luck):
    table = Table(luck).wait_for("night")
    table.answer(3, "see", 9)
    assert table.moves(3) == []


@pytest.mark.parametrize(
    "question",
    [
        Question("juggle", 4, (1, 2, 5, 6), least=2, most=3, may_pass=False, barred={2: "lover"}),
        Question("smite", 4, (1, 2, 5), purpose=Purpose.KILL, least=2, most=2),
        Question("crown", 4, (4,), purpose=Purpose.ELECT),
        Question("shun", 4, (5,), purpose=Purpose.CONDEMN, barred={5: "lover"}),
        one_of("wish", 4, ["wish.rain", "wish.sun"], may_pass=False),
        button("bow", 4),
    ],
    ids=lambda question: question.verb,
)
def test_a_question_from_a_card_yet_to_be_written_gets_a_legal_answer(luck, question):
    table = Table(luck)
    table.game.phase = Phase("novelty", Window.TABLE, [question], id=99)
    question.check(table.picks(4, question.verb))


def test_a_pack_with_a_lover_in_it_still_agrees(luck):
    table = Table(luck, VILLAGE + " cupid werewolf")
    (first,) = Table(luck, VILLAGE + " cupid werewolf").wait_for("night").picks(1, "bite")
    table.answer(10, "pair", 2, first)
    table.wait_for("night")
    for seat in (1, 2, 11, 1, 2, 11):
        table.give(*table.moves(seat))
    (victim,) = {table.game.phase.question(wolf, "bite").answer for wolf in (1, 2, 11)}
    assert victim not in [(), (first,)]


def test_a_player_whose_role_is_claimed_says_so_and_votes_for_the_impostor(luck):
    table = Table(luck, VILLAGE + " witch").wait_for("talk")
    table.give(Claim(2, "am", term="role.witch"))
    assert table.claims(10) == [Claim(10, "am", term="role.witch")]
    assert table.wait_for("vote").picks(10, "vote") == (2,)


def test_in_the_dark_the_table_follows_a_call_unless_the_accused_names_a_power(luck):
    table = Table(luck, VILLAGE + " hunter", slow=True, reveal="off").wait_for("vote")
    table.give(Claim(4, "vote", 10))
    assert {table.picks(seat, "vote") for seat in range(5, 10)} == {(10,)}
    assert table.claims(10) == [Claim(10, "am", term="role.hunter")]
    table.give(*table.claims(10))
    assert (10,) not in {table.picks(seat, "vote") for seat in range(5, 10)}


def test_a_role_that_somebody_saw_is_read_as_a_seers_report(luck):
    table = Table(luck).wait_for("talk")
    table.give(Claim(3, "saw", 2, "role.werewolf"))
    assert table.wait_for("vote").picks(5, "vote") == (2,)


def test_a_trusted_player_draws_fewer_votes():
    def votes_against_4(*claims):
        votes = 0
        for luck in range(12):
            table = Table(luck, reveal="off").wait_for("talk")
            table.give(*claims)
            table.wait_for("vote")
            votes += sum(table.picks(seat, "vote") == (4,) for seat in range(6, 10))
        return votes

    assert votes_against_4(Claim(5, "trust", 4)) < votes_against_4()


def test_talkative_people_do_not_silence_a_computer_seer(luck):
    table = Table(luck).wait_for("night")
    table.answer(3, "see", 2)
    table.wait_for("talk").give(*(Claim(seat, "suspect", 1) for seat in range(4, 10)))
    assert Claim(3, "seen_wolf", 2) in table.moves(3, humans=range(4, 10))
