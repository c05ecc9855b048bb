"""The lobby's post, from its opening to the deal."""

from tgbot.chat.core.changes import Changes
from tgbot.chat.core.output import Output, language_of
from tgbot.chat.core.pages.buttons import Link, Page, link
from tgbot.chat.lobby import pages
from tgbot.platform.delivery.message import Previous, Urgency
from tgbot.repository import waiting
from tgbot.session.core.events import Dealt, LobbyOpened, of_kind
from tgbot.session.hosting.tools import Reopened


async def present(out: Output, changes: Changes) -> None:
    if of_kind(changes.events, LobbyOpened):
        _show(out, Urgency.QUESTION)
        await _tell_the_waiting(out)
    elif of_kind(changes.events, Reopened) and not out.session.dealt:
        _show(out, Urgency.QUESTION)
    elif dealt := of_kind(changes.events, Dealt):
        if dealt[0].with_default_lineup:
            out.announce(lambda lang: lang("lobby.default_cast"))
        out.refresh(Page(out.scene.langs("lobby.begun", len(out.table.players))), "lobby")
    elif out.session.is_open and not out.session.dealt and (changes.board or changes.deadline):
        bring_up_to_date(out)


def _show(out: Output, urgency: Urgency, *, silent: bool = False) -> None:
    slot = out.slot("lobby")
    out.post(
        pages.lobby(out.scene), slot=slot, urgency=urgency, silent=silent, previous=Previous.DELETE
    )


def bring_up_to_date(out: Output) -> None:
    out.refresh(pages.lobby(out.scene), "lobby")


def show_again(out: Output) -> None:
    """Moves the post to the foot of the chat."""
    _show(out, Urgency.CHATTER, silent=True)


async def _tell_the_waiting(out: Output) -> None:
    for person in await waiting.take_all(out.game.row.chat_id):
        if out.table.seat_of(person.id) is None:
            lang = language_of(person)
            join = link(lang.label("button.join"), out.scene.bot, Link.JOIN, out.scene.id)
            out.write(person, Page(lang("next_game.open", title=out.table.title), [[join]]))
