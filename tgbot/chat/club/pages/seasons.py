"""A season's table."""

from markupsafe import Markup

from tgbot.chat.core.pages.buttons import Action, Page, press
from tgbot.language.language import Language, Languages, filled, lines, paragraphs
from tgbot.language.parsing.names import clean_name
from tgbot.records.tallies import Place, Season
from tgbot.wording import club

MOST_PLACES = 20
_MEDALS = ("🥇", "🥈", "🥉")


def _line(number: int, place: Place) -> Markup:
    rank = _MEDALS[number - 1] if number <= len(_MEDALS) else f"{number}."
    return filled(
        "{} {} · <b>{}</b> · 🏘{} 🐺{} · 🏆{}/{}{}",
        rank if place.qualified else "▫️",
        clean_name(place.name, 14),
        *(place.rating, place.village, place.wolves, place.wins, place.games),
        f" ⭐{place.best}" if place.best else "",
    )


def _text(langs: Languages, season: Season, zone: str | None, title: str, least: int) -> Markup:
    def heading(lang: Language) -> Markup:
        span = club.span(lang, season, zone)
        return lines(lang(title, season.number, span=span), club.champion(lang, season))

    places = season.places[:MOST_PLACES]
    has_newcomers = not all(place.qualified for place in places)
    legend = (
        lines(lang("season.legend"), lang("season.too_few", least) if has_newcomers else None)
        for lang in langs.all
    )
    return paragraphs(
        langs.each(heading),
        lines(*(_line(number, place) for number, place in enumerate(places, 1))),
        filled("<blockquote expandable>{}</blockquote>", lines(*legend)),
    )


def table(langs: Languages, season: Season, zone: str | None, *, last: int, least: int) -> Page:
    row = [
        press(langs.label(key, number), Action.TOP, "show", number)
        for key, number in (
            ("button.season.back", season.number - 1),
            ("button.season.on", season.number + 1),
        )
        if 1 <= number <= last
    ]
    if season.is_open:
        row.append(press(langs.label("button.season.end"), Action.TOP, "ask", season.number))
    return Page(_text(langs, season, zone, "season.title", least), [row] if row else [])


def final(langs: Languages, season: Season, zone: str | None, *, least: int) -> Page:
    return Page(_text(langs, season, zone, "season.over", least))


def are_you_sure(langs: Languages, number: int) -> Page:
    yes = press(langs.label("button.season.end"), Action.TOP, "end", number, style="danger")
    no = press(langs.label("button.back"), Action.TOP, "show", number)
    return Page(langs("season.sure", number), [[yes, no]])
