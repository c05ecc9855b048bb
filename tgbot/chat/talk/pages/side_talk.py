"""The lines of the private chats."""

from markupsafe import Markup

from tgbot.chat.core.pages.paging import veiled
from tgbot.chat.seat.pages.dossier import chat_name
from tgbot.language.language import Language
from tgbot.session.talk.side_talk import Chat
from tgbot.wording.scene import Scene


def receipt(scene: Scene, lang: Language, chat: Chat, status: str) -> Markup:
    name = veiled(chat_name(scene, lang, *chat))
    return lang(f"relay.{status}", title=scene.table.title, chat=name)
