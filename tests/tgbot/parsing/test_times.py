from datetime import time

import pytest

from tgbot.language.parsing import Unreadable
from tgbot.language.parsing.times import (
    LocalTime,
    parse_duration,
    parse_span,
    parse_start,
    parse_time_of_day,
)


def cases(table):
    return [(text, meaning) for meaning, texts in table.items() for text in texts.split("|")]


TIMES = {
    "20:00": "20:00|8pm|at 8 P.M.|晚上8点|２０：００|20|2000|今晚八点整|8 o'clock tonight|eight pm",
    "20:30": "8:30 PM|20.30|晚上八點半|20h30|830pm|二十点三十分",
    "15:15": "下午3点15分|下午三点一刻",
    "08:05": "8:05|早上八点零五分",
    "01:00": "凌晨1点|晚上1点|1am",
    "12:00": "中午12点|noon|12pm|12 noon",
    "13:00": "中午1点",
    "00:00": "晚上12点|midnight|12am|24:00|凌晨12点|零点",
}
SPANS = {
    "23:00 08:00": "23-8|23:00–08:00|晚上11点到早上8点|23~8|从23点至8点|２３～８|11pm-8|11-8am",
    "23:00 07:00": "11pm to 7am|from 11 p.m. until 7 a.m.",
    "13:00 15:00": "1-3pm|下午1点到3点",
    "00:00 08:00": "midnight to 8|0-8",
    "21:00 05:00": "9-5",
}
DURATIONS = {
    1800: "30m|30|半小时|半個鐘頭|half an hour|三十分钟|.5h",
    7200: "2h|两个小时|Two Hours|２ｈ",
    5400: "1h30m|1h30|1.5 hours|一個半小時|an hour and a half|1 hour and 30 mins|1小时30分",
    90: "90 s|一分半|1m30s|1.5",
    600: "10分钟",
    900: "一刻钟",
    86400: "a day|1天",
}


@pytest.mark.parametrize(("text", "meaning"), cases(TIMES))
def test_times_of_day(text, meaning):
    assert f"{parse_time_of_day(text):%H:%M}" == meaning


@pytest.mark.parametrize(("text", "meaning"), cases(SPANS))
def test_spans(text, meaning):
    assert "{:%H:%M} {:%H:%M}".format(*parse_span(text)) == meaning


@pytest.mark.parametrize(("text", "seconds"), cases(DURATIONS))
def test_durations(text, seconds):
    assert parse_duration(text) == seconds


@pytest.mark.parametrize(
    ("parse", "cause", "texts"),
    [
        (parse_time_of_day, "bad_time", "25:00|24:01|8:60|20am|8.5|soon|a|早上8点pm|明天8点"),
        (parse_span, "bad_span", "23|23-|1-2-3"),
        (parse_span, "bad_time", "23-99"),
        (parse_span, "empty_span", "8-8|0-24"),
        (parse_duration, "bad_duration", "-5m|1:30|5 months|30m 1h|1 2|a|half|1e9"),
        (parse_duration, "bad_number", "99999999999h"),
        (parse_duration, "empty", " "),
    ],
)
def test_a_refusal_names_its_cause(parse, cause, texts):
    for text in texts.split("|"):
        with pytest.raises(Unreadable, match=cause):
            parse(text)


@pytest.mark.parametrize(
    ("text", "start", "end"),
    [("11-7", 23, 7), ("12-8", 0, 8), ("十一点到七点", 23, 7), ("1-9", 1, 9), ("9-17", 9, 17)],
)
def test_bare_hours_are_a_night_s_sleep_where_they_can_be(text, start, end):
    assert parse_span(text) == (time(start), time(end))


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("NOW", 0),
        ("马上", 0),
        ("in 20 minutes", 1200),
        ("半小时后", 1800),
        ("in the evening 8", LocalTime(time(20))),
        ("tomorrow 20:00", LocalTime(time(20), days_ahead=1)),
        ("8pm tomorrow", LocalTime(time(20), days_ahead=1)),
        ("tomorrow at 8pm", LocalTime(time(20), days_ahead=1)),
        ("明晚八点", LocalTime(time(20), days_ahead=1)),
        ("後天早上9點", LocalTime(time(9), days_ahead=2)),
        ("Sat 20:00", LocalTime(time(20), weekday=5)),
        ("周日晚上8点", LocalTime(time(20), weekday=6)),
    ],
)
def test_a_start_is_a_wait_or_a_local_time(text, start):
    assert parse_start(text) == start
