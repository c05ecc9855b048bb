import re
from datetime import UTC, datetime

from tgbot.session.core.hours import Hours
from tgbot.session.core.pace import HOUR, Pace
from tgbot.session.core.preferences import Preferences
from tgbot.session.timing.forecast import Forecast

MIDNIGHT = datetime(2027, 1, 11, tzinfo=UTC).timestamp()
BERLIN, SHANGHAI, SAN_FRANCISCO = (
    Hours(zone, 23 * 60, 8 * 60)
    for zone in ("Europe/Berlin", "Asia/Shanghai", "America/Los_Angeles")
)


def forecast(*cities, pace=Pace.DAY, **preferences):
    return Forecast(MIDNIGHT, pace, Preferences(**preferences), 12, cities * (12 // len(cities)))


def hours(forecast, start):
    return (forecast.finish(MIDNIGHT + start * HOUR) - MIDNIGHT) / HOUR - start


def test_sleepers_lengthen_a_game_unless_windows_do_not_wait_for_them():
    everywhere = BERLIN, SHANGHAI, SAN_FRANCISCO
    assert 6 < hours(forecast(BERLIN), 8) == hours(forecast(None), 8) < 12
    assert 24 < hours(forecast(*everywhere), 8) < 60
    assert hours(forecast(*everywhere, fair_windows=False), 8) == hours(forecast(None), 8)
    assert hours(forecast(*everywhere, pace=Pace.LIVE), 8) < 1


def test_the_better_start_is_as_both_cities_are_up():
    two = forecast(BERLIN, SHANGHAI)
    best = two.better_start(MIDNIGHT + 14 * HOUR)
    assert best == MIDNIGHT + 7 * HOUR
    assert two.better_start(best) is None
    assert forecast(None).better_start(MIDNIGHT) is None


def test_a_daily_deadline_ends_a_long_game_at_about_that_time():
    daily = forecast(None, pace=Pace.LONG, zone="UTC", deadline=21 * 60)
    assert (daily.finish(MIDNIGHT) - MIDNIGHT) % (24 * HOUR) == 21 * HOUR


async def test_a_paces_button_has_the_forecast_for_those_who_have_joined(village):
    async def day_label():
        tools = await village.command(village.people[0], "/host")
        return tools.button("Day").text

    people = village.gather(6)
    await village.lobby("live")
    together = await day_label()
    for person, city in zip(people, ("berlin", "shanghai", "los angeles") * 2, strict=True):
        await village.tell(person, f"/timezone {city}")
    apart = await day_label()
    together, apart = (
        int(re.fullmatch(r"Day · about (\d+) hrs?", t)[1]) for t in (together, apart)
    )
    assert 3 < together < 8 < 12 < apart
