"""The host's tools, and the call for a substitute."""

from collections.abc import Callable

from markupsafe import Markup

from tgbot.chat.core.pages.buttons import Action, Link, Page, Rows, link, press
from tgbot.chat.core.pages.shortcuts import new_game_rows, pace_rows
from tgbot.chat.settings.pages.choices import fitted
from tgbot.language.language import Language, lines
from tgbot.platform.delivery.message import Button
from tgbot.wording.scene import Scene


def _tool(scene: Scene, key: str, *values: object, style: str | None = None) -> Button:
    return press(scene.langs.label(key), Action.TOOL, scene.id, *values, style=style)


def _go(scene: Scene, key: str, page: str) -> Button:
    return press(scene.langs.label(key), Action.TOOL_MENU, scene.id, page)


def _main(scene: Scene) -> Page:
    buttons = [_tool(scene, "tool.extend", "extend")] if scene.table.timed else []
    if scene.dealt:
        clock = "resume" if scene.table.paused_until else "pause"
        buttons += [_go(scene, "tool.skip", "skip"), _tool(scene, f"tool.{clock}", clock)]
    buttons.append(press(scene.langs.label("menu.time"), Action.MENU, "time"))
    pages = ["replace"] * scene.dealt + ["kick", "host", "cancel"]
    buttons += [_go(scene, f"tool.{page}", page) for page in pages]
    paces = [] if scene.dealt else pace_rows(scene)
    return Page(scene.langs("tools.about"), paces + fitted(buttons))


def _pick_person(scene: Scene, key: str, action: Action, name: str, seats: list[int]) -> Page:
    people = scene.table.people
    buttons = [press(scene.tag(s, 16), action, scene.id, name, s, people[s]) for s in seats]
    text = scene.langs(key if seats else "tools.nobody")
    return Page(text, [*fitted(buttons), [_go(scene, "button.back", "main")]])


def _living_people(scene: Scene) -> list[int]:
    return [seat for seat in scene.table.people if not scene.dealt or seat in scene.game.living]


def _hand_over(scene: Scene) -> Page:
    table = scene.table
    seats = [
        seat
        for seat, user_id in table.people.items()
        if user_id != table.host_id and not table.player(seat).has_left
    ]
    return _pick_person(scene, "tools.host", Action.TOOL, "host", seats)


def _replace(scene: Scene) -> Page:
    if not scene.dealt:
        return _kick(scene)
    return _pick_person(scene, "tools.replace", Action.TOOL, "vacate", _living_people(scene))


def _kick(scene: Scene) -> Page:
    action, name = (Action.TOOL_MENU, "fate") if scene.dealt else (Action.TOOL, "kick")
    return _pick_person(scene, "tools.kick", action, name, _living_people(scene))


def fate(scene: Scene, seat: int) -> Page:
    """What is to become of the seat of somebody who is put out of a running game."""
    who = seat, scene.table.people[seat]
    rows = [
        [_tool(scene, "tool.fate.substitute", "kick", *who, "substitute")],
        [_tool(scene, "tool.fate.computer", "kick", *who, "computer")],
        [_tool(scene, "tool.fate.death", "kick", *who, "death", style="danger")],
        [_go(scene, "button.back", "main")],
    ]
    return Page(scene.langs.each(lambda v: v("tools.fate", who=scene.name(v, seat))), rows)


def kept_out(scene: Scene, user_id: int, name: str) -> Page:
    # They have no seat for the button to name.
    readmit = _tool(scene, "tool.readmit", "readmit", 0, user_id)
    return Page(scene.langs("kicked.lobby", name=name), [[readmit]])


def death_deferred(scene: Scene, seat: int) -> Page:
    return Page(scene.langs.each(lambda v: v("kicked.death_deferred", who=scene.name(v, seat))))


def confirm_kick(scene: Scene, seat: int) -> Page:
    """For a host who has named somebody in a lobby, where a seat can only be freed."""
    return _pick_person(scene, "tools.kick", Action.TOOL, "kick", [seat])


def confirm_host(scene: Scene, seat: int) -> Page:
    return _pick_person(scene, "tools.host", Action.TOOL, "host", [seat])


def _confirm(scene: Scene, text: Markup, name: str, *values: object) -> Page:
    yes = _tool(scene, f"tool.{name}", name, *values, style="danger")
    return Page(text, [[yes, _go(scene, "button.back", "main")]])


def _skip(scene: Scene) -> Page:
    if scene.phase is None or not scene.phase.is_public:
        return Page(scene.langs("refusal.secret_window"), [[_go(scene, "button.back", "main")]])
    return _confirm(scene, scene.langs("tools.skip"), "skip", scene.phase.id)


PAGES: dict[str, Callable[[Scene], Page]] = {
    "main": _main,
    "host": _hand_over,
    "replace": _replace,
    "kick": _kick,
    "skip": _skip,
    "cancel": lambda scene: _confirm(scene, scene.langs("tools.cancel"), "cancel"),
}


def paused(scene: Scene) -> Page:
    return Page(scene.langs.each(scene.deadline), [[_tool(scene, "tool.resume", "resume")]])


def extended(scene: Scene, seconds: float) -> Page:
    def text(lang: Language) -> Markup:
        return lang("extended", by=lang.duration(seconds), deadline=scene.deadline(lang))

    return Page(scene.langs.each(text))


def called_off(scene: Scene, undo_until: float) -> Page:
    def text(lang: Language) -> Markup:
        until = scene.moment(lang, undo_until)
        return lines(lang("closed.cancelled"), lang("closed.undo", time=until))

    undo = [_tool(scene, "tool.undo", "undo")]
    return Page(scene.langs.each(text), [undo, *new_game_rows(scene.langs)])


def _take_seat(scene: Scene, label: str, seat: int) -> Button:
    return link(label, scene.bot, Link.SEAT, scene.id, seat)


def offer(scene: Scene, seat: int, *, kicked: bool) -> Page:
    langs, player = scene.langs, scene.table.player(seat)
    why = "kicked" if kicked else player.vacancy
    text = langs.each(lambda v: v("vacancy", why=v(f"vacancy.{why}", who=scene.name(v, seat))))
    kick = press(langs.label("tool.kick"), Action.TOOLS, scene.id, "fate", seat, player.user_id)
    rows: Rows = [[_take_seat(scene, langs.label("button.take_seat"), seat)]]
    return Page(text, rows + fitted([_tool(scene, "button.computer_seat", "computer", seat), kick]))


def private_offer(scene: Scene, lang: Language, seat: int) -> Page:
    text = lang("standby.offer", title=scene.table.title, who=scene.name(lang, seat))
    return Page(text, [[_take_seat(scene, lang.label("button.take_seat"), seat)]])
