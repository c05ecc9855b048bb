from msgspec.structs import replace

from tests.tgbot.runtime.toy import texts
from tgbot.platform.delivery.calls import Calls
from tgbot.platform.delivery.message import Button, OutgoingMessage, Previous
from tgbot.platform.store.models import OutboxRow, SlotRow
from tgbot.sandbox import Fault


def board(chat, text, **options):
    return OutgoingMessage(chat.id, text, slot="board", **options)


async def test_edits_rewrite_a_waiting_send_coalesce_and_skip_what_is_shown(rig):
    group = rig.group
    await rig.post(send=[board(group, "draft")], edit=[board(group, "one")])
    assert texts(group) == ["one"]
    await rig.post(edit=[board(group, "two"), board(group, "three")])
    await rig.post(
        edit=[board(group, "three"), OutgoingMessage(group.id, "?", slot="unknown", revive=True)]
    )
    await rig.flush()
    assert texts(group) == ["three"]
    assert len(rig.calls("editMessageText")) == 1
    assert await OutboxRow.all().count() == 0


async def test_an_edit_that_arrives_while_another_is_in_flight_is_not_lost(rig, monkeypatch):
    perform = Calls.perform

    async def slow_perform(calls, operation):
        if operation.message.html == "Count: 1":
            await rig.bob.press(rig.group.last, "+")
        return await perform(calls, operation)

    monkeypatch.setattr(Calls, "perform", slow_perform)
    await rig.new_game()
    rig.bob.press(rig.group.last, "+")
    await rig.world.until(lambda: texts(rig.group) == ["Count: 2"])
    assert len(rig.calls("editMessageText")) == 2


async def test_a_debounced_edit_keeps_the_earlier_time(lite):
    await lite.post(send=[board(lite.group, "0")])
    start = lite.clock.now()
    for second in range(1, 5):
        await lite.post(edit=[board(lite.group, str(second), not_before=lite.clock.now() + 4)])
        assert (texts(lite.group), lite.runtime.next_send_at()) == (["0"], start + 4)
        await lite.wait(1)
    assert texts(lite.group) == ["4"]
    assert lite.runtime.next_send_at() is None


async def test_a_new_send_goes_first_and_the_slot_s_old_message_still_gets_its_edit(lite):
    async def next_round(work):
        work.edit(board(lite.group, "closed"))
        work.send(board(lite.group, "second"))

    await lite.post(send=[board(lite.group, "first")])
    await lite.do(next_round)
    await lite.post(edit=[board(lite.group, "second, changed")])
    await lite.flush()
    assert texts(lite.group) == ["closed", "second, changed"]
    writes = [call.method for call in lite.world.calls if call.is_write]
    assert writes == ["sendMessage", "sendMessage", "editMessageText", "editMessageText"]


async def test_a_deleted_message_comes_back_pinned_only_if_the_edit_revives(rig):
    group = rig.world.add_group("Pins", [rig.ann], bot_rights=["can_pin_messages"])
    await rig.post(send=[board(group, "one", pin=True)])
    rig.ann.delete(group.pinned)
    await rig.post(edit=[board(group, "two")])
    assert texts(group) == []
    await rig.post(edit=[board(group, "three", revive=True)])
    await rig.flush()
    assert group.pinned.text == "three"

    async def tidy(work):
        work.unpin(group.id, "board")
        work.delete(group.id, chatter.id)

    chatter = rig.ann.say(group, "psst")
    group.bot_rights |= {"can_delete_messages"}
    await rig.do(tidy)
    await rig.flush()
    assert (group.pinned, group.last.text) == (None, "three")


async def test_messages_and_slots_follow_a_group_that_became_a_supergroup(rig):
    old = rig.world.add_group("Small", [rig.ann], supergroup=False)
    await rig.post(send=[board(old, "before")])
    new = rig.world.migrate(old)
    await rig.post(send=[OutgoingMessage(old.id, "dawn")], edit=[board(old, "after", revive=True)])
    await rig.flush()
    assert texts(new) == ["dawn", "after"]
    assert rig.toy.saw("moved") == [(old.id, new.id)]


async def test_a_window_counts_from_when_its_last_message_is_sent_or_given_up_on(rig):
    seen = []

    async def look(work):
        seen.append(await work.delivered_at(7))

    prompt = OutgoingMessage(rig.bob.id, "Whom?", game_id=7, opens_window=True)
    stranger = rig.world.add_user("Never started the bot")
    rig.world.faults.fail_next("sendMessage", Fault.FLOOD, chat_id=rig.bob.id)
    await rig.do(look)
    await rig.post(send=[prompt, replace(prompt, chat_id=stranger.id)])
    await rig.do(look)
    await rig.flush()
    await rig.do(look)
    assert seen == [0.0, None, rig.bob.private.last.time]


async def test_forgetting_drops_messages_and_slots(rig):
    async def forget(work):
        work.send(OutgoingMessage(rig.group.id, "never", game_id=7))
        await work.forget_game(7)
        await work.forget_chat(rig.bob.id)
        work.send(OutgoingMessage(rig.bob.id, "Forgotten"))

    await rig.post(send=[board(rig.group, "board", game_id=7), board(rig.bob.private, "card")])
    await rig.post(send=[OutgoingMessage(rig.bob.id, "later", not_before=rig.clock.now() + 9)])
    await rig.do(forget)
    await rig.flush()
    assert (texts(rig.group), texts(rig.bob.private)) == (["board"], ["card", "Forgotten"])
    assert await SlotRow.all().count() == 0


async def test_waiting_messages_outlive_a_restart_and_an_unreadable_one_is_skipped(rig):
    await rig.post(send=[OutgoingMessage(rig.bob.id, str(n)) for n in range(6)])
    await OutboxRow.filter(id=(await OutboxRow.all().order_by("id"))[0].id).update(version=99)
    await rig.stop()
    await rig.start()
    await rig.flush()
    assert texts(rig.bob.private) == ["0", "1", "2", "4", "5"]


async def test_a_superseded_message_is_deleted_or_loses_its_buttons(lite):
    group = lite.group

    async def take_over(text, previous):
        await lite.post(send=[board(group, text, buttons=[[Button("Go", "1")]], previous=previous)])
        await lite.flush()
        return [(message.text, bool(message.buttons)) for message in group.bot_messages]

    await take_over("one", Previous.DELETE)
    assert await take_over("two", Previous.DELETE) == [("two", True)]
    assert await take_over("three", Previous.CLEAR_BUTTONS) == [("two", False), ("three", True)]
    await lite.wait(49 * 3600)
    assert (await take_over("four", Previous.DELETE))[1:] == [("three", False), ("four", True)]


async def test_a_retired_message_is_deleted_or_if_too_old_reworded(lite):
    chat = lite.bob.private

    async def next_question(work):
        work.edit(board(chat, "ticked"))
        work.retire(board(chat, "Closed"))
        work.send(board(chat, "Whom?", buttons=[[Button("Ann", "1")]]))

    lite.world.faults.fail_next("deleteMessage", Fault.FLOOD)
    for _ in range(3):
        await lite.do(next_question)
        await lite.flush()
    assert texts(chat) == ["Whom?"]
    await lite.wait(49 * 3600)
    await lite.do(next_question)
    await lite.flush()
    assert [(m.text, len(m.buttons)) for m in chat.bot_messages] == [("Closed", 0), ("Whom?", 1)]
