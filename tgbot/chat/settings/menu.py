"""The settings menu."""

from collections.abc import Callable

from game.lineups import BOARDS
from game.model.questions import Window
from game.model.state import WEREWOLF
from game.rules.rulebook import ROLES
from tgbot.chat.core.call import Call
from tgbot.chat.core.pages.buttons import Page
from tgbot.chat.settings import translation
from tgbot.chat.settings.editing import editing
from tgbot.chat.settings.pages.settings import SettingsMenu
from tgbot.language.catalog import MAX_LANGUAGES, catalog
from tgbot.platform.store.models import GroupRow
from tgbot.repository import saved
from tgbot.repository.people import preferences_of
from tgbot.repository.preferences import latest_pace
from tgbot.session.core.pace import GROUP_PACES, Pace
from tgbot.session.core.preferences import SWITCHES, Preferences
from tgbot.session.hosting.draft import Draft, among, toggled


async def page(call: Call, name: str, pace: Pace | None = None) -> Page:
    group, row = await GroupRow.get_or_none(id=call.chat.id), await call.open_game()
    table = saved.loads(row.state).table if row else None
    menu = SettingsMenu(
        await call.langs(),
        preferences_of(group) if group else Preferences(),
        pace or (table.pace if table else await latest_pace(call.chat.id)),
        len(table.players) if table else 0,
    )
    return menu.pages[among(name, menu.pages)]()


async def show(call: Call, name: str, pace: Pace | None = None) -> None:
    """In place of the group's last settings menu, whose ticks would go out of date."""
    call.send_only(await page(call, name, pace), "settings")


async def open_page(call: Call) -> None:
    await show(call, call.value(0))


async def turn_page(call: Call) -> None:
    pace = Pace(among(call.value(1), GROUP_PACES)) if call.values[1:] else None
    await call.redraw(await page(call, call.value(0), pace))


def _preset(call: Call, draft: Draft) -> str:
    draft.set_preset(call.value(1))
    return "main"


def _rule(call: Call, draft: Draft) -> str:
    draft.set_rule(call.value(1), call.value(2))
    return call.value(1)


def _card(call: Call, draft: Draft) -> str:
    draft.set_card(call.value(1), bool(call.number(2)))
    return "left_out"


def _dark_moon(call: Call, draft: Draft) -> str:
    draft.set_dark_moon(call.value(1), bool(call.number(2)))
    return "dark_moons"


def _role(call: Call, draft: Draft) -> str:
    role = call.value(1)
    draft.set_role(role, call.number(2))
    return "lineup" if role == WEREWOLF else f"group.{ROLES[role].group}"


def _board(call: Call, draft: Draft) -> str:
    match call.value(1):
        case "default":
            draft.set_default_lineup()
        case "surprise":
            draft.set_surprise()
        case "free_pack":
            draft.free_pack()
        case board:
            # The first release's button for a board chooses its cards, and no size of table.
            draft.set_lineup(BOARDS[among(board, BOARDS)])
    return "lineup"


def _sized_board(call: Call, draft: Draft) -> str:
    draft.set_board(call.value(1))
    return "lineup"


def _offered_rules(call: Call, draft: Draft) -> str:
    draft.set_preset(call.value(1))
    return "lineup"


def _length(call: Call, draft: Draft) -> str:
    draft.pace = Pace(among(call.value(1), GROUP_PACES))
    draft.set_length(draft.pace, Window(among(call.value(2), list(Window))), call.number(3))
    return "time"


def _quiet(call: Call, draft: Draft) -> str:
    draft.set_quiet(call.number(1), call.number(2), call.person.zone)
    return "time"


def _deadline(call: Call, draft: Draft) -> str:
    draft.set_deadline(None if call.value(1) == "off" else call.number(1), call.person.zone)
    return "time"


def _language(call: Call, draft: Draft) -> str:
    code = among(call.value(1), [*catalog().by_code, "auto"])
    chosen = toggled(draft.preferences.languages, code, bool(call.number(2)))
    draft.preferences.languages = () if code == "auto" else chosen[-MAX_LANGUAGES:]
    return "languages"


def _switch(call: Call, draft: Draft) -> str:
    draft.set_switch(call.value(0), bool(call.number(1)))
    return SWITCHES[call.value(0)].page


# Each makes its change and names the page to show.
_CHANGES: dict[str, Callable[[Call, Draft], str]] = {
    "preset": _preset,
    "rule": _rule,
    "card": _card,
    "dark": _dark_moon,
    "role": _role,
    "board": _board,
    "setup": _sized_board,
    "offered": _offered_rules,
    "length": _length,
    "quiet": _quiet,
    "deadline": _deadline,
    "language": _language,
    **dict.fromkeys(SWITCHES, _switch),
}


async def change(call: Call) -> None:
    kind = among(call.value(0), _CHANGES)
    if kind == "translate":
        await translation.switch(call, bool(call.number(1)))
        await call.redraw(await page(call, SWITCHES[kind].page))
        return
    request = " ".join(call.values[:4]) if kind == "length" else ""
    async with editing(call, request, for_anyone=kind == "language") as draft:
        shown = _CHANGES[kind](call, draft)
    call.toast(call.lang("saved"))
    await call.redraw(await page(call, shown, draft.pace))
