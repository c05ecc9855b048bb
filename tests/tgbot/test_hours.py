from datetime import datetime, time
from math import inf

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tgbot.session.core.hours import Hours, Waking, next_time

HOUR = 3600
NIGHT = Hours("Europe/Berlin", 23 * 60, 8 * 60)


def at(text):
    """Berlin skips 02:00-03:00 on 29 March 2026 and repeats it on 25 October."""
    return datetime.fromisoformat(f"2026-{text}").timestamp()


def test_a_night_includes_its_start_but_not_its_end():
    start, end = at("01-10 23:00+01"), at("01-11 08:00+01")
    assert [NIGHT.covers(t) for t in (start - 1, start, end - 1, end)] == [False, True, True, False]
    assert (NIGHT.began(end - 1), NIGHT.ends(start)) == (start, end)
    assert NIGHT.began(end) == NIGHT.ends(end) == end
    assert NIGHT.next_start(start - 1) == start
    assert NIGHT.next_start(start) == start + 24 * HOUR


def test_the_clock_stops_for_a_nap_at_a_fixed_offset():
    nap = Hours("UTC+05:30", 13 * 60, 14 * 60)
    assert nap.after(at("01-10 12:30+05:30"), HOUR) == at("01-10 14:30+05:30")
    assert nap.after(at("01-10 13:30+05:30"), 60) == at("01-10 14:01+05:30")
    assert nap.between(at("01-10 00:00Z"), at("01-13 00:00Z")) == 69 * HOUR
    assert nap.between(at("01-13 00:00Z"), at("01-10 00:00Z")) == 0


def test_nights_shrink_and_grow_with_daylight_saving():
    assert NIGHT.after(at("03-28 22:00+01"), 2 * HOUR) == at("03-29 09:00+02")
    assert NIGHT.after(at("10-24 22:00+02"), 2 * HOUR) == at("10-25 09:00+01")


def test_a_skipped_time_happens_at_the_jump():
    evening, jump = at("03-28 23:30+01"), at("03-29 03:00+02")
    assert next_time("Europe/Berlin", time(2, 30), evening) == jump
    assert Hours("Europe/Berlin", 23 * 60, 150).ends(evening) == jump
    assert Hours("Europe/Berlin", 130, 150).next_start(evening) == at("03-30 02:10+02")
    assert Hours("Europe/Berlin", 150, 130).ends(evening) == at("03-30 02:10+02")


def test_a_repeated_time_happens_once():
    first = next_time("Europe/Berlin", time(2, 30), at("10-24 22:00+02"))
    assert first == at("10-25 02:30+02")
    assert next_time("Europe/Berlin", time(2, 30), first) == at("10-26 02:30+01")
    assert Hours("Europe/Berlin", 150, 8 * 60).covers(at("10-25 02:10+01"))


@pytest.mark.parametrize(("start", "end"), [(60, 60), (-1, 60), (0, 1440)])
def test_senseless_hours_are_refused(start, end):
    with pytest.raises(ValueError, match="start and end"):
        Hours("UTC", start, end)


def test_hours_survive_saving():
    assert msgspec.json.decode(msgspec.json.encode(NIGHT), type=Hours) == NIGHT


@settings(derandomize=True, database=None, deadline=None)
@given(
    zone=st.sampled_from(["Europe/Berlin", "America/Santiago", "Australia/Lord_Howe"]),
    ends=st.lists(st.integers(0, 1439), min_size=2, max_size=2, unique=True),
    day=st.sampled_from(["03-27", "04-03", "09-04", "10-02", "10-23"]),
    delay=st.integers(0, 72 * HOUR),
    seconds=st.integers(1, 3 * HOUR),
)
def test_after_and_between_agree(zone, ends, day, delay, seconds):
    hours, t = Hours(zone, *ends), at(f"{day} 00:00Z") + delay
    deadline = hours.after(t, seconds)
    assert hours.between(t, deadline) == seconds
    assert not hours.covers(deadline - 1)
    assert not hours.covers(hours.ends(t))


def test_waking_time_leaves_out_sleep_quiet_hours_and_a_meeting_that_overlap():
    evening = at("01-10 22:30+01")
    quiet, meeting = Hours("UTC", 6 * 60, 8 * 60), (at("01-11 09:15+01"), at("01-11 11:00+01"))
    waking = Waking(evening, [NIGHT, None, quiet], [meeting])
    assert waking.rest(evening) == (at("01-10 23:00+01"), at("01-11 09:00+01"))
    assert waking.after(evening, HOUR) == at("01-11 11:15+01")
    assert [waking.is_resting(t) for t in (evening, *meeting)] == [False, True, False]


def test_waking_time_with_no_rest_and_with_nothing_else():
    now = at("01-10 12:00+01")
    assert Waking(now, []).after(now, HOUR) == now + HOUR
    assert Waking(now, [NIGHT, Hours("Europe/Berlin", 7 * 60, 0)]).after(now, 1) == inf
