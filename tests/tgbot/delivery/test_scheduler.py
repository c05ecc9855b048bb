from tgbot.platform.delivery.operations import Budget, Wakeup
from tgbot.platform.delivery.scheduler import Scheduler


def test_a_group_s_question_does_not_queue_again_behind_each_of_its_posts():
    scheduler, left, served = Scheduler(speed=1), {-1: 3, 1: 1, 2: 2, 3: 1}, []
    for chat_id in left:
        scheduler.add(Wakeup(chat_id, 0, Budget.FULL, 0), now=100)
    while chat := scheduler.take(100):
        served.append(chat.chat_id)
        left[chat.chat_id] -= 1
        if left[chat.chat_id]:
            scheduler.add(Wakeup(chat.chat_id, 0, Budget.FULL, 0), now=100)
        scheduler.release(chat, 100)
    assert served == [-1, -1, -1, 1, 2, 3, 2]
