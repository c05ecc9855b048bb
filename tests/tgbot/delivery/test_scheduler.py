import pytest

from tgbot.platform.delivery.operations import Budget, Wakeup
from tgbot.platform.delivery.scheduler import Scheduler


def test_a_question_does_not_queue_again_behind_each_of_its_posts():
    scheduler, left, served = Scheduler(speed=1), {-1: 3, 1: 1, 2: 2, 3: 1}, []
    for chat_id in left:
        scheduler.add(Wakeup(chat_id, 0, Budget.FULL, 0), now=100)
    while chat := scheduler.take(100):
        served.append(chat.chat_id)
        left[chat.chat_id] -= 1
        if left[chat.chat_id]:
            scheduler.add(Wakeup(chat.chat_id, 0, Budget.FULL, 0), now=100)
        scheduler.release(chat, 100)
    assert served == [-1, -1, -1, 1, 2, 2, 3]


def served_in_order(edits, posts, priority):
    scheduler, served = Scheduler(1), []
    for chat_id in range(1, edits + posts + 1):
        scheduler.add(Wakeup(chat_id, 8 if chat_id <= edits else priority, Budget.FULL, 0), 1)
    while chat := scheduler.take(1):
        served.append("edit" if chat.chat_id <= edits else "post")
        scheduler.release(chat, 1)
    return served


@pytest.mark.parametrize("priority", [0, 1])
def test_a_burst_of_live_questions_or_news_waits_for_no_edit(priority):
    assert served_in_order(50, 200, priority)[:200] == ["post"] * 200


@pytest.mark.parametrize("priority", [0, 1])
def test_a_flood_of_them_leaves_others_every_tenth_turn(priority):
    assert served_in_order(200, 2000, priority)[300:1300].count("edit") == 100
