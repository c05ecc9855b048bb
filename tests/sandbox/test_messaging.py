import aiohttp
import pytest
from telegram import BotCommandScopeAllChatAdministrators, BotCommandScopeAllGroupChats
from telegram import InlineKeyboardButton as Key
from telegram import InlineKeyboardMarkup as Keys
from telegram.error import BadRequest, ChatMigrated, Forbidden

GO = Keys([[Key("Go on", callback_data="go", style="primary")]])


async def test_html_becomes_text_and_entities(bot, group, ann):
    html = (
        f' 🐺 <b>A &amp; <i>B</i></b> <a href="tg://user?id={ann.id}">&lt;Ann&gt;</a> '
        '<tg-time unix="1800000060" format="r">soon</tg-time> /help R&D '
        "<blockquote expandable>more</blockquote>"
    )
    sent = await bot.send_message(group.id, html, "HTML", disable_notification=True)
    assert [(entity.type, text) for entity, text in sent.parse_entities().items()] == [
        ("bold", "A & B"),
        ("italic", "B"),
        ("text_mention", "<Ann>"),
        ("date_time", "soon"),
        ("bot_command", "/help"),
        ("expandable_blockquote", "more"),
    ]
    assert group.last.text == "🐺 A & B <Ann> soon /help R&D more"
    assert (group.last.html, group.last.silent) == (html, True)


@pytest.mark.parametrize(
    ("html", "reason"),
    [
        ("狼 <Ann>", 'unsupported start tag "ann" at byte offset 4'),
        ("1 < 2", 'unsupported start tag ""'),
        ("<b>open", "can't find end tag"),
        ("<b><i>x</b></i>", "unmatched end tag"),
        ("x</b>", "unexpected end tag"),
        ("<span>x</span>", "must have class"),
        ('<tg-time unix="1" format="rt">x</tg-time>', "invalid date format"),
        ("<b> </b>", "text is empty"),
        pytest.param("x" * 4097, "message is too long", id="long"),
        pytest.param("<b>x</b>" * 101, "entities_too_long", id="entities"),
    ],
)
async def test_bad_text_is_refused(bot, group, html, reason):
    with pytest.raises(BadRequest, match=f"(?i){reason}"):
        await bot.send_message(group.id, html, "HTML")
    assert group.messages == []


async def test_a_message_at_every_limit_passes(bot, group):
    keys = [Key("x", callback_data="d" * 64)] * 100
    rows = [keys[start : start + 8] for start in range(0, 100, 8)]
    await bot.send_message(group.id, "<b>x</b>" * 100 + "y" * 3996, "HTML", reply_markup=Keys(rows))
    assert (len(group.last.text), len(group.last.buttons)) == (4096, 100)


@pytest.mark.parametrize(
    ("rows", "reason"),
    [
        ([[Key("x", callback_data="狼" * 22)]], "button_data_invalid"),
        ([[Key("x", callback_data="d")] * 9], "too long"),
        ([[Key("x", callback_data="d")]] * 101, "too long"),
        ([[Key("x", callback_data="d", style="pink")]], "style"),
        ([[Key("x")]], "text buttons are unallowed"),
        ([[Key("x", url="nowhere")]], "button_url_invalid"),
    ],
)
async def test_bad_keyboards_are_refused(bot, group, rows, reason):
    with pytest.raises(BadRequest, match=f"(?i){reason}"):
        await bot.send_message(group.id, "hi", reply_markup=Keys(rows))


async def test_an_edit_must_change_a_message_that_exists(bot, group, ann):
    sent = await bot.send_message(group.id, "<b>one</b>", "HTML", reply_markup=GO)
    with pytest.raises(BadRequest, match="not modified"):
        await sent.edit_text("<strong>one</strong>", "HTML", reply_markup=GO)
    await sent.edit_reply_markup(None)
    await sent.edit_text("two")
    assert (group.last.text, group.last.buttons) == ("two", [])
    ann.delete(group.last)
    with pytest.raises(BadRequest, match="to edit not found"):
        await sent.edit_text("three")


async def test_a_photo_is_uploaded_once_and_has_a_caption(bot, ann, png):
    first = await bot.send_photo(ann.id, png, "Seer")
    second = await bot.send_photo(ann.id, first.photo[-1].file_id)
    await second.edit_caption("Witch")
    assert (ann.private.last.photo.data, ann.private.last.text) == (png, "Witch")
    with pytest.raises(BadRequest, match="no text in the message"):
        await second.edit_text("Witch")
    with pytest.raises(BadRequest, match="caption is too long"):
        await second.edit_caption("x" * 1025)
    with pytest.raises(BadRequest, match="file identifier"):
        await bot.send_photo(ann.id, "unknown")


async def test_a_message_can_be_deleted_for_two_days(bot, group, clock):
    old, new = [await bot.send_message(group.id, text) for text in ("old", "new")]
    await new.delete()
    clock.time += 49 * 3600
    with pytest.raises(BadRequest, match="can't be deleted"):
        await old.delete()
    assert [message.text for message in group.messages] == ["old"]


async def test_the_bot_writes_only_to_people_who_let_it(bot, bo):
    with pytest.raises(Forbidden, match="can't initiate"):
        await bot.send_message(bo.id, "hi")
    bo.open_link(f"https://t.me/{bot.username}?start=g1")
    bo.block()
    with pytest.raises(Forbidden, match="blocked"):
        await bot.send_message(bo.id, "hi")
    bo.unblock()
    await bot.send_message(bo.id, "hi")
    assert [message.text for message in bo.private.messages] == ["/start g1", "hi"]
    bo.delete_account()
    with pytest.raises(Forbidden, match="deactivated"):
        await bot.send_message(bo.id, "hi")


