"""Accounts, chats and messages, and their shape in the Bot API."""

from dataclasses import dataclass, field

from tgbot.sandbox.errors import Json, bad_request, forbidden
from tgbot.sandbox.keyboards import Button, Keyboard, keyboard_json
from tgbot.sandbox.markup import Formatted

ADMIN_RIGHTS = (
    "can_manage_chat",
    "can_delete_messages",
    "can_manage_video_chats",
    "can_restrict_members",
    "can_promote_members",
    "can_change_info",
    "can_invite_users",
    "can_post_stories",
    "can_edit_stories",
    "can_delete_stories",
    "can_pin_messages",
    "can_manage_topics",
    "can_manage_tags",
)
_PERMISSIONS = (
    *(f"can_send_{kind}" for kind in ("messages", "audios", "documents", "photos", "videos")),
    *(f"can_send_{kind}" for kind in ("video_notes", "voice_notes", "polls", "other_messages")),
    "can_add_web_page_previews",
    "can_react_to_messages",
    "can_edit_tag",
    "can_change_info",
    "can_invite_users",
    "can_pin_messages",
    "can_manage_topics",
)


@dataclass(eq=False)
class Account:
    id: int
    name: str
    language_code: str | None = None
    username: str | None = None
    is_bot: bool = False

    def to_json(self) -> Json:
        extras = {"language_code": self.language_code, "username": self.username}
        user = {"id": self.id, "is_bot": self.is_bot, "first_name": self.name}
        return user | {key: value for key, value in extras.items() if value}


NOTIFYING_MENTIONS = 5
BOT_ID = 7_000_000_001
ANONYMOUS_ADMIN = Account(1087968824, "Group", username="GroupAnonymousBot", is_bot=True)


@dataclass(frozen=True, slots=True)
class Photo:
    file_id: str
    mime_type: str
    data: bytes = field(repr=False)

    def to_json(self) -> list[Json]:
        ids = {"file_id": self.file_id, "file_unique_id": self.file_id}
        return [{**ids, "width": 1280, "height": 720, "file_size": len(self.data)}]


@dataclass(eq=False, slots=True)
class Message:
    id: int
    chat: "Chat"
    sender: Account
    time: float
    content: Formatted
    html: str = ""
    """The text or caption as it was sent, before parsing."""
    keyboard: Keyboard = ()
    photo: Photo | None = None
    silent: bool = False
    thread: int | None = None
    reply_to: "Message | None" = None
    extra: Json = field(default_factory=dict)
    """The Bot API fields of a sticker, a voice note or a service message."""
    is_service: bool = False
    edited: float | None = None
    forwarded_from: "Message | None" = None
    reactions: dict[int, str] = field(default_factory=dict)
    """By the id of whoever reacted."""

    def __repr__(self) -> str:
        return f"<Message {self.id} from {self.sender.name}: {self.text!r}>"

    @property
    def text(self) -> str:
        """The plain text or caption."""
        return self.content.text

    @property
    def buttons(self) -> list[Button]:
        return [button for row in self.keyboard for button in row]

    @property
    def pinned(self) -> bool:
        return self.id in self.chat.pinned_ids

    @property
    def sticker(self) -> str | None:
        """The sticker's file id."""
        return self._file_id("sticker")

    @property
    def voice(self) -> str | None:
        """The voice note's file id."""
        return self._file_id("voice")

    @property
    def bot_reaction(self) -> str | None:
        return self.reactions.get(BOT_ID)

    @property
    def mentioned_ids(self) -> list[int]:
        """Who is notified even if they have muted the chat. Later mentions are only links."""
        mentions = [each for each in self.content.entities if each["type"] == "text_mention"]
        return [each["user"]["id"] for each in mentions[:NOTIFYING_MENTIONS]]

    @property
    def sender_tag(self) -> str | None:
        return self.chat.tags.get(self.sender.id) if isinstance(self.chat, Group) else None

    def _file_id(self, kind: str) -> str | None:
        return str(self.extra[kind]["file_id"]) if kind in self.extra else None

    def button(self, label: str) -> Button:
        """The button with that label, or else the only one whose label contains it."""
        found = [b for b in self.buttons if b.text == label]
        found = found or [b for b in self.buttons if label in b.text]
        if len(found) != 1:
            labels = [button.text for button in self.buttons]
            raise LookupError(f"{label!r} matches {len(found)} of the buttons {labels}")
        return found[0]

    def to_json(self, *, nested: bool = False) -> Json:
        body: Json = {
            "message_id": self.id,
            "date": int(self.time),
            "chat": self.chat.to_json(),
            "from": self.sender.to_json(),
            **self.extra,
        }
        is_media = bool(self.photo or self.extra)
        if self.text:
            body["caption" if is_media else "text"] = self.text
        if self.content.entities:
            body["caption_entities" if is_media else "entities"] = self.content.entities
        if self.photo:
            body["photo"] = self.photo.to_json()
        if self.keyboard:
            body["reply_markup"] = {"inline_keyboard": keyboard_json(self.keyboard)}
        if self.sender is ANONYMOUS_ADMIN:
            body["sender_chat"] = body["chat"]
        if origin := self.forwarded_from:
            sender = origin.sender.to_json()
            body["forward_origin"] = {
                "type": "user",
                "date": int(origin.time),
                "sender_user": sender,
            }
        if self.sender_tag and body["chat"]["type"] == "supergroup":
            body["sender_tag"] = self.sender_tag
        if self.edited is not None:
            body["edit_date"] = int(self.edited)
        if self.thread:
            body |= {"message_thread_id": self.thread, "is_topic_message": True}
        elif self.reply_to and body["chat"]["type"] == "supergroup":
            # Outside topics a reply has a thread id too, which sendMessage would refuse.
            body["message_thread_id"] = self.reply_to.id
        if self.reply_to and not nested:
            body["reply_to_message"] = self.reply_to.to_json(nested=True)
        return body


