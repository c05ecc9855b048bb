from tests.tgbot.runtime.toy import texts
from tgbot.platform.delivery.message import Button, OutgoingMessage, Urgency
from tgbot.sandbox import Fault


def prompt(person, text, slot="ask"):
    buttons = [[Button("Ann", "1")]]
    return OutgoingMessage(person.id, text, buttons, slot=slot, urgency=Urgency.QUESTION)


def methods(rig, since):
    calls = rig.world.calls[since:]
    return [call.method for call in calls if call.method.startswith(("send", "deleteMessage"))]


async def test_every_prompt_goes_before_any_deletion_and_nothing_floods(lite):
    people = [lite.world.add_user(f"P{n}", started=True) for n in range(50)]
    await lite.post(send=[prompt(person, "old") for person in people])
    await lite.flush()
    await lite.wait(5)
    before = len(lite.world.calls)

    async def next_phase(work):
        for person in people:
            work.retire(prompt(person, "closed"))
            work.send(prompt(person, "new"))

    await lite.do(next_phase)
    assert methods(lite, before) == ["sendMessage"] * 30
    await lite.flush()
    assert all(texts(person.private) == ["new"] for person in people)
    assert {call.status for call in lite.world.calls} == {200}


async def test_a_deletion_waits_for_a_prompt_that_its_chat_cannot_take_yet(lite):
    await lite.post(send=[prompt(lite.bob, "old", slot) for slot in ("a", "b", "ask")])
    before = len(lite.world.calls)

    async def next_phase(work):
        work.retire(prompt(lite.bob, "closed"))
        work.send(prompt(lite.bob, "new"))

    await lite.do(next_phase)
    await lite.flush()
    assert methods(lite, before) == ["sendMessage", "deleteMessage"]


async def test_deletions_go_a_hundred_at_a_time_and_outlast_a_flood(rig):
    group = rig.world.add_group("Loud", [rig.bob], bot_rights=["can_delete_messages"])
    said = [rig.bob.say(group, str(n)) for n in range(120)]
    rig.world.faults.fail_next("deleteMessages", Fault.FLOOD)

    async def hush(work):
        for message in said:
            work.delete(group.id, message.id)

    await rig.do(hush)
    await rig.flush()
    assert group.messages == []
    assert [call.status for call in rig.calls("deleteMessages")] == [429, 200, 200]


async def test_one_message_too_old_to_delete_keeps_no_other_and_loses_its_buttons(lite):
    await lite.post(send=[prompt(lite.bob, "ancient", "a")])
    await lite.wait(49 * 3600)
    await lite.post(send=[prompt(lite.bob, "recent", slot) for slot in "bc"])

    async def tidy(work):
        for slot in "abc":
            work.retire(prompt(lite.bob, "Closed", slot))

    await lite.do(tidy)
    await lite.flush()
    assert [(m.text, m.buttons) for m in lite.bob.private.bot_messages] == [("Closed", [])]
    assert [call.status for call in lite.calls("deleteMessages")] == [400]
