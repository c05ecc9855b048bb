"""Typed times of day, spans between two of them, and durations."""

import re
from datetime import time
from fractions import Fraction
from typing import NamedTuple

from tgbot.language.parsing.errors import Unreadable
from tgbot.language.parsing.folding import MOST_DIGITS, NUMBER, fold, fold_input, parse_number

_DAY = 24 * 60

# The hours that each word for a part of the day can mean; past 23 is after midnight.
_PERIODS = {
    r"a\.? ?m\.?|(?:in the )?morning|凌晨|清晨|早上|早晨|上午|朝早|今早|早": range(12),
    r"p\.? ?m\.?|(?:in the |this )?afternoon|下午|午后|午後|下昼|下晝": range(12, 24),
    r"noon|中午|正午": range(10, 15),
    r"(?:in the |this )?evening|傍晚": range(16, 25),
    r"tonight|(?:at )?night|midnight|今晚|晚上|晚间|晚間|夜里|夜裡|夜裏|夜晚|深夜|半夜|午夜|晚": (
        range(18, 30)
    ),
}
_PERIOD = "|".join(_PERIODS)
_NAMED_TIMES = {"noon": 720, "midday": 720, "中午": 720, "正午": 720, "midnight": 0, "午夜": 0}
_NAMED_MINUTES = {"半": 30, "一刻": 15, "1刻": 15, "三刻": 45, "3刻": 45}
_CLOCK = re.compile(
    rf"(?:(?P<before>{_PERIOD}) ?(?:at )?)?"
    rf"(?:(?P<packed>[0-9]{{3,4}})|(?P<hour>{NUMBER})"
    r"(?: ?[:.h] ?(?P<digits>[0-9]{2})|h| ?o['’]? ?clock"
    rf"| ?[点點时時] ?(?:[钟鐘整正]|(?P<named>{'|'.join(_NAMED_MINUTES)})[钟鐘]?"
    rf"|(?P<minute>{NUMBER}) ?分?)?)?)"
    rf"(?: ?(?P<after>{_PERIOD}))?"
)
_SPAN_JOINT = re.compile(r"[-‐–—−~〜到至]+|(?<![a-z])(?:to|until|till|and)(?![a-z])")

_UNITS = {
    r"d|days?|天|日": 86400,
    r"h|hrs?|hours?|小时|小時|钟头|鐘頭|钟|鐘|时|時": 3600,
    r"刻[钟鐘]?": 900,
    r"m|mins?|minutes?|分[钟鐘]?": 60,
    r"s|secs?|seconds?|秒[钟鐘]?": 1,
}
_AND_A_HALF = " ?(?:半|and a half)"
_DECIMAL = rf"[0-9]{{0,{MOST_DIGITS}}}\.[0-9]{{1,{MOST_DIGITS}}}"
_DURATION_PART = re.compile(
    rf"(?:(?P<half>半|(?:a )?half(?: an?)?)|(?P<decimal>{_DECIMAL})|(?P<whole>{NUMBER}))"
    rf" ?[个個]?(?P<half_before>{_AND_A_HALF})?[ -]?"
    rf"(?:(?P<unit>{'|'.join(_UNITS)})(?![a-z头頭])(?P<half_after>{_AND_A_HALF})?|$)"
    r"(?:[ ,]|and |又)*"
)

_NOW = re.compile(r"now|right now|at once|现在|現在|马上|馬上|立[刻即]")
_OFF = re.compile(
    r"off|none|no|never|cancel|stop|quit|end|[关關][闭閉]?|[无無]|取消|停止?|[结結]束|退出"
)
_DELAY = re.compile(r"(?:in |\+)(.+)|(.+?)[之以]?[后後]")
_DAYS_AHEAD = {
    r"(?:the )?day after tomorrow|[后後]天": 2,
    r"tomorrow|tmrw?|明[天日]|明(?=[早晚])": 1,
}
_WEEKDAYS = [
    rf"(?:on )?(?<![a-z]){english}(?![a-z])|(?:[周週]|星期|[礼禮]拜)[{chinese}]"
    for english, chinese in (
        ("mon(?:day)?", "一"),
        ("tue(?:s|sday)?", "二"),
        ("wed(?:nesday)?", "三"),
        ("thu(?:rs?|rsday)?", "四"),
        ("fri(?:day)?", "五"),
        ("sat(?:urday)?", "六"),
        ("sun(?:day)?", "日天"),
    )
]


class LocalTime(NamedTuple):
    """The next such time of day, unless a day is named."""

    at: time
    days_ahead: int | None = None
    weekday: int | None = None
    """Monday is 0."""
    either_half: bool = False
    """A bare `8` or `八点`, which is also 20:00."""


def means_off(text: str) -> bool:
    return bool(_OFF.fullmatch(fold(text)))


