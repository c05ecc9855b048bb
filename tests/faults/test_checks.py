"""The checks must be able to fail."""

from dataclasses import replace

import pytest

from tests.faults.presses import (
    PLAN,
    Choice,
    Stored,
    ballots,
    doubled,
    lost,
    miscounted,
    place_typed,
)
from tests.faults.repeats import Sent, find_repeats
from tgbot.sandbox import Press

ANN = 7
FOR_BO, FOR_CY = Stored(ANN, 4, "vote", (2,)), Stored(ANN, 4, "vote", (3,))


def pressed(answer, toast="Your choice: them", replaces=None):
    return Choice(*answer, Press("1", "", 0, toast), replaces)


def test_a_confirmed_press_must_be_stored_and_after_the_one_it_replaced():
    first = pressed(FOR_BO)
    choices = [first, pressed(FOR_CY, replaces=first)]
    assert lost(choices, [FOR_BO, FOR_CY]) == []
    assert lost(choices, [FOR_CY]) == [FOR_BO]
    assert lost(choices, [FOR_CY, FOR_BO]) == [FOR_CY]


def test_only_a_first_vote_that_repeats_a_plan_need_not_be_stored():
    plan, in_the_app = Stored(ANN, 0, PLAN, (2,)), replace(pressed(FOR_BO), way="app")
    assert lost([in_the_app], [plan]) == []
    assert lost([in_the_app], []) == lost([pressed(FOR_BO)], [plan]) == [FOR_BO]
    assert lost([replace(in_the_app, replaces=pressed(FOR_CY))], [plan, FOR_CY]) == [FOR_BO]


def test_an_unanswered_press_may_count_once_and_a_refused_one_never():
    unanswered, refused = pressed(FOR_BO, toast=None), pressed(FOR_CY, toast="Too late")
    assert lost([unanswered], []) == doubled([unanswered], [FOR_BO]) == []
    assert doubled([unanswered], [FOR_BO, FOR_BO]) == [FOR_BO]
    assert doubled([refused], [FOR_CY]) == [FOR_CY]


def test_the_last_vote_must_be_the_one_announced():
    cast = ballots([FOR_BO, FOR_CY], {ANN: 1})
    assert miscounted(cast, ["⚖️ The count\n\n#3 Cy — 3 votes\n↳ #5 Ed, #1 Ann (×2)"]) == []
    assert miscounted(cast, ["⚖️ The count\n\n#2 Bo — 1 vote\n↳ #1 Ann"]) == [{(1, 3)}]


def test_each_repeat_is_put_down_to_its_cause():
    def chat(*messages, cut_off=False):
        return [Sent(time, gist, cut_off) for time, gist in messages]

    sent = {
        1: chat((1, "dawn"), (2, "dawn"), cut_off=True),
        2: chat((8, "dawn"), (9, "ballot"), (11, "dawn"), (12, "ballot")),
        3: chat((20, "dawn"), (21, "dawn")),
    }
    repeats = find_repeats(sent, kills=[10])
    assert (repeats.forced, repeats.by_crash) == (1, {(2, 0): 2})
    assert repeats.unexplained == [(3, "dawn")]


def test_two_quick_crashes_may_repeat_one_message_each():
    # The server read the first two copies only after their senders had died.
    sent = {1: [Sent(time, "dawn", False) for time in (10.01, 10.61, 11.2)]}
    assert find_repeats(sent, kills=[10, 10.6]).by_crash == {(1, 0): 1, (1, 1): 1}
    assert find_repeats(sent, kills=[10.6]).by_crash == {(1, 0): 2}


def test_two_outages_of_one_length_are_told_from_one_notice_repeated():
    notice = "🔧 I was offline for 8 sec"
    sent = {1: [Sent(time, notice, False) for time in (20, 28)]}
    assert find_repeats(sent, [10], {(1, notice): 2}).unexplained == []
    assert find_repeats(sent, [10], {(1, notice): 1}).unexplained == [(1, notice)]
    assert find_repeats(sent, [25], {(1, notice): 1}).by_crash == {(1, 0): 1}
    assert not find_repeats(sent, [25], {(1, notice): 2}).by_crash


def test_a_typed_move_may_count_late_but_once():
    late = FOR_BO._replace(phase=6)
    for journal, faults in (([late], ([], [])), ([], ([FOR_BO], [])), ([late] * 2, ([], [late]))):
        typed = pressed(FOR_BO)
        typed.way = "typed"
        place_typed([typed], journal)
        assert (lost([typed], journal), doubled([typed], journal)) == faults


@pytest.mark.parametrize("toast", ["You have already chosen that", None])
def test_a_late_typed_vote_is_not_mistaken_for_a_press_of_the_same_name(toast):
    early = FOR_BO._replace(phase=FOR_BO.phase - 1)
    for by_message, missing in (([FOR_BO], []), ([], [early])):
        choices = [replace(pressed(early), way="typed"), pressed(FOR_BO, toast)]
        place_typed(choices, by_message)
        assert lost(choices, [FOR_BO]) == missing
        if by_message:
            assert doubled(choices, [FOR_BO]) == []


def test_a_prompt_that_takes_the_place_of_a_deleted_one_is_no_repeat():
    for deleted, unexplained in ((True, []), (False, [(ANN, "Whom?")])):
        sent = {ANN: [Sent(1, "Whom?", False, deleted), Sent(2, "Whom?", False)]}
        assert find_repeats(sent, []).unexplained == unexplained
