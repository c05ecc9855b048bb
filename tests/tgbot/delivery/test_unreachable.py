"""Chats that refuse or fail for a long time."""

import pytest
from msgspec.structs import replace

from tests.tgbot.runtime.toy import texts
from tgbot.platform.delivery.message import OutgoingMessage, Urgency
from tgbot.platform.store.models import OutboxRow
from tgbot.sandbox import Fault
from tgbot.sandbox.errors import too_many_requests

HOUR = 3600
ALWAYS = 10**6


def post(chat, text, **options):
    return OutgoingMessage(chat.id, text, game_id=7, **options)


async def delivered_at(rig):
    return await rig.runtime.transact(lambda work: work.delivered_at(7))


@pytest.mark.parametrize("fault", [Fault.SERVER_ERROR, too_many_requests(HOUR)])
async def test_a_player_who_cannot_be_reached_holds_neither_this_window_nor_the_next(lite, fault):
    lite.world.faults.fail_next("sendMessage", fault, chat_id=lite.bob.id, times=ALWAYS)
    for text, longest in (("Night", 32), ("Vote", 7)):
        opened = lite.clock.now()
        await lite.post(send=[post(c, text, opens_window=True) for c in (lite.group, lite.bob)])
        await lite.flush()
        assert await delivered_at(lite) == opened
        assert lite.clock.now() - opened < longest
    lite.world.faults.clear()
    await lite.wait(HOUR)
    assert texts(lite.bob.private) == ["Night", "Vote"]
    assert await delivered_at(lite) == opened


@pytest.mark.parametrize(("shut", "reopen"), [("lock", "unlock"), ("remove_bot", "add_bot")])
async def test_a_closed_group_gets_its_posts_when_it_opens_even_after_a_restart(lite, shut, reopen):
    group = lite.group
    getattr(lite.ann, shut)(group)
    dawn, ballot = post(group, "Dawn", picture="sun"), post(group, "Ballot", opens_window=True)
    await lite.post(send=[dawn, ballot])
    for _ in range(3):
        await lite.wait(HOUR)
    assert lite.runtime.next_send_at() is None
    assert (set(lite.toy.saw("lost")), lite.toy.saw("restored")) == ({(group.id,)}, [])
    assert await delivered_at(lite) is None
    await lite.stop()
    getattr(lite.ann, reopen)(group)
    await lite.start()
    await lite.flush()
    assert texts(group) == ["Dawn", "Ballot"]
    assert group.bot_messages[0].photo
    assert lite.toy.saw("restored") == [(group.id,)]


async def test_a_kept_edit_whose_slot_is_taken_over_reports_no_early_return(lite):
    group = lite.group
    await lite.post(send=[post(group, "Open", slot="post")])
    lite.ann.remove_bot(group)
    await lite.post(edit=[post(group, "Closed", slot="post", urgency=Urgency.STATUS)])
    await lite.post(send=[post(group, "Next", slot="post")])
    await lite.wait(HOUR)
    assert (set(lite.toy.saw("lost")), lite.toy.saw("restored")) == ({(group.id,)}, [])
    lite.ann.add_bot(group)
    await lite.wait(HOUR)
    await lite.flush()
    assert texts(group) == ["Closed", "Next"]
    assert set(lite.toy.saw("restored")) == {(group.id,)}


async def test_a_group_that_keeps_failing_is_reported_lost_and_its_queue_is_bounded(rig):
    rig.world.faults.fail_next("sendMessage", Fault.BAD_GATEWAY, times=ALWAYS)
    dawn = post(rig.group, "Dawn")
    await rig.post(send=[dawn, *[replace(dawn, urgency=Urgency.CHATTER)] * 40])
    await rig.flush()
    assert (rig.toy.saw("lost"), await OutboxRow.all().count()) == ([], 11)
    await rig.wait(300)
    assert rig.toy.saw("lost") == [(rig.group.id,)]
    await rig.wait(73 * HOUR)
    assert await OutboxRow.all().count() == 0


async def test_a_429_on_a_pin_is_waited_out_and_delays_no_post(lite):
    group = lite.world.add_group("Pins", [lite.ann], bot_rights=["can_pin_messages"])
    lite.world.faults.fail_next("pinChatMessage", too_many_requests(40))
    await lite.post(send=[post(group, "Board", pin=True), post(group, "Dusk")])
    assert (texts(group), group.pinned) == (["Board", "Dusk"], None)
    await lite.wait(39)
    assert len(lite.calls("pinChatMessage")) == 1
    await lite.wait(1)
    assert group.pinned.text == "Board"


async def test_setting_the_clock_back_stalls_nothing(lite):
    group = lite.group
    await lite.post(send=[post(group, str(n), slot=str(n), opens_window=True) for n in range(5)])
    await lite.post(edit=[post(group, "edited", slot="0", not_before=lite.clock.now() + 3)])
    lite.clock.set_back(HOUR)
    start = lite.clock.now()
    await lite.flush()
    assert texts(group) == ["edited", "1", "2", "3", "4"]
    assert lite.clock.now() - start < 5
    assert await delivered_at(lite) <= lite.clock.now()