def parse_start(text: str) -> LocalTime | int:
    """Read `tomorrow 20:00` or `周六晚上8点`; or `now` and `in 20 minutes`, as seconds to wait."""
    folded = fold_input(text)
    if _NOW.fullmatch(folded):
        return 0
    if (delay := _DELAY.fullmatch(folded)) and not re.search(_PERIOD, folded):
        return parse_duration(delay[1] or delay[2])
    for words, days in _DAYS_AHEAD.items():
        if rest := _without(words, folded):
            return LocalTime(parse_time_of_day(rest), days_ahead=days)
    for weekday, words in enumerate(_WEEKDAYS):
        if rest := _without(words, folded):
            return LocalTime(parse_time_of_day(rest), weekday=weekday)
    literal, *others = parse_times_of_day(folded)
    # A game begun too soon is missed, so `9:00` stays a time on the 24-hour clock.
    return LocalTime(literal, either_half=bool(others) and ":" not in folded)


def _without(words: str, text: str) -> str | None:
    rest, found = re.subn(words, "", text, count=1)
    return rest.strip(" ,") if found else None


def parse_time_of_day(text: str) -> time:
    """Read `20:00`, `8pm` or `晚上八点半`. With no part of the day named, hours run to 24."""
    return _as_time(_readings(fold_input(text))[0])


def parse_times_of_day(text: str) -> list[time]:
    """All that `text` can mean: `5` is 05:00 or 17:00, but `05:00` and `5am` are one time."""
    return [_as_time(minutes) for minutes in _readings(fold_input(text))]


def parse_span(text: str) -> tuple[time, time]:
    """Read `23-8`, `11pm to 7am` or `晚上11点到早上8点`. The span may run past midnight.

    `11-7` is read as a night's sleep, and not as the twenty hours from eleven in the morning.
    """
    folded = fold_input(text)
    ends = _SPAN_JOINT.split(re.sub("^(?:from |between |从|從|由)", "", folded))
    if len(ends) != 2 or not all(end.strip() for end in ends):
        raise Unreadable("bad_span", folded)
    starts, stops = (_readings(end.strip()) for end in ends)
    if not re.search(_PERIOD, folded):
        overnight = stops[0] < starts[0] < 13 * 60
        starts, stops = starts[-1:] if overnight else starts[:1], stops[:1]
    # In `1-3pm` or `11pm-7` the bare end takes the half of the day that keeps the span short.
    spans = [(start, stop) for start in starts for stop in stops if start != stop]
    if not spans:
        raise Unreadable("empty_span", folded)
    start, stop = min(spans, key=lambda span: (span[1] - span[0]) % _DAY)
    return _as_time(start), _as_time(stop)


def parse_duration(text: str) -> int:
    """Read `1h30m`, `1.5 hours` or `半小时` as whole seconds. A bare number is minutes."""
    folded = fold_input(text)
    total = Fraction(0)
    last_unit: int | None = None
    at = 0
    while at < len(folded):
        part = _DURATION_PART.match(folded, at)
        unit = _unit(part, last_unit) if part else None
        if part is None or unit is None or (last_unit is not None and unit >= last_unit):
            raise Unreadable("bad_duration", folded)
        total += _amount(part) * unit
        last_unit, at = unit, part.end()
    return round(total)


def _as_time(minutes: int) -> time:
    return time(*divmod(minutes, 60))


def _readings(text: str) -> list[int]:
    """The minutes after midnight that `text` can mean, the literal reading first."""
    bare = re.sub(r"^(?:at |@ ?|今天 ?|today (?:at )?)|[。!]$", "", text)
    if bare in _NAMED_TIMES:
        return [_NAMED_TIMES[bare]]
    clock = _CLOCK.fullmatch(bare)
    if clock is None or clock["hour"] in ("a", "an"):
        raise Unreadable("bad_time", text)
    if clock["packed"]:
        hour, minute = divmod(int(clock["packed"]), 100)
    else:
        hour = parse_number(clock["hour"])
        minute = _NAMED_MINUTES.get(clock["named"]) or parse_number(
            clock["digits"] or clock["minute"] or "0"
        )
    if minute > 59 or hour * 60 + minute > _DAY:
        raise Unreadable("bad_time", text)
    hours = [hour % 24, (hour + 12) % 24] if 1 <= hour <= 12 else [hour % 24]
    for word in filter(None, (clock["before"], clock["after"])):
        period = next(span for words, span in _PERIODS.items() if re.fullmatch(words, word))
        hours = [hour for hour in hours if hour in period or hour + 24 in period]
    if not hours:
        raise Unreadable("bad_time", text)
    if (clock["packed"] or clock["hour"]).startswith("0"):
        hours = hours[:1]
    return [hour * 60 + minute for hour in hours]


def _unit(part: re.Match[str], last_unit: int | None) -> int | None:
    if part["unit"]:
        return next(size for words, size in _UNITS.items() if re.fullmatch(words, part["unit"]))
    if part["half"] or part["whole"] in ("a", "an"):
        return None
    # The 30 of `1h30` is in the next smaller unit.
    return {None: 60, 86400: 3600, 3600: 60, 60: 1}.get(last_unit)


def _amount(part: re.Match[str]) -> Fraction:
    halves = sum(bool(part[name]) for name in ("half", "half_before", "half_after"))
    whole = parse_number(part["whole"]) if part["whole"] else Fraction(part["decimal"] or 0)
    return whole + Fraction(halves, 2)
