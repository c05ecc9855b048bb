"""What computers say when people speak to them, and how much they say unasked."""

from collections import Counter
from itertools import pairwise

import pytest

from game import computer
from game.computer import Counsel
from game.mechanics.statements import Reason, Said, heard, stated_in, struck
from game.model.inputs import Claim, Timeout
from game.views.reasons import reasons
from tests.game.computer.habits import talked_out
from tests.game.computer.test_players import Table

ANN, BO = PEOPLE = (8, 9)


@pytest.fixture(params=range(3))
def luck(request):
    return request.param


def talk(table, people=PEOPLE):
    """All that the computers have to say, an utterance at a time."""
    utterances = []
    while claims := computer.next_utterance(table.game, table.history, people):
        table.give(*claims)
        utterances.append(claims)
    return utterances


def quiet_table(luck, **rules):
    table = Table(luck, **rules).wait_for("talk")
    talk(table)
    return table


def replies(table, *claims):
    table.give(*claims)
    return [c for said in talk(table) for c in said if c.to in PEOPLE and c.cue != "agree"]


def intention(table, seat):
    said = [each for notice in table.history for each in stated_in(notice)]
    return [each.about for each in said if (each.seat, each.says) == (seat, "vote")][-1]


def hang(table, seat, voters, stray=None):
    table.wait_for("vote")
    for voter, target in (dict.fromkeys(voters, seat) | (stray or {})).items():
        table.answer(voter, "vote", target)
    table.wait_for("talk")


@pytest.mark.parametrize("accused", [1, 4], ids=["wolf", "villager"])
def test_an_accusation_is_denied_once(luck, accused):
    table = quiet_table(luck)
    charge = Claim(ANN, "suspect", accused)
    (denial,) = replies(table, charge)
    assert (denial.seat, denial.says, denial.cue, denial.to) == (accused, "am", "retort", ANN)
    assert replies(table, charge, charge) == []


@pytest.mark.parametrize("query", ["query.suspect", "query.vote", "query.why"])
def test_a_question_is_answered_with_the_vote_that_follows(luck, query):
    table = quiet_table(luck)
    (answer,) = replies(table, Claim(ANN, "ask", 4, query))
    assert (answer.seat, answer.says, answer.cue) == (4, "vote", "answer")
    assert replies(table, Claim(ANN, "ask", 4, query)) == []
    assert table.wait_for("vote").picks(4, "vote", PEOPLE) == (answer.about,)


def test_a_reply_comes_before_anything_else(luck):
    table = Table(luck).wait_for("talk")
    table.give(Claim(BO, "ask", 3, "query.role"))
    assert talk(table)[0] == [Claim(3, "am", term="seen.not_wolf", cue="answer", to=BO)]


def test_what_was_not_understood_is_said_to_be_so(luck):
    table = quiet_table(luck)
    assert replies(table, Claim(ANN, "ask", 4)) == [Claim(4, "ask", ANN, cue="puzzled", to=ANN)]


def test_a_misreading_that_was_struck_gets_no_answer(luck):
    table = quiet_table(luck)
    table.history += heard(table.game, ANN, 77, [Said("suspect", 4)])
    assert computer.next_utterance(table.game, table.history, PEOPLE)[0].cue == "retort"
    table.history.append(struck(table.game, ANN, 77))
    assert talk(table) == []


def test_asked_why_it_explains_yesterdays_vote(luck):
    table = Table(luck).wait_for("talk")
    table.give(Claim(4, "vote", 5))
    hang(table, 5, [4])
    recalled, today = replies(table, Claim(ANN, "ask", 4, "query.why"))
    assert (recalled.cue, recalled.about, today.says) == ("recall", 5, "vote")


def test_a_change_of_mind_is_announced_with_its_reason(luck):
    table = Table(luck).wait_for("talk")
    table.give(Claim(4, "vote", 5), Claim(ANN, "seen_wolf", 2))
    assert Claim(4, "vote", 2, reason="reason.named.8", cue="changed") in table.moves(4, PEOPLE)


