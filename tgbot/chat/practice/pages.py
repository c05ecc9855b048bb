"""What a practice game adds to a private chat."""

from collections.abc import Iterable

from game.lineups import BOARDS
from game.rules.rulebook import ROLES
from tgbot.chat.core.pages.buttons import Action, Page, Rows, grid, press
from tgbot.chat.core.pages.shortcuts import invite_rows
from tgbot.language.language import Language, lines
from tgbot.platform.delivery.message import Button
from tgbot.wording import explain
from tgbot.wording.scene import Scene


def _choice(
    label: str, what: str, game_id: int, *values: object, style: str | None = None
) -> Button:
    return press(label, Action.PRACTICE, what, game_id, *values, style=style)


def _changes(lang: Language, game_id: int) -> list[Button]:
    return [
        _choice(lang.label(f"button.pick_{what}"), what, game_id) for what in ("roles", "boards")
    ]


def seats(scene: Scene, numbers: Iterable[int]) -> str:
    return " · ".join(scene.tag(seat).replace(" ", "\xa0") for seat in numbers)


def opening(scene: Scene, lang: Language) -> Page:
    text = lines(
        lang("practice.opening"),
        lang("lobby.cast", cast=explain.cast(lang, scene.game.lineup)),
        seats(scene, scene.game.seats),
    )
    return Page(text, [_changes(lang, scene.id)])


def going_on(lang: Language, game_id: int) -> Page:
    leave = [
        _choice(lang.label(f"button.practice.{what}"), what, game_id) for what in ("again", "stop")
    ]
    return Page(lang("practice.going_on"), [leave, _changes(lang, game_id)])


def roles(lang: Language, game_id: int, lineup: Iterable[str] | None) -> Page:
    """Those of a line-up, or with none, all."""
    listed = [role for role in ROLES if lineup is None or role in lineup]
    buttons = [_choice(lang.label(f"role.{role}"), "role", game_id, role) for role in listed]
    last = [_choice(lang.label("button.any_role"), "role", game_id, "")]
    if lineup is not None:
        last.append(_choice(lang.label("button.more_roles"), "all", game_id))
    return Page(lang("practice.which_role"), [*grid(buttons, 3 if lineup is None else 2), last])


def boards(lang: Language, game_id: int) -> Page:
    labels = {name: lang.label(f"menu.lineup.{name}") for name in ("default", "surprise")}
    labels |= {name: lang.label(f"board.{name}") for name in BOARDS}
    buttons = [_choice(label, "board", game_id, name) for name, label in labels.items()]
    return Page(lang("practice.which_board"), [buttons[:2], *grid(buttons[2:], 1)])


def example_seat(scene: Scene) -> int:
    """A computer that is still there to be spoken to."""
    return next((seat for seat in scene.game.living if seat not in scene.table.people), 0)


def tip(scene: Scene, lang: Language, key: str) -> Page:
    quiet = _choice(lang.label("button.no_tips"), "quiet", scene.id)
    return Page(lang(key, seat=example_seat(scene)), [[quiet]])


def onward(scene: Scene, lang: Language) -> Rows:
    again = _choice(lang.label("button.play_again"), "again", scene.id, style="success")
    return [[again], _changes(lang, scene.id), *invite_rows(lang, scene.bot)]