class Chat:
    def __init__(self, chat_id: int) -> None:
        self.id = chat_id
        self.by_id: dict[int, Message] = {}
        self.pinned_ids: set[int] = set()
        self.revision = 0
        """Grows with every change to the chat's messages."""
        self._last_id = 0

    @property
    def messages(self) -> list[Message]:
        """What people and the bot wrote, oldest first, without service messages."""
        return [message for message in self.by_id.values() if not message.is_service]

    @property
    def bot_messages(self) -> list[Message]:
        return [m for m in self.messages if m.sender.is_bot and m.sender is not ANONYMOUS_ADMIN]

    @property
    def last(self) -> Message:
        for message in reversed(self.by_id.values()):
            if not message.is_service:
                return message
        raise LookupError(f"chat {self.id} has no messages")

    @property
    def pinned(self) -> Message | None:
        """The newest pinned message."""
        return self.by_id[max(self.pinned_ids)] if self.pinned_ids else None

    def next_message_id(self) -> int:
        self._last_id += 1
        return self._last_id

    def to_json(self) -> Json:
        raise NotImplementedError

    def check_reachable(self) -> None:
        """Raises the error that Telegram gives a bot which may not act here."""
        raise NotImplementedError


class PrivateChat(Chat):
    def __init__(self, owner: Account) -> None:
        super().__init__(owner.id)
        self.owner = owner
        self.started = False
        self.blocked = False
        self.deactivated = False
        self.refuses_voice = False
        """A privacy setting that turns voice notes away."""

    def to_json(self) -> Json:
        return {"id": self.id, "type": "private", "first_name": self.owner.name}

    def check_reachable(self) -> None:
        if self.deactivated:
            raise forbidden("user is deactivated")
        if self.blocked:
            raise forbidden("bot was blocked by the user")
        if not self.started:
            raise forbidden("bot can't initiate conversation with a user")


class Group(Chat):
    def __init__(self, chat_id: int, title: str, *, supergroup: bool, forum: bool) -> None:
        super().__init__(chat_id)
        self.title = title
        self.type = "supergroup" if supergroup or forum else "group"
        self.forum = forum
        self.members: dict[int, Account] = {}
        self.admin_ids: list[int] = []
        """The first is the group's creator."""
        self.topics: set[int] = set()
        self.closed_topics: set[int] = set()
        self.bot_status = "member"
        self.bot_rights: frozenset[str] = frozenset()
        self.bot_posted_last = False
        """Whether no other bot has posted since ours did; clear it to play another bot."""
        self.migrated_to: int | None = None
        self.locked = False
        """Whether only admins may write."""
        self.members_hidden = False
        self.available_reactions: list[str] | None = None
        """The emoji that the group allows: none if it is empty, and all if it is None."""
        self.banned_ids: set[int] = set()
        self.tags: dict[int, str] = {}
        if forum:
            self.next_message_id()  # Id 1 is the General topic's, so no other topic may get it.

    @property
    def has_bot(self) -> bool:
        return self.bot_status not in ("left", "kicked")

    @property
    def bot_is_silenced(self) -> bool:
        return self.bot_status == "restricted" or (self.locked and not self.bot_is_admin)

    @property
    def bot_is_admin(self) -> bool:
        return self.bot_status == "administrator"

    def to_json(self) -> Json:
        chat = {"id": self.id, "type": self.type, "title": self.title}
        return {**chat, "is_forum": True} if self.forum else chat

    def check_reachable(self) -> None:
        if self.migrated_to:
            raise bad_request(
                "group chat was upgraded to a supergroup chat", migrate_to_chat_id=self.migrated_to
            )
        if self.bot_status == "kicked":
            raise forbidden(f"bot was kicked from the {self.type} chat")
        if self.bot_status == "left":
            raise forbidden(f"bot is not a member of the {self.type} chat")

    def member_json(self, account: Account) -> Json:
        status = self._status(account)
        member: Json = {"status": status, "user": account.to_json()}
        if status in ("creator", "administrator"):
            member["is_anonymous"] = False
        if status == "administrator":
            rights = self.bot_rights if account.is_bot else ADMIN_RIGHTS
            member |= {right: right in rights for right in ("can_be_edited", *ADMIN_RIGHTS)}
        if status == "restricted":
            member |= dict.fromkeys(_PERMISSIONS, False) | {"is_member": True}
        if status in ("restricted", "kicked"):
            member["until_date"] = 0
        if status == "member" and account.id in self.tags:
            member["tag"] = self.tags[account.id]
        return member

    def _status(self, account: Account) -> str:
        if account.is_bot:
            return self.bot_status
        if account.id not in self.members:
            return "kicked" if account.id in self.banned_ids else "left"
        if account.id not in self.admin_ids:
            return "member"
        return "creator" if account.id == self.admin_ids[0] else "administrator"