async def test_the_bot_needs_rights_and_membership(bot, group, ann):
    sent = await bot.send_message(group.id, "board")
    with pytest.raises(BadRequest, match="enough rights"):
        await sent.pin()
    ann.promote_bot(group, ["can_pin_messages"])
    await sent.pin()
    assert (await bot.get_chat(group.id)).pinned_message.text == "board"
    await sent.unpin()
    assert not group.last.pinned
    ann.mute_bot(group)
    with pytest.raises(BadRequest, match="enough rights to send text"):
        await bot.send_message(group.id, "hi")
    ann.remove_bot(group)
    with pytest.raises(Forbidden, match="kicked from the supergroup"):
        await bot.send_message(group.id, "hi")
    ann.add_bot(group)
    changes = [u.my_chat_member for u in await bot.get_updates() if u.my_chat_member]
    statuses = [change.new_chat_member.status for change in changes]
    assert statuses == ["administrator", "restricted", "kicked", "member"]


async def test_a_send_but_not_an_edit_learns_where_a_group_went(bot, world, ann):
    old = world.add_group("Small", [ann], supergroup=False)
    sent = await bot.send_message(old.id, "before")
    new = world.migrate(old)
    with pytest.raises(ChatMigrated) as moved:
        await bot.send_message(old.id, "after")
    with pytest.raises(BadRequest, match="upgraded"):
        await sent.edit_text("after")
    leaving, arriving = await bot.get_updates()
    assert moved.value.new_chat_id == leaving.message.migrate_to_chat_id == new.id
    assert arriving.message.migrate_from_chat_id == old.id


async def test_a_topic_must_exist_and_be_open(bot, world, ann):
    forum = world.add_group("Forum", [ann], forum=True)
    topic = ann.create_topic(forum, "Games")
    sent = await bot.send_message(forum.id, "hi", message_thread_id=topic)
    assert sent.message_thread_id == forum.last.thread == topic
    with pytest.raises(BadRequest, match="thread not found"):
        await bot.send_message(forum.id, "hi", message_thread_id=1)
    ann.close_topic(forum, topic)
    with pytest.raises(BadRequest, match="Topic_closed"):
        await bot.send_message(forum.id, "hi", message_thread_id=topic)


async def test_a_press_is_answered_once_briefly_and_in_time(bot, group, ann, clock):
    await bot.send_message(group.id, "?", reply_markup=GO)
    press, late = ann.press(group.last, "Go"), ann.press_data(group.last, "forged")
    first, second = [update.callback_query for update in await bot.get_updates()]
    assert (first.data, second.data) == ("go", "forged")
    with pytest.raises(BadRequest, match="too_long"):
        await first.answer("x" * 201)
    await first.answer("Done", show_alert=True)
    assert (await press, press.alert) == ("Done", True)
    with pytest.raises(BadRequest, match="too old"):
        await first.answer()
    clock.time += 16
    with pytest.raises(BadRequest, match="too old"):
        await second.answer()
    with pytest.raises(TimeoutError):
        await late.wait(0)


async def test_members_and_admins_can_be_looked_up(bot, group, ann, bo):
    assert [admin.user.id for admin in await bot.get_chat_administrators(group.id)] == [ann.id]
    assert (await bot.get_chat_member(group.id, bo.id)).status == "member"
    bo.leave(group)
    assert (await bot.get_chat_member(group.id, bo.id)).status == "left"
    with pytest.raises(BadRequest, match="Chat not found"):
        await bot.get_chat(-404)


async def test_each_person_sees_the_menu_of_their_scope_and_language(bot, world, group, ann, bo):
    groups = BotCommandScopeAllGroupChats()
    await bot.set_my_commands([("me", "Role")])
    await bot.set_my_commands([("status", "状态")], groups, "zh")
    await bot.set_my_commands([("cancel", "End")], BotCommandScopeAllChatAdministrators())
    seats = [(ann, group), (bo, group), (bo, bo.private)]
    menus = [world.menus.shown_to(user, chat) for user, chat in seats]
    assert [menu[0]["command"] for menu in menus] == ["cancel", "status", "me"]
    assert (await bot.get_my_commands(groups, "zh"))[0].description == "状态"
    with pytest.raises(BadRequest, match="language code"):
        await bot.set_my_commands([("me", "身份")], language_code="zh-hans")
    with pytest.raises(BadRequest, match="desc_invalid"):
        await bot.set_my_description("x" * 513)
    with pytest.raises(BadRequest, match="sharetext_invalid"):
        await bot.set_my_short_description("x" * 121)


async def test_calls_come_by_query_or_json_and_need_the_token(world, url, ann):
    async def status(path, **request):
        async with aiohttp.request("POST", f"{url}/bot{path}", **request) as response:
            return response.status

    send = f"{world.token}/sendmessage"
    assert await status(send, params={"chat_id": ann.id, "text": "query"}) == 200
    assert await status(send, json={"chat_id": ann.id, "text": "json"}) == 200
    assert await status(send, json=[1]) == 400
    assert await status("1:wrong/getMe") == 401
    assert await status(f"{world.token}/sendPigeon") == 404
    assert [message.text for message in ann.private.messages] == ["query", "json"]
