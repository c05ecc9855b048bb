"""The pages for a person's language, time zone and sleep."""

from collections.abc import Sequence
from datetime import datetime

from markupsafe import Markup

from tgbot.chat.core.pages.buttons import Action, Page, Rows, grid, press, ticked
from tgbot.language.catalog import catalog
from tgbot.language.language import Language, Languages, lines, paragraphs
from tgbot.language.parsing import zones

# One for each hour that many people live by, from west to east.
COMMON_ZONES = (
    *("Pacific/Honolulu", "America/Los_Angeles", "America/Denver"),
    *("America/Chicago", "America/New_York", "America/Halifax"),
    *("America/Sao_Paulo", "Europe/London", "Europe/Berlin"),
    *("Europe/Athens", "Europe/Moscow", "Asia/Dubai"),
    *("Asia/Karachi", "Asia/Kolkata", "Asia/Dhaka"),
    *("Asia/Bangkok", "Asia/Shanghai", "Asia/Taipei"),
    *("Asia/Hong_Kong", "Asia/Singapore", "Asia/Tokyo"),
    *("Australia/Brisbane", "Australia/Sydney", "Pacific/Auckland"),
)
SLEEP_CHOICES = ((22, 7), (23, 8), (0, 9), (2, 10))


def languages(lang: Language, key: str) -> Page:
    buttons = [
        [press(ticked(other.label("language"), other is lang), Action.LANGUAGE, code)]
        for code, other in catalog().by_code.items()
    ]
    return Page(lang(key), buttons)


def _clock(langs: Languages, zone: str, now: float) -> str:
    """The time comes first, as a phone cuts a long label short."""
    return f"{_local_time(zone, now)} {langs.all[0].place(zone)}"


def clocks(langs: Languages, now: float, action: Action, *values: object) -> Rows:
    return grid([press(_clock(langs, z, now), action, *values, z) for z in COMMON_ZONES], 3)


def ask_local_time(lang: Language, now: float, preface: Markup | None = None) -> Page:
    text = paragraphs(preface, lang("profile.local_time"))
    return Page(text, clocks(Languages(lang), now, Action.ZONE))


def zone_choice(langs: Languages, found: Sequence[str], current: str | None, now: float) -> Page:
    buttons = [
        press(ticked(_clock(langs, zone, now), zone == current), Action.ZONE, zone)
        for zone in found or COMMON_ZONES
    ]
    text = langs("profile.which_zone" if found else "profile.zone")
    return Page(text, grid(buttons, 2 if found else 3))


def _local_time(zone: str, now: float) -> str:
    local = datetime.fromtimestamp(now, zones.zone(zone))
    return f"{local.hour:02}:{local.minute:02}"


def group_zone(langs: Languages, zone: str, now: float) -> Page:
    time = _local_time(zone, now)
    return Page(
        langs.each(lambda lang: lang("profile.group_zone", zone=lang.place(zone), time=time))
    )


def hours(lang: Language, zone: str, span: tuple[int, int], now: float) -> Page:
    start, end = map(lang.time_of_day, span)
    text = lines(
        lang("profile.zone_set", zone=lang.place(zone), time=_local_time(zone, now)),
        lang("profile.sleep", start=start, end=end) if start != end else lang("profile.no_sleep"),
    )
    choices = [
        press(ticked(f"😴 {a}–{b}", span == (a * 60, b * 60)), Action.SLEEP, a * 60, b * 60)
        for a, b in SLEEP_CHOICES
    ]
    never = press(ticked(lang.label("button.no_sleep"), start == end), Action.SLEEP, 0, 0)
    return Page(text, [*grid(choices, 2), [never]])
