"""How long the people in a lobby would take over a game, at each pace."""

from tgbot.language.language import Language, Languages
from tgbot.session.core.pace import HOUR, MINUTE, Pace
from tgbot.session.timing.forecast import Forecast
from tgbot.session.views import TableView

_DAY = 24 * HOUR


def forecast(table: TableView, pace: Pace) -> Forecast:
    size = len(table.preferences.planned_cards(len(table.players)))
    sleep = [player.sleep for player in table.players]
    return Forecast(table.now, pace, table.preferences, size, sleep, table.speed)


def roughly(seconds: float) -> int:
    step = HOUR if seconds >= 2 * HOUR else 5 * MINUTE
    return max(1, round(seconds / step)) * step


def label(table: TableView, langs: Languages, pace: Pace) -> str:
    """For a game that begins at the time that the host has set, or else now."""
    start = max(table.deadline, table.now) if table.scheduled else table.now
    length = forecast(table, pace).finish(start) - start

    def say(lang: Language) -> str:
        name = lang(f"pace.{pace}.short")
        if length >= 3 * _DAY:
            return lang("pace.forecast.days", round(length / _DAY), pace=name)
        return lang("pace.forecast", pace=name, length=lang.duration(roughly(length)))

    return langs.both(say)