def test_a_person_is_held_to_their_word():
    asked = []
    for luck in range(4):
        table = Table(luck).wait_for("talk")
        table.give(Claim(ANN, "vote", 4))
        hang(table, 5, [ANN])
        asked.append([c for said in talk(table) for c in said if c.term == "query.why"])
    assert max(map(len, asked)) == 1
    assert {(c.about, c.reason) for each in asked for c in each} == {(ANN, "reason.switched.4")}


def test_cards_that_are_shown_make_reasons_of_what_was_said_and_done():
    table = Table(0).wait_for("talk")
    table.give(Claim(4, "trust", 1), Claim(2, "seen_wolf", 3), Claim(3, "seen_wolf", 1))

    def facts(says, about):
        return reasons(table.history, says, about)

    assert Reason("contested", role="role.seer") in facts("vote", 2)
    assert facts("vote", 4) == [Reason("defended", 1)]
    hang(table, 1, [5, 7], stray={6: 4})
    hang(table, 3, [6])
    assert facts("vote", 2)[:2] == [Reason("framed", 3), Reason("disproved", role="role.seer")]
    assert facts("vote", 4)[0] == Reason("shielded", 1)
    assert facts("trust", 5)[0] == Reason("caught", 1)
    assert facts("vote", 6)[:2] == [Reason("hounded", 3), Reason("spared", 1)]


@pytest.mark.parametrize("seed", range(4))
def test_every_reason_was_true_when_it_was_given(seed):
    _, history = talked_out(12, seed)
    given = [(n, s) for n, notice in enumerate(history) for s in stated_in(notice) if s.reason]
    assert given
    for count, said in given:
        says = "trust" if said.says == "trust" else "suspect"
        assert Reason.read(said.reason) in reasons(history[:count], says, said.about)


@pytest.mark.parametrize(("computers", "most"), [(6, 14), (30, 18)])
def test_a_table_of_computers_says_little_and_every_vote_is_known(luck, computers, most):
    wolves = computers // 4 + 1
    roles = ["werewolf"] * wolves + ["seer"] + ["villager"] * (computers + 1 - wolves)
    table, people = Table(luck, " ".join(roles)).wait_for("talk"), (computers + 1, computers + 2)
    assert len(talk(table, people)) <= most
    table.wait_for("vote")
    for seat in range(1, computers + 1):
        assert table.picks(seat, "vote", people) == (intention(table, seat),)


def test_nobody_can_make_a_computer_talk_all_day():
    table = quiet_table(0)
    said = []
    for seat in (1, 2, 3, 5, 6, 7):
        said += replies(table, Claim(ANN, "suspect", 4, reason=f"reason.accused.{seat}"))
        said += replies(table, Claim(BO, "suspect", 4, reason=f"reason.accused.{seat}"))
    assert Counter(claim.seat for claim in said) == {4: 5}


def under_card(card, luck, **options):
    table = Table(luck, deck=[card], events="on", **options)
    while not (table.game.phase.talk and any(n.kind == "card" for n in table.history)):
        table.give(Timeout(table.game.phase.id))
    return table


def test_where_words_are_forbidden_only_the_votes_are_made_known(luck):
    table = under_card("not_me_nor_wolf", luck)
    table.give(Claim(ANN, "suspect", 4))
    assert {claim.cue for said in talk(table) for claim in said} == {"brief"}


def test_with_good_manners_nobody_speaks_twice_running(luck):
    table = under_card("good_manners", luck, slow=True)
    speakers = [said[0].seat for said in talk(table) if said[0].cue != "brief"]
    assert speakers
    assert all(one != other for one, other in pairwise(speakers))


def test_a_wolf_proposes_a_victim_and_yields_to_a_person(luck):
    table = Table(luck).wait_for("talk")
    table.give(Claim(3, "seen_good", 4))
    table.wait_for("night")

    def counsel(proposed):
        return computer.confer(table.game, 1, table.history, [2], proposed)

    assert counsel(0) == Counsel("propose", 3, "claimed")
    assert counsel(5)[:2] == ("accept", 5)
    assert counsel(1) == Counsel("refuse", 3, "claimed")
