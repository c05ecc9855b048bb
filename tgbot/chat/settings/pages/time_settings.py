"""The pages of `/length` and `/quiet`: how long each window lasts, and when the clock runs."""

from collections.abc import Callable
from functools import partial

from markupsafe import Markup

from game.model.questions import Window
from tgbot.chat.core.pages.buttons import Action, Page, Rows, grid, press, ticked
from tgbot.chat.settings.pages.choices import Menu, fitted
from tgbot.language.language import Language, lines, paragraphs
from tgbot.session.core.hours import Hours

_QUIET_CHOICES = ((22, 7), (23, 8), (0, 9))
_DEADLINE_CHOICES = (9, 12, 18, 21)


def pages(menu: Menu) -> dict[str, Callable[[], Page]]:
    windows = {f"window.{w}": partial(_window, menu, w) for w in menu.pace.tempo.windows}
    return {"time": partial(_overview, menu), **windows}


def quiet_line(lang: Language, quiet: Hours) -> Markup:
    start, end = map(lang.time_of_day, (quiet.start, quiet.end))
    return lang("quiet_hours", start=start, end=end, zone=lang.place(quiet.zone))


def _length(menu: Menu, lang: Language, window: Window) -> Markup:
    length = lang.duration(menu.preferences.length(menu.pace, window))
    return lang("pair", name=lang(f"window.{window}"), value=length)


def _overview(menu: Menu) -> Page:
    preferences, pace = menu.preferences, menu.pace
    quiet = preferences.clock_stops(pace)

    def about(lang: Language) -> Markup:
        example = lang.duration(pace.tempo.example_night)
        return lines(
            lang("menu.time.lengths", pace=lang(f"pace.{pace}.short")),
            *(Markup("▫️ ") + _length(menu, lang, window) for window in pace.tempo.windows),
            quiet_line(lang, quiet) if quiet else None,
            lang("menu.time.deadline") if pace.tempo.daily else None,
            lang("menu.time.hint", length=example) if pace.tempo.has_clock else None,
        )

    windows = [
        press(menu.langs.label(f"window.{window}"), Action.MENU, f"window.{window}", pace)
        for window in pace.tempo.windows
    ]
    rows = fitted(windows)
    if pace.tempo.minds_sleep:
        rows += menu.switches("time") + _quiet_rows(menu)
    if pace.tempo.daily:
        rows += _deadline_rows(menu)
    return Page(paragraphs(menu.title("menu.time"), menu.langs.each(about)), rows + menu.back())


def _quiet_rows(menu: Menu) -> Rows:
    now = menu.preferences.quiet
    spans = [
        press(ticked(f"😴 {a}–{b}", now == (a * 60, b * 60)), Action.SET, "quiet", a * 60, b * 60)
        for a, b in _QUIET_CHOICES
    ]
    return [spans, [menu.choice("menu.quiet.off", not now, "quiet", 0, 0)]]


def _deadline_rows(menu: Menu) -> Rows:
    now, lang = menu.preferences.deadline, menu.langs.all[0]
    choices = sorted({hour * 60 for hour in _DEADLINE_CHOICES} | (set() if now is None else {now}))
    times = [
        press(
            ticked(f"🗳 {lang.time_of_day(minutes)}", minutes == now),
            Action.SET,
            "deadline",
            minutes,
        )
        for minutes in choices
    ]
    return [*grid(times, 4), [menu.choice("menu.deadline.off", now is None, "deadline", "off")]]


def _window(menu: Menu, window: Window) -> Page:
    pace, lang = menu.pace, menu.langs.all[0]
    now = menu.preferences.length(pace, window)
    lengths = [
        press(ticked(lang.duration(n), n == now), Action.SET, "length", pace, window, n)
        for n in pace.tempo.length_choices(window)
    ]
    text = menu.langs.each(lambda v: lines(_length(menu, v, window), v(f"window.{window}.about")))
    back = press(menu.langs.label("button.back"), Action.MENU, "time", pace)
    return Page(text, [*grid(lengths, 4), [back]])
