"""What players write: it is never stored, and an edit of it is an update of its own."""

import asyncio

from tests.tgbot.runtime.toy import parked_updates, texts
from tgbot.platform.delivery.message import OutgoingMessage
from tgbot.sandbox.markup import parse_plain


class Scribe:
    """Repeats each message and edit in the group. The text `slow` waits for the gate."""

    def __init__(self, rig, slow):
        self.gate = asyncio.Event()
        self._group, self._slow = rig.group, slow
        rig.toy.job_for = self.job_for

    async def job_for(self, update):
        if update.effective_message.text == self._slow:
            await self.gate.wait()
        text = (
            update.callback_query.data if update.callback_query else update.effective_message.text
        )

        async def job(work):
            work.send(OutgoingMessage(self._group.id, text))

        return job


async def test_chat_that_waits_behind_a_slow_command_is_never_stored(rig):
    scribe, ann = Scribe(rig, slow="/slow"), rig.ann
    quote = rig.world.post(ann.private, rig.world.bot, parse_plain("a secret, quoted back"))
    ann.say(ann.private, "/slow")
    said = ann.say(ann.private, "a secret")
    ann.edit(said, "a better secret")
    ann.say(ann.private, "/reply", reply_to=said)
    ann.press_data(quote, "pressed")
    parked = await parked_updates(3)
    assert len(parked) == 3
    assert [update.payload.get("text") for update in rig.world.updates.waiting()][-4:-2] == [
        "a secret",
        "a better secret",
    ]
    assert "secret" not in " ".join(parked)
    scribe.gate.set()
    await rig.flush()
    assert texts(rig.group) == ["/slow", "a secret", "a better secret", "/reply", "pressed"]


async def test_chat_that_waits_is_not_acknowledged_and_holds_up_nobody(rig):
    scribe, ann, bo = Scribe(rig, slow="/slow"), rig.ann, rig.world.add_user("Bo")
    for text in ("/slow", "a secret"):
        ann.say(ann.private, text)
    bo.say(bo.private, "meanwhile")
    await rig.world.until(lambda: "meanwhile" in texts(rig.group))
    assert "a secret" in [update.payload["text"] for update in rig.world.updates.waiting()]
    for _ in range(100):
        bo.say(bo.private, "more")
    await rig.world.confirmed()
    scribe.gate.set()
    await rig.flush()
    assert texts(rig.group).count("a secret") == 1


async def test_each_edit_counts_once_and_in_order_even_under_a_used_id(rig):
    Scribe(rig, slow=None)
    rig.world.updates.restart_ids(1)
    message = rig.ann.say(rig.ann.private, "one")
    await rig.flush()
    rig.world.updates.restart_ids(1)
    for text in ("two", "three"):
        rig.ann.edit(message, text)
    edits = list(rig.world.updates.waiting())
    await rig.flush()
    rig.world.updates.restart_ids(1)
    for edit in edits:
        rig.world.updates.push(edit.kind, edit.payload)
    await rig.flush()
    assert texts(rig.group) == ["one", "two", "three"]


async def test_one_groups_anonymous_edit_does_not_wait_for_anothers(unstarted):
    rig = unstarted
    scribe = Scribe(rig, slow="/slow")
    groups = [rig.world.add_group("Other", admins=[rig.ann]) for _ in range(2)]
    rig.world.privacy_mode = False
    await rig.start()
    messages = [rig.ann.say(group, "first", anonymous=True) for group in groups]
    await rig.flush()
    rig.clock.advance(60)
    for message, text in zip(messages, ("/slow", "quick"), strict=True):
        rig.ann.edit(message, text)
    await rig.world.until(lambda: "quick" in texts(rig.group))
    scribe.gate.set()
    await rig.flush()
    assert texts(rig.group) == ["first", "first", "quick", "/slow"]
