"""Speaking from a catalog. Texts are trusted HTML; whatever is put into them is escaped."""

import re
from collections.abc import Callable, Iterable
from datetime import datetime
from functools import lru_cache
from html import unescape

from babel import Locale
from babel.dates import format_datetime, format_time, format_timedelta, get_timezone_location
from babel.lists import format_list
from babel.support import Translations
from babel.units import format_unit
from markupsafe import Markup, escape

from tgbot.language.parsing.zones import zone

_UNITS = (("hour", 3600), ("minute", 60), ("second", 1))
_TAG = re.compile(r"<[^>]*>")


def plain(html: str) -> str:
    """For buttons and toasts, which have no markup."""
    text = str(html)
    return unescape(_TAG.sub("", text)) if "<" in text or "&" in text else text


def filled(template: str, /, *values: object, **named: object) -> Markup:
    """What `Markup.format` gives for plain fields, without its formatter written in Python."""
    escaped = {name: _as_html(value) for name, value in named.items()}
    return Markup(template.format(*map(_as_html, values), **escaped))


def _as_html(value: object) -> str:
    return value if type(value) is Markup else escape(value)


def lines(*parts: str | None) -> Markup:
    return Markup("\n".join([_as_html(part) for part in parts if part]))


def paragraphs(*parts: str | None) -> Markup:
    return Markup("\n\n".join([_as_html(part) for part in parts if part]))


