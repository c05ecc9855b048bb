import pytest
from telegram.error import Forbidden, NetworkError, RetryAfter

from tgbot.sandbox import ApiError, Fault, World
from tgbot.sandbox.flood import FloodControl


def retry_after(flood, chat_id):
    try:
        flood.admit(chat_id)
    except ApiError as error:
        return error.parameters["retry_after"]
    return 0


@pytest.mark.parametrize("speed", [1, 10])
def test_a_chat_takes_a_burst_of_three_then_one_a_second(clock, speed):
    flood = FloodControl(clock, speed, enabled=True)
    assert [retry_after(flood, 7) for _ in range(4)] == [0, 0, 0, 1]
    clock.time += 1 / speed
    assert [retry_after(flood, 7) for _ in range(2)] == [0, 1]


def test_a_group_takes_twenty_in_any_minute(clock):
    flood = FloodControl(clock, 1, enabled=True)
    for _ in range(20):
        flood.admit(-7)
        clock.time += 1
    assert retry_after(flood, -7) == 40
    clock.time += 40
    assert retry_after(flood, -7) == 0


def test_all_chats_together_take_thirty_a_second(clock):
    flood = FloodControl(clock, 1, enabled=True)
    assert [retry_after(flood, chat_id) for chat_id in range(31)] == [0] * 30 + [1]


@pytest.mark.filterwarnings("ignore:.*retry_after")
async def test_edits_count_towards_a_flood(bot, world, ann):
    world.flood.enabled = True
    sent = await bot.send_message(ann.id, "0")
    await sent.edit_text("1")
    await sent.edit_text("2")
    with pytest.raises(RetryAfter):
        await sent.edit_text("3")
    assert [call.status for call in world.calls if call.chat_id == ann.id] == [200, 200, 200, 429]


@pytest.mark.parametrize(
    ("fault", "writes"),
    [(Fault.DROP_BEFORE, 0), (Fault.DROP_AFTER, 1), (Fault.BAD_GATEWAY, 0)],
)
async def test_a_failed_call_may_or_may_not_have_taken_effect(bot, world, ann, fault, writes):
    world.faults.fail_next("sendMessage", fault)
    with pytest.raises(NetworkError):
        await bot.send_message(ann.id, "hi")
    assert len(ann.private.messages) == sum(call.is_write for call in world.calls) == writes


async def test_a_planned_error_strikes_only_its_chat_and_runs_out(bot, world, ann, group):
    deleted = ApiError(403, "Forbidden: the group chat was deleted")
    world.faults.fail_next("sendMessage", deleted, chat_id=group.id, times=2)
    await bot.send_message(ann.id, "spared")
    for _ in range(2):
        with pytest.raises(Forbidden, match="deleted"):
            await bot.send_message(group.id, "lost")
    await bot.send_message(group.id, "through")
    assert [message.text for message in group.messages] == ["through"]


def test_random_faults_follow_their_seed_and_rate():
    def draws(seed):
        faults = World(seed=seed).faults
        faults.at_random(0.1)
        return [str(faults.draw("sendMessage", 1) or "") for _ in range(1000)]

    assert draws(1) == draws(1) != draws(2)
    assert 70 < sum(map(bool, draws(1))) < 130
    assert not any("Conflict" in fault for fault in draws(1))
