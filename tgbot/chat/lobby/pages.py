"""The lobby's post."""

from typing import NamedTuple
from zlib import crc32

from markupsafe import Markup

from tgbot.chat.core.pages import app_links
from tgbot.chat.core.pages.buttons import Action, Link, Page, Rows, link, press
from tgbot.chat.core.pages.paging import fits
from tgbot.chat.settings.pages import lineup_editor
from tgbot.chat.settings.pages.settings import rules_summary
from tgbot.chat.settings.pages.time_settings import quiet_line
from tgbot.language.language import Language, filled, lines, paragraphs
from tgbot.session.core.hours import Span
from tgbot.session.core.preferences import Preferences
from tgbot.wording import explain, paces
from tgbot.wording.scene import Scene

# Each takes two of a message's hundred entities.
_MOST_CLOCKS = 8
# On a Begin button, in place of a time to start.
AS_SHOWN = "cast"


class _Outlook(NamedTuple):
    """Starts, each with its likely finish."""

    now: Span
    at_deadline: Span
    better: Span | None


def _outlook(scene: Scene) -> _Outlook | None:
    table, now = scene.table, scene.table.now
    if not table.pace.tempo.has_clock:
        return None
    forecast = paces.forecast(table, table.pace)
    latest = max(table.deadline, now)
    better = forecast.better_start(latest if table.scheduled else now)
    return _Outlook(
        (now, forecast.finish(now)),
        (latest, forecast.finish(latest)),
        (better, forecast.finish(better)) if better else None,
    )


def _timing(scene: Scene, lang: Language, outlook: _Outlook) -> Markup:
    """A finish is always told with its start, so that the post stays true as it ages."""

    def told(key: str, game: Span) -> Markup:
        start, finish = (scene.moment(lang, moment) for moment in game)
        return lang(key, start=start, finish=finish)

    start, finish = outlook.at_deadline
    better = told("lobby.better_start", outlook.better) if outlook.better else None
    if scene.table.scheduled:
        starts = lang("lobby.starts_at", time=scene.moment(lang, start))
        return lines(starts, lang("lobby.finish", time=scene.moment(lang, finish)), better)
    closes = lang("lobby.starts_by", time=scene.moment(lang, start))
    if not scene.table.pace.tempo.minds_sleep:
        about = paces.roughly(finish - start)
        return lines(closes, lang("lobby.takes", length=lang.duration(about)))
    return lines(
        closes,
        told("lobby.if_begun", outlook.now),
        told("lobby.if_begun", outlook.at_deadline),
        better,
    )


def _about(
    scene: Scene, lang: Language, cards: list[str], outlook: _Outlook | None, *, brief: bool
) -> Markup:
    table, preferences = scene.table, scene.table.preferences
    missing, rules = len(cards) - len(table.players), preferences.rules
    quiet = preferences.clock_stops(table.pace)
    return lines(
        lang("lobby.title", pace=lang(f"pace.{table.pace}.short")),
        lang("lobby.host", name=table.host_name) if table.host_id else None,
        _timing(scene, lang, outlook) if outlook else lang("lobby.no_clock"),
        quiet_line(lang, quiet) if quiet else None,
        lang("lobby.cast", cast=explain.cast(lang, cards)),
        lang("lobby.surprise") if preferences.surprise is not None else None,
        lang("lobby.house_rules") if brief else rules_summary(lang, rules, cards),
        lineup_editor.warning(lang, preferences, cards),
        lang("lobby.deaf") if rules.events == "on" and not table.hears_chat else None,
        lang("lobby.needs", missing) if missing else lang("lobby.ready"),
    )


def _awake(scene: Scene) -> Markup | None:
    """Seats by their waking hours, which each reader sees on their own clock."""
    sleep = {seat: scene.table.player(seat).sleep for seat in scene.table.people}
    if not scene.table.pace.tempo.minds_sleep or not any(sleep.values()):
        return None
    lang, zone = scene.langs.all[0], scene.table.preferences.zone or "UTC"
    days: dict[Span, list[int]] = {}
    for seat, hours in sleep.items():
        if hours:
            morning = hours.ends(hours.next_start(scene.table.now))
            days.setdefault((morning, hours.next_start(morning)), []).append(seat)
    commonest = sorted(days, key=lambda day: -len(days[day]))[:_MOST_CLOCKS]
    unknown = [seat for seat, hours in sleep.items() if not hours]
    rows = [
        filled("{}–{}: {}", *(lang.moment(t, zone) for t in day), _tags(scene, days[day]))
        for day in sorted(commonest)
    ]
    if unknown:
        rows.append(filled("{}: {}", scene.langs.label("lobby.no_hours"), _tags(scene, unknown)))
    return lines(filled("{}", scene.langs.label("lobby.awake")), *rows)


def _tags(scene: Scene, seats: list[int]) -> str:
    return ", ".join(scene.tag(seat, 8) for seat in seats)


def lobby(scene: Scene) -> Page:
    langs, table = scene.langs, scene.table
    cards = table.preferences.planned_cards(len(table.players))
    outlook = _outlook(scene)
    seats = lines(*(scene.tag(seat) for seat in range(1, len(table.players) + 1)))

    def text(*, brief: bool) -> Markup:
        about = langs.each(lambda lang: _about(scene, lang, cards, outlook, brief=brief))
        return paragraphs(about, _awake(scene), seats)

    whole = text(brief=False)
    return Page(whole if fits(whole) else text(brief=True), _buttons(scene, outlook))


def cast_mark(preferences: Preferences, players: int) -> list[str]:
    """What Begin carries of a surprise, so that a post which lags cannot deal another one."""
    if preferences.surprise is None:
        return []
    return [AS_SHOWN, str(crc32(" ".join(preferences.planned_cards(players)).encode()))]


def _buttons(scene: Scene, outlook: _Outlook | None) -> Rows:
    label, game_id = scene.langs.label, scene.id
    shown = cast_mark(scene.table.preferences, len(scene.table.players))
    better = [
        [press(label("button.better_start"), Action.BEGIN, game_id, int(start))]
        for start, _ in filter(None, [outlook and outlook.better])
    ]
    return [
        [link(label("button.join"), scene.bot, Link.JOIN, game_id, style="success")],
        [
            press(label("button.begin"), Action.BEGIN, game_id, *shown, style="primary"),
            press(label("button.leave"), Action.LEAVE, game_id),
        ],
        *better,
        [
            press(label("button.add_computer"), Action.COMPUTERS, game_id, "add"),
            press(label("button.remove_computer"), Action.COMPUTERS, game_id, "remove"),
        ],
        [
            press(label("menu.lineup"), Action.SETTINGS, "lineup"),
            press(label("menu.main"), Action.SETTINGS, "main"),
        ],
        [press(label("button.tools"), Action.TOOLS, game_id)],
        *app_links.in_group(scene),
    ]
