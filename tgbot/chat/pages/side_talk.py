"""The lines of the private chats."""

from markupsafe import Markup

from tgbot.chat.pages.dossier import chat_name
from tgbot.chat.pages.paging import veiled
from tgbot.i18n.language import Language
from tgbot.session.side_talk import Chat
from tgbot.wording.scene import Scene


def receipt(scene: Scene, lang: Language, chat: Chat, status: str) -> Markup:
    name = veiled(chat_name(scene, lang, *chat))
    return lang(f"relay.{status}", title=scene.table.title, chat=name)
