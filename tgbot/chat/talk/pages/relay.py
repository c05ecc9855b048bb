"""A private chat's lines, as their readers get them.

Even having such a chat can show a role, so each opens as everybody's prompt does.
"""

from markupsafe import Markup

from tgbot.chat.core.pages.buttons import Page
from tgbot.chat.questions.pages import prompt
from tgbot.language.language import Language, lines
from tgbot.wording.scene import Scene


def origin(scene: Scene, lang: Language, chat: str, seat: int, *, late: bool = False) -> Markup:
    return lang("relay.earlier" if late else f"relay.{chat}", who=scene.name(lang, seat))


def page(scene: Scene, lang: Language, *secrets: str | None) -> Page:
    opening = prompt.header(scene, lang, "🌙" if scene.is_dark else "☀️")
    return Page(prompt.in_private(scene, lang, opening, lines(*secrets)))
