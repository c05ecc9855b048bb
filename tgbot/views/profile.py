"""The pages for a person's language, time zone and sleep."""

from collections.abc import Sequence
from datetime import datetime

from markupsafe import escape

from tgbot.i18n.catalog import catalog
from tgbot.i18n.voice import Chorus, Voice, lines
from tgbot.typed import zones
from tgbot.views.buttons import Action, Page, grid, press, ticked

COMMON_ZONES = (
    "Asia/Shanghai",
    "Asia/Taipei",
    "Asia/Hong_Kong",
    "Asia/Singapore",
    "Asia/Tokyo",
    "Australia/Sydney",
    "Europe/London",
    "Europe/Berlin",
    "America/New_York",
    "America/Los_Angeles",
)
SLEEP_CHOICES = ((22, 7), (23, 8), (0, 9), (2, 10))


def languages(voice: Voice, key: str) -> Page:
    buttons = [
        [press(ticked(other.label("language"), other is voice), Action.LANGUAGE, code)]
        for code, other in catalog().voices.items()
    ]
    return Page(voice(key), buttons)


def _place(chorus: Chorus, zone: str) -> str:
    return chorus.both(lambda voice: escape(voice.place(zone)))


def zone_choice(chorus: Chorus, found: Sequence[str], current: str | None) -> Page:
    buttons = [
        press(ticked(_place(chorus, zone), zone == current), Action.ZONE, zone)
        for zone in found or COMMON_ZONES
    ]
    return Page(chorus("profile.which_zone" if found else "profile.zone"), grid(buttons, 2))


def _local_time(zone: str, now: float) -> str:
    return datetime.fromtimestamp(now, zones.zone(zone)).strftime("%H:%M")


def group_zone(chorus: Chorus, zone: str, now: float) -> Page:
    return Page(chorus("profile.group_zone", zone=zone, time=_local_time(zone, now)))


def hours(voice: Voice, zone: str, span: tuple[int, int], now: float) -> Page:
    start, end = map(voice.time_of_day, span)
    text = lines(
        voice("profile.zone_set", zone=zone, time=_local_time(zone, now)),
        voice("profile.sleep", start=start, end=end) if start != end else voice("profile.no_sleep"),
    )
    choices = [
        press(ticked(f"😴 {a}–{b}", span == (a * 60, b * 60)), Action.SLEEP, a * 60, b * 60)
        for a, b in SLEEP_CHOICES
    ]
    never = press(ticked(voice.label("button.no_sleep"), start == end), Action.SLEEP, 0, 0)
    return Page(text, [*grid(choices, 2), [never]])
