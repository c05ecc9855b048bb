"""Whatever is typed, a reader gives a sound answer or raises Unreadable."""

from contextlib import suppress
from datetime import time

from hypothesis import given, settings
from hypothesis import strategies as st

from tgbot.language.parsing import Unreadable
from tgbot.language.parsing.folding import parse_number
from tgbot.language.parsing.lineup import parse_lineup
from tgbot.language.parsing.names import clean_name, clean_text
from tgbot.language.parsing.speech import has_emoji, says_me_or_wolf
from tgbot.language.parsing.times import parse_duration, parse_span, parse_time_of_day
from tgbot.language.parsing.zones import find_zones, zone

NAMES = {"wolf": "werewolf", "狼": "werewolf", "民": "villager", "little girl": "little_girl"}
steady = settings(derandomize=True, database=None, deadline=None, max_examples=200)


def texts(pieces):
    """Arbitrary text, and jumbles of a reader's own words, which reach further into it."""
    words = st.sampled_from([*pieces.split("|"), " ", "0", "3", "12", "２４", "十", "两", "a"])
    jumbles = st.lists(words, max_size=7).map("".join)
    return jumbles | st.text(st.characters(exclude_categories=()), max_size=30)


@steady
@given(texts("wolf|狼|民|little girl|x|:|,|\n|个|人|-|."))
def test_lineups(text):
    with suppress(Unreadable):
        lineup = parse_lineup(text, NAMES)
        assert lineup.keys() <= set(NAMES.values())
        assert min(lineup.values()) >= 0


@steady
@given(texts(":|.|-|pm|晚上|中午|点|半|分|h|m|half|到|一刻|twenty"))
def test_numbers_and_times(text):
    with suppress(Unreadable):
        assert parse_number(text) >= 0
    with suppress(Unreadable):
        assert isinstance(parse_time_of_day(text), time)
    with suppress(Unreadable):
        assert len(set(parse_span(text))) == 2
    with suppress(Unreadable):
        assert parse_duration(text) >= 0


@steady
@given(texts("utc|+|-|:|东|区|时间|Asia|/|berlin|,|usa"))
def test_zones(text):
    with suppress(Unreadable):
        assert str(zone(text)) == text
    try:
        names = find_zones(text)
    except Unreadable:
        return
    assert names
    for name in names:
        assert str(zone(name)) == name
        assert name.isascii()
        assert len(name) <= 40


@steady
@given(texts("\u202e|\u200d|\u0301|\ufe0f|👩|\n|\ud800|我|i|'|@|/"))
def test_names_and_speech(text):
    for shown in (clean_name(text), clean_text(text)):
        assert "\u202e".encode() not in shown.encode()
        assert shown == shown.strip()
    assert "\n" not in clean_name(text)
    assert says_me_or_wolf(text + " 狼")
    assert has_emoji(text + "👩")
