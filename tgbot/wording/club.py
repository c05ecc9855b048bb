"""A group's seasons, past games and schedule in words."""

from datetime import date, datetime, time

from babel.dates import format_skeleton, format_time, get_day_names
from markupsafe import Markup

from tgbot.language.language import Language
from tgbot.language.parsing.zones import zone
from tgbot.records.tallies import Career, PastGame, Season


def day(lang: Language, when: float, zone_name: str | None) -> str:
    local: date = datetime.fromtimestamp(when, zone(zone_name or "UTC")).date()
    return format_skeleton("yMMMd", local, locale=lang.locale)


def aim(lang: Language, record: Career) -> Markup | None:
    if not record.votes:
        return None
    share = f"{record.good_votes / record.votes:.0%}"
    return lang("stats.aim", record.votes, good=record.good_votes, share=share)


def span(lang: Language, season: Season, zone_name: str | None) -> str:
    return f"{day(lang, season.began_at, zone_name)} – {day(lang, season.ends_at - 1, zone_name)}"


def champion(lang: Language, season: Season) -> Markup | None:
    return lang("season.champion", name=season.champion) if season.champion else None


def date_of(lang: Language, game: PastGame, zone_name: str | None) -> str:
    return day(lang, game.ended_at, zone_name) if game.ended_at else lang.label("history.undated")


def winner(lang: Language, side: str) -> Markup:
    if side == "nobody":
        return lang("side.nobody")
    return lang("history.won_by", side=lang(f"side.{side}"))


def recurrence(lang: Language, weekdays: str, minutes: int, zone_name: str) -> Markup:
    names = get_day_names("abbreviated", locale=lang.locale)
    return lang(
        "schedule.daily" if len(weekdays) == len(names) else "schedule.weekly",
        days=lang.join(names[int(weekday)] for weekday in weekdays),
        time=format_time(time(*divmod(minutes, 60)), "short", locale=lang.locale),
        place=lang.place(zone_name),
    )