class Language:
    def __init__(
        self, code: str, translations: Translations, dialect: str = "", medium: str = ""
    ) -> None:
        self.code = code
        self.dialect = dialect
        self._medium = medium
        self.locale = Locale.parse(code)
        self._translations = translations
        self._template = lru_cache(maxsize=4096)(self._look_up)
        self._fixed_text = lru_cache(maxsize=4096)(self._text)
        self._fixed_label = lru_cache(maxsize=4096)(lambda key, n: plain(self(key, n)))
        self._variants = {(dialect, medium): self}

    def in_dialect(self, dialect: str) -> "Language":
        """This language, preferring the text of `KEY@dialect`. Spaces part several."""
        return self._variant(dialect, self._medium)

    def in_medium(self, medium: str) -> "Language":
        """This language outside the chat, preferring the text of `KEY@medium`."""
        return self._variant(self.dialect, medium)

    def _variant(self, dialect: str, medium: str) -> "Language":
        if (dialect, medium) not in self._variants:
            variant = Language(self.code, self._translations, dialect, medium)
            self._variants[dialect, medium] = variant
        return self._variants[dialect, medium]

    def _look_up(self, key: str, count: int) -> str:
        for suffix in filter(None, (self._medium, *self.dialect.split())):
            variant = f"{key}@{suffix}"
            if (text := self._translated(variant, count)) != variant:
                return text
        return self._translated(key, count)

    def _translated(self, key: str, count: int) -> str:
        counted = self._translations.ngettext(key, key, count)
        return counted if counted != key else self._translations.gettext(key)

    def has(self, key: str) -> bool:
        return self._template(key, 1) != key

    def __call__(self, key: str, /, n: int = 1, **values: object) -> Markup:
        """The text for a key. `n` picks the plural form, and can be used in the text."""
        return self._text(key, n, **values) if values else self._fixed_text(key, n)

    def _text(self, key: str, n: int, /, **values: object) -> Markup:
        template = self._template(key, n)
        if template == key:
            raise KeyError(f"no text for {key}")
        return filled(template, n=n, **values) if "{" in template else Markup(template)

    def template(self, key: str) -> str:
        """With its placeholders, for a page that fills them in itself."""
        return self._template(key, 1)

    def first_of(self, *keys: str) -> str:
        """The first of these keys that has a text."""
        return next((key for key in keys if self.has(key)), keys[-1])

    def label(self, key: str, /, n: int = 1, **values: object) -> str:
        return plain(self(key, n, **values)) if values else self._fixed_label(key, n)

    def names(self, key: str) -> list[str]:
        """What people may type for a term: its text, and the list under `key.names`."""
        more = self.label(f"{key}.names").split(",") if self.has(f"{key}.names") else []
        return [self.label(key), *(name.strip() for name in more)]

    def join(self, items: Iterable[str], *, names: bool = False) -> Markup:
        """Names can be in any script, so a language may prefer to list them with commas alone."""
        if names and self("list_style") == "commas":
            return self("comma").join(items)
        listed = [_as_html(item) for item in items]
        if len(listed) == 1:
            return Markup(listed[0])
        return Markup(format_list([str(item) for item in listed], locale=self.locale))

    def duration(self, seconds: float) -> str:
        left = round(seconds)
        parts: list[str] = []
        for unit, size in _UNITS:
            count, left = divmod(left, size)
            if count or (size == 1 and not parts):
                parts.append(format_unit(count, f"duration-{unit}", "short", locale=self.locale))
        return " ".join(parts)

    def time_of_day(self, minutes: int) -> str:
        return f"{minutes // 60:02}:{minutes % 60:02}"

    def place(self, zone_name: str) -> str:
        return _city(self.code, zone_name) if "/" in zone_name else zone_name

    def moment(self, when: float, zone_name: str, *, with_day: bool = False) -> Markup:
        """Shown in each reader's own time. Old clients show the fallback, which names its zone."""
        fallback = _clock_time(self.code, int(when // 60), zone_name, with_day)
        return _time_tag(when, "wt" if with_day else "t", fallback)

    def countdown(self, when: float, since: float) -> Markup:
        length = _roughly(self.code, max(round(when - since), 0))
        return _time_tag(when, "r", self.label("time_left", length=length))


# Every press in a window writes its deadline again, and Babel is slow.
@lru_cache(maxsize=4096)
def _clock_time(locale: str, minute: int, zone_name: str, with_day: bool) -> str:
    local = datetime.fromtimestamp(minute * 60, zone(zone_name))
    clock = format_time(local, "short", locale=locale)
    day = format_datetime(local, "EEE ", locale=locale) if with_day else ""
    offset = local.strftime("%z")
    place = f"UTC{offset[0]}{int(offset[1:3])}:{offset[3:]}".removesuffix(":00")
    return f"{day}{clock} {place.removesuffix('+0')}"


@lru_cache(maxsize=1024)
def _city(locale: str, zone_name: str) -> str:
    return get_timezone_location(zone(zone_name), locale, return_city=True)


@lru_cache(maxsize=1024)
def _roughly(locale: str, seconds: int) -> str:
    return format_timedelta(seconds, threshold=2, format="short", locale=locale)


def _time_tag(when: float, style: str, fallback: str) -> Markup:
    return Markup(f'<tg-time unix="{int(when)}" format="{style}">{escape(fallback)}</tg-time>')


class Languages:
    """The one or two languages of a chat."""

    def __init__(self, *langs: Language) -> None:
        self.all = langs

    def in_dialect(self, dialect: str) -> "Languages":
        return Languages(*(lang.in_dialect(dialect) for lang in self.all))

    def each(self, say: Callable[[Language], str | None]) -> Markup:
        texts = list(dict.fromkeys(say(lang) or "" for lang in self.all))
        return (paragraphs if any("\n" in text for text in texts) else lines)(*texts)

    def __call__(self, key: str, /, n: int = 1, **values: object) -> Markup:
        return self.each(lambda lang: lang(key, n, **values))

    def both(self, say: Callable[[Language], str]) -> str:
        """One short plain label in every language. An emoji in front is shown once."""
        first, *others = dict.fromkeys(plain(say(lang)) for lang in self.all)
        emoji, space, _ = first.partition(" ")
        lead = emoji + space if not emoji.isalnum() else ""
        return " / ".join([first, *(other.removeprefix(lead) for other in others)])

    def label(self, key: str, /, n: int = 1, **values: object) -> str:
        return self.both(lambda lang: lang(key, n, **values))
