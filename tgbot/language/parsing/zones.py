"""Time zones from the name of a zone, city or country, or from an offset."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from babel import Locale
from babel.core import get_global

from tgbot.language.parsing.errors import Unreadable
from tgbot.language.parsing.folding import NUMBER, fold, fold_input, parse_number
from tgbot.language.parsing.places import BEST_KNOWN, COUNTRY_NICKNAMES, NICKNAMES

_LONGEST_PLACE = 30
_LOCALES = ("en", "zh_Hans", "zh_Hant", "zh_Hant_HK")
_OFFSET = re.compile(r"(?:utc|gmt)?([-+−–])([0-9]{1,2})(?::?([0-9]{2})|\.(5|75))?")
_CHINESE_OFFSET = re.compile(rf"([东東西])({NUMBER})[时時]?[区區]")
_SUFFIX = re.compile(
    r"(?: (?:standard |daylight |summer )?time(?: ?zone)?|(?:标准|標準)?[时時][间間区區]|市)$"
)
_WINTER_AND_SUMMER = (datetime(2026, 1, 15, tzinfo=UTC), datetime(2026, 7, 15, tzinfo=UTC))


def _offset_name(minutes: int) -> str:
    sign = "-" if minutes < 0 else "+"
    return f"UTC{sign}{abs(minutes) // 60:02}:{abs(minutes) % 60:02}" if minutes else "UTC"


_FIXED = {_offset_name(minutes): minutes for minutes in range(-12 * 60, 14 * 60 + 1, 15)}


def find_zones(text: str) -> list[str]:
    """The zones that `text` can mean, likeliest first. Each opens with `zone`."""
    folded = fold_input(text)
    if (name := _fixed_offset(folded)) is not None:
        return [name]
    if found := _look_up(folded):
        return found
    # Two names that agree: `San Jose, USA` or `中国北京`.
    for cut in re.finditer(r"[, ]|(?<=[一-鿿])", folded[:_LONGEST_PLACE]):
        clocks = set(map(_clock, _look_up(folded[cut.end() :])))
        if found := [name for name in _look_up(folded[: cut.start()]) if _clock(name) in clocks]:
            return found
    raise Unreadable("unknown_zone", folded)


@cache  # `ZoneInfo` keeps only eight by itself, and reads the others from disk again
def zone(name: str) -> tzinfo:
    """Open a zone by its exact name, which may come from an untrusted source."""
    if name in _FIXED:
        return timezone(timedelta(minutes=_FIXED[name]), name)
    if name not in _zone_names():
        raise Unreadable("unknown_zone", fold(name))
    return ZoneInfo(name)


def _fixed_offset(folded: str) -> str | None:
    text = folded.replace(" ", "")
    if match := _OFFSET.fullmatch(text):
        hours, west = int(match[2]), match[1] != "+"
        minutes = {"5": 30, "75": 45}.get(match[4]) or int(match[3] or 0)
    elif match := _CHINESE_OFFSET.fullmatch(text):
        hours, minutes, west = parse_number(match[2]), 0, match[1] == "西"
    else:
        return None
    name = _offset_name((hours * 60 + minutes) * (-1 if west else 1))
    if minutes > 59 or name not in _FIXED:
        raise Unreadable("bad_offset", folded)
    return name


def _look_up(folded: str) -> list[str]:
    index = _index()
    return list(index.get(_key(folded)) or index.get(_key(_SUFFIX.sub("", folded))) or ())


def _key(name: str) -> str:
    """Drop accents, spaces and punctuation, but not the sign in `Etc/GMT-8`."""
    letters = unicodedata.normalize("NFD", fold(name).replace("臺", "台"))
    return "".join(re.findall(r"[^\W_]|[-+](?=[0-9])", letters))


@cache
def _zone_names() -> frozenset[str]:
    return frozenset(files("tzdata").joinpath("zones").read_text("utf-8").split()) - {"Factory"}


@cache
def _index() -> dict[str, list[str]]:
    """Every known name. Where sources share a name, the later one has the last word."""
    index: dict[str, list[str]] = {}
    for source in (_database_names(), _cities_and_countries(), _nicknames()):
        found = defaultdict(list)
        for label, name in source:
            found[_key(label)].append(name)
        index |= {key: _distinct(names) for key, names in found.items() if key}
    return index


def _database_names() -> Iterator[tuple[str, str]]:
    for name in sorted(_zone_names()):
        yield name, name
        if not name.startswith("Etc/"):
            yield name.rpartition("/")[2], name


def _cities_and_countries() -> Iterator[tuple[str, str]]:
    locales = [Locale.parse(code) for code in _LOCALES]
    cldr_names = get_global("zone_aliases")
    table = files("tzdata.zoneinfo").joinpath("zone.tab").read_text("utf-8")
    rows = [line.split("\t") for line in table.splitlines() if not line.startswith("#")]
    rank = {name: place for place, name in enumerate(BEST_KNOWN)}
    for country, _, name, *_ in sorted(rows, key=lambda row: rank.get(row[2], len(rank))):
        yield name.rpartition("/")[2], name
        yield from ((label, name) for label, code in COUNTRY_NICKNAMES.items() if code == country)
        for locale in locales:
            yield locale.territories.get(country, ""), name
            for known_as in (name, cldr_names.get(name)):
                yield locale.time_zones.get(known_as, {}).get("city", ""), name


def _nicknames() -> Iterator[tuple[str, str]]:
    for name, labels in NICKNAMES.items():
        yield from ((label, name) for label in labels.split(","))


def _distinct(names: Iterable[str]) -> list[str]:
    """Keep the first of the zones whose clocks agree: choosing among those would be a chore."""
    first, *others = dict.fromkeys(names)
    kept = [first]
    for name in others:
        if _clock(name) not in map(_clock, kept):
            kept.append(name)
    return kept


@cache
def _clock(name: str) -> tuple[timedelta | None, ...]:
    return tuple(moment.astimezone(zone(name)).utcoffset() for moment in _WINTER_AND_SUMMER)
