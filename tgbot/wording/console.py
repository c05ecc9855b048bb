"""The host's console at a real table. It is built from public facts alone."""

from collections.abc import Collection, Iterable

from markupsafe import Markup

from game.model.questions import Window
from game.views import PublicPhase
from tgbot.language.language import Language, filled, lines, paragraphs
from tgbot.session.room.console import TIMERS, ConsoleView
from tgbot.wording import phases
from tgbot.wording.panels import Key, Panel
from tgbot.wording.scene import Scene

_COLUMNS = 3
_NAME_WIDTH = 10


def console(scene: Scene, lang: Language, view: ConsoleView) -> Panel:
    lang, phase = scene.speaking(lang), scene.phase
    if phase is None:
        return _chairs(scene, lang, view.entries.placed)
    heading = lines(lang("console.title"), phases.title(scene, lang, phase), scene.deadline(lang))
    if view.entries.page == "hands":
        page = _hands(scene, lang, view)
    elif view.entries.page == "breach":
        rows = _seats(scene, "tick", view.judged, view.entries.ticked or ())
        page = Panel(lang("console.breach"), [*rows, _back_or_confirm(lang)])
    else:
        page = _main(scene, lang, phase, view)
    return Panel(paragraphs(heading, page.text), page.rows)


def _grid(keys: list[Key]) -> list[list[Key]]:
    return [keys[start : start + _COLUMNS] for start in range(0, len(keys), _COLUMNS)]


def _seats(
    scene: Scene, name: str, seats: Iterable[int], chosen: Collection[int] = ()
) -> list[list[Key]]:
    return _grid([Key(scene.tag(seat, _NAME_WIDTH), name, seat, seat in chosen) for seat in seats])


def _confirm(lang: Language) -> Key:
    return Key(lang.label("button.confirm"), "confirm", style="success")


def _back_or_confirm(lang: Language) -> list[Key]:
    return [Key(lang.label("button.back"), "back"), _confirm(lang)]


def _chairs(scene: Scene, lang: Language, placed: Collection[int]) -> Panel:
    people = scene.table.people
    seated = [f"✅ {scene.tag(seat)}" for seat, who in people.items() if who in placed]
    names = [
        Key(scene.table.player(seat).name, "place", user_id)
        for seat, user_id in people.items()
        if user_id not in placed
    ]
    last = [Key(lang.label("console.again"), "again")] * bool(seated)
    last.append(Key(lang.label("button.begin"), "begin", style="primary"))
    text = paragraphs(lines(lang("console.title"), lang("console.chairs")), lines(*seated))
    return Panel(text, [*_grid(names), last])


def _main(scene: Scene, lang: Language, phase: PublicPhase, view: ConsoleView) -> Panel:
    if phase.window == Window.SMALL_HOURS or (scene.table.timed and not phase.is_public):
        return Panel(Markup(), [])
    if not phase.is_public:
        return Panel(lang("console.secret"), [[Key(lang.label("console.hurry"), "on")]])
    rows = [[Key(lang.label("console.mark"), "breach")]] if view.judged else []
    if not view.candidates:
        label = lang.label("console.to_vote" if phase.kind == "talk" else "console.move_on")
        timers = [Key(f"⏱ {lang.duration(length)}", "timer", length) for length in TIMERS]
        return Panel(Markup(), [[Key(label, "on", style="primary")], timers, *rows])
    ticked = view.entries.ticked
    result = [
        *_seats(scene, "tick", view.candidates, ticked or ()),
        [Key(lang.label("console.nobody"), "tick", 0, ticked == []), _confirm(lang)],
        [Key(lang.label("console.each_hand"), "hands"), Key(lang.label("console.phones"), "on")],
    ]
    return Panel(lang("console.result"), result + rows)


def _hands(scene: Scene, lang: Language, view: ConsoleView) -> Panel:
    hands, candidate = view.entries.hands, view.entries.candidate
    against = {seat: [v for v in sorted(hands) if hands[v] == seat] for seat in view.candidates}
    so_far = [
        filled("<b>{}</b> ← {}", scene.name(lang, seat), scene.names(lang, voters))
        for seat, voters in against.items()
        if voters
    ]
    if candidate not in against:
        rows = _seats(scene, "against", view.candidates)
        return Panel(lines(lang("console.against"), *so_far), [*rows, _back_or_confirm(lang)])
    rows = _seats(scene, "hand", view.voters, against[candidate])
    text = lines(lang("console.whose", who=scene.name(lang, candidate)), *so_far)
    return Panel(text, [*rows, [Key(lang.label("console.next"), "against"), _confirm(lang)]])
