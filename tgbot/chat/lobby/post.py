"""The lobby's post, from its opening to the deal."""

from game.lineups import MIN_PLAYERS
from tgbot.chat.core.changes import Changes
from tgbot.chat.core.output import Output, language_of
from tgbot.chat.core.pages.buttons import Link, Page, link
from tgbot.chat.lobby import pages
from tgbot.platform.delivery.message import Previous, Urgency
from tgbot.repository import waiting
from tgbot.session.core.events import Dealt, LobbyOpened, of_kind
from tgbot.session.core.pace import MINUTE
from tgbot.session.hosting.tools import Reopened
from tgbot.session.lobby.gathering import Joined

# Seconds for which an edit waits, so that the changes of those seconds share it.
_DELAY = 2
# Each who joins has a receipt in private. A slow lobby fills over hours, once the rush is over.
_JOIN_DELAY = 40
_RUSH = 2 * MINUTE
_SLOW_JOIN_DELAY = 5 * MINUTE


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
        joined = of_kind(changes.events, Joined)
        out.refresh(_page(out), "lobby", _join_delay(out) if joined else _DELAY)


def _join_delay(out: Output) -> float:
    if out.table.preferences.surprise is not None:
        # Each who joins changes the whole cast.
        return _DELAY
    rush = out.session.now < out.table.opened + out.session.seconds(_RUSH)
    can_begin_now = len(out.table.players) == MIN_PLAYERS
    return _JOIN_DELAY if rush or can_begin_now or not out.table.pace.slow else _SLOW_JOIN_DELAY


def _page(out: Output) -> Page:
    sleep = {seat: person.sleep for seat, person in out.session.playing.items()}
    return pages.lobby(out.scene, sleep)


def _show(out: Output, urgency: Urgency, *, silent: bool = False) -> None:
    slot = out.slot("lobby")
    out.post(_page(out), slot=slot, urgency=urgency, silent=silent, previous=Previous.DELETE)


def bring_up_to_date(out: Output) -> None:
    out.refresh(_page(out), "lobby")


def show_again(out: Output) -> None:
    """Moves the post to the foot of the chat."""
    _show(out, Urgency.CHATTER, silent=True)


async def _tell_the_waiting(out: Output) -> None:
    for person in await waiting.take_all(out.game.row.chat_id):
        if out.table.seat_of(person.id) is None:
            lang = language_of(person)
            join = link(lang.label("button.join"), out.scene.bot, Link.JOIN, out.scene.id)
            out.write(person, Page(lang("next_game.open", title=out.table.title), [[join]]))
