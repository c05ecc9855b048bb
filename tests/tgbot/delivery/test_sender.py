import pytest

from tests.tgbot.runtime.toy import texts
from tgbot.platform.delivery.message import Button, OutgoingMessage, Urgency
from tgbot.sandbox import Fault


def crowd(rig, size):
    return [rig.world.add_user(f"P{n}", started=True) for n in range(size)]


async def test_a_strict_server_never_says_429_and_order_holds(lite):
    people, numbers = crowd(lite, 40), [str(n) for n in range(25)]
    messages = [OutgoingMessage(lite.group.id, number) for number in numbers]
    await lite.post(send=messages + [OutgoingMessage(p.id, n) for p in people for n in numbers[:4]])
    await lite.flush()
    assert {call.status for call in lite.calls("sendMessage")} == {200}
    assert texts(lite.group) == numbers
    assert all(texts(person.private) == numbers[:4] for person in people)


async def test_a_live_question_passes_a_crowd_of_posts(lite):
    await lite.post(send=[OutgoingMessage(person.id, "post") for person in crowd(lite, 100)])
    await lite.post(
        send=[OutgoingMessage(lite.bob.id, "Whom?", urgency=Urgency.QUESTION, live=True)]
    )
    await lite.wait(1.1)
    assert texts(lite.bob.private) == ["Whom?"]
    assert len(lite.calls("sendMessage")) == 60


async def test_a_stream_of_status_edits_shows_and_leaves_room_for_posts(lite):
    group = lite.group
    await lite.post(send=[OutgoingMessage(group.id, "tally", slot="tally")])
    for n in range(50):
        await lite.post(
            edit=[OutgoingMessage(group.id, str(n), slot="tally", urgency=Urgency.STATUS)]
        )
        await lite.wait(1)
    assert len(lite.calls("editMessageText")) == 12
    await lite.post(send=[OutgoingMessage(group.id, "verdict"), OutgoingMessage(group.id, "night")])
    assert texts(group)[1:] == ["verdict", "night"]
    await lite.flush()
    assert texts(group)[0] == "49"


@pytest.mark.parametrize("fault", [Fault.FLOOD, Fault.BAD_GATEWAY, Fault.DROP_BEFORE])
async def test_one_chats_trouble_holds_no_other_and_loses_nothing(lite, fault):
    lite.world.faults.fail_next("sendMessage", fault, chat_id=lite.group.id, times=3)
    await lite.post(
        send=[OutgoingMessage(c, t) for c in (lite.group.id, lite.bob.id) for t in "ab"]
    )
    assert (texts(lite.group), texts(lite.bob.private)) == ([], ["a", "b"])
    await lite.flush()
    assert texts(lite.group) == ["a", "b"]


async def test_what_telegram_will_never_take_is_given_up_on(lite):
    lite.bob.block()
    lite.ann.mute_bot(lite.group)
    bad = [
        OutgoingMessage(lite.bob.id, "x"),
        OutgoingMessage(lite.group.id, "x"),
        OutgoingMessage(lite.ann.id, "<b>x"),
    ]
    await lite.post(send=[*bad, OutgoingMessage(lite.ann.id, "fine", pin=True)])
    assert lite.runtime.next_send_at() is None
    assert lite.toy.saw("lost") == [(lite.bob.id,)]
    assert texts(lite.ann.private) == ["fine"]


async def test_a_closed_topic_falls_back_to_the_main_chat(lite):
    forum = lite.world.add_group("Forum", [lite.ann], forum=True)
    topic = lite.ann.create_topic(forum, "Wolves")
    await lite.post(send=[OutgoingMessage(forum.id, "in", thread_id=topic)])
    lite.ann.close_topic(forum, topic)
    await lite.post(send=[OutgoingMessage(forum.id, "out", thread_id=topic, pin=True)])
    assert [(m.text, m.thread) for m in forum.bot_messages] == [("in", topic), ("out", None)]


async def test_a_fixed_picture_is_uploaded_once_and_its_caption_can_be_edited(rig):
    people = crowd(rig, 4)
    await rig.post(
        send=[OutgoingMessage(p.id, "Seer", picture="seer", slot="card") for p in people]
    )
    await rig.post(edit=[OutgoingMessage(people[0].id, "Dead Seer", slot="card")])
    assert len(rig.world.photos) == 1
    assert all(person.private.last.photo for person in people)
    assert texts(people[0].private) == ["Dead Seer"]
    await rig.post(send=[OutgoingMessage(p.id, "Recap", picture="recap:1") for p in people[:2]])
    assert len(rig.world.photos) == 3


async def test_the_words_go_alone_when_their_picture_cannot(lite):
    ann, bob, cy = crowd(lite, 3)
    lite.world.faults.fail_next("sendPhoto", Fault.SERVER_ERROR, chat_id=bob.id)
    await lite.post(
        send=[
            OutgoingMessage(ann.id, "not drawn", picture="broken"),
            OutgoingMessage(bob.id, "not taken", picture="seer"),
            OutgoingMessage(cy.id, "🐺" * 513, picture="seer"),
        ]
    )
    assert [(p.private.last.text, p.private.last.photo) for p in (ann, bob, cy)] == [
        ("not drawn", None),
        ("not taken", None),
        ("🐺" * 513, None),
    ]


async def test_reactions_and_tags_are_made_fit_and_a_refusal_is_ignored(lite):
    group = lite.world.add_group("Tags", [lite.bob], [lite.ann], bot_rights=["can_manage_tags"])
    vote = lite.bob.say(group, "3")

    async def mark(work):
        work.react(group.id, 999, "👍")
        work.react(group.id, vote.id, "✍️")
        work.tag(group.id, lite.ann.id, "1")
        work.tag(group.id, lite.bob.id, "2 💀 executed on day 3")
        with pytest.raises(ValueError, match="no reaction"):
            work.react(group.id, vote.id, "✅")

    await lite.do(mark)
    assert (vote.bot_reaction, group.tags) == ("✍", {lite.bob.id: "2 executed on da"})
    assert lite.runtime.next_send_at() is None


async def test_stickers_voice_notes_replies_and_mini_app_buttons(lite):
    ann, bob = crowd(lite, 2)
    sticker, voice = (ann.say(ann.private, attach=kind) for kind in ("sticker", "voice"))
    bob.private.refuses_voice = True
    opener = [[Button("Table", web_app="https://app.example/")]]
    await lite.post(
        send=[
            OutgoingMessage(ann.id, "", sticker=sticker.sticker, reply_to=voice.id),
            *(OutgoingMessage(p.id, "From #3", voice=voice.voice) for p in (ann, bob)),
            OutgoingMessage(bob.id, "Open it", opener, reply_to=999),
        ]
    )
    first, second = ann.private.bot_messages
    assert (first.sticker, first.reply_to) == (sticker.sticker, voice)
    assert (second.voice, second.text) == (voice.voice, "From #3")
    assert texts(bob.private) == ["From #3", "Open it"]
    assert bob.private.last.buttons[0].web_app == "https://app.example/"
