"""The lines of the private chats, and the bot's short answers to what a player types."""

from collections.abc import Sequence

from markupsafe import Markup

from game.questions import Question
from tgbot.chat.pages import prompt
from tgbot.chat.pages.buttons import Action, Page, grid, press
from tgbot.chat.pages.dossier import chat_name
from tgbot.chat.pages.paging import covered, veiled
from tgbot.i18n.language import Language, filled, lines, paragraphs
from tgbot.session.side_talk import Chat
from tgbot.wording import phases
from tgbot.wording.scene import Scene


def relayed(scene: Scene, lang: Language, origin: Markup, text: str) -> Markup:
    title = lang("relay.title", title=scene.table.title)
    # At the live pace players are watching the chat, and a tap on each line would slow them.
    if not scene.table.pace.slow:
        return lines(title, veiled(origin), text)
    return covered(lang, title, lines(origin, text))


def origin(scene: Scene, lang: Language, chat: str, seat: int, *, late: bool = False) -> Markup:
    return lang("relay.earlier" if late else f"relay.{chat}", who=scene.name(lang, seat))


def receipt(scene: Scene, lang: Language, chat: Chat, status: str) -> Markup:
    name = veiled(chat_name(scene, lang, *chat))
    return lang(f"relay.{status}", title=scene.table.title, chat=name)


def where_to(
    lang: Language, choices: Sequence[tuple[Scene, Chat]], text: str, several_games: bool
) -> Page:
    """The line follows the first blank line, which is where the press reads it from.

    A button cannot be veiled, so it bears only the number of a chat that the text names.
    """
    names, buttons = [], []
    for number, (scene, chat) in enumerate(choices, 1):
        title = f"{scene.table.title} · " if several_games else ""
        names.append(filled("{}. {}{}", number, title, chat_name(scene, lang, *chat)))
        buttons.append(press(f"💬 {number}", Action.RELAY, scene.id, chat.code))
    asked = covered(lang, lang("relay.where"), lines(*names))
    return Page(paragraphs(asked, text), grid(buttons, 4))


def move_receipt(
    scene: Scene, lang: Language, question: Question, choice: Markup, *, ahead: bool
) -> Page:
    lang = scene.speaking(lang)
    asked = lang(lang.first_of(*[f"order.{question.verb}"] * ahead, f"ask.{question.verb}"))
    chosen = lines(asked, lang("your_choice", choice=choice))
    noted = lang("typed.noted_ahead" if ahead else "typed.noted", title=scene.table.title)
    return Page(covered(lang, noted, chosen))


def nothing_asked(scene: Scene, lang: Language, why: str | None) -> Page:
    phase = scene.phase
    return Page(
        lines(
            prompt.header(scene, lang, "👤"),
            phases.title(scene, lang, phase) if phase else None,
            lang(f"refusal.{why}") if why else None,
            lang("typed.nothing_asked"),
        )
    )
