from datetime import timedelta

import pytest

from tgbot.language.parsing import Unreadable
from tgbot.language.parsing.places import BEST_KNOWN, NICKNAMES
from tgbot.language.parsing.zones import find_zones, zone

SURE = {
    "Asia/Shanghai": "Asia/Shanghai|asia/shanghai|beijing|北京|北京时间|中国|上海市|Xi’an|中国北京",
    "Europe/Berlin": "berlin|柏林|Germany|德國|Berlin, Germany|berlin time|munich germany",
    "America/New_York": "new york|New_York|EST|纽约",
    "America/Los_Angeles": "san francisco|旧金山|PST|Pacific Standard Time|San Jose, USA",
    "America/Sao_Paulo": "São Paulo",
    "Asia/Taipei": "台北|臺北|台灣|taiwan",
    "Asia/Hong_Kong": "香港|hongkong",
    "Asia/Kolkata": "india|加尔各答",
    "UTC+08:00": "UTC+8|utc＋８|东八区|東8區|GMT +08:00|+0800",
    "UTC-05:00": "GMT-5|西五区|UTC−5",
    "UTC+05:30": "+5:30|utc+5.5",
    "UTC": "utc|GMT|UTC-0",
    "Etc/GMT+8": "Etc/GMT+8",
}


@pytest.mark.parametrize(
    ("text", "name"), [(text, name) for name, texts in SURE.items() for text in texts.split("|")]
)
def test_a_clear_name_finds_one_zone(text, name):
    assert find_zones(text) == [name]


def test_an_unclear_name_offers_the_likeliest_zones_first():
    assert find_zones("CST") == ["Asia/Shanghai", "America/Chicago"]
    assert find_zones("美国")[:4] == list(BEST_KNOWN[:4])
    assert len(find_zones("usa")) < 10


def test_every_listed_zone_opens_under_its_own_name():
    for name in (*NICKNAMES, *BEST_KNOWN):
        assert str(zone(name)) == name


def test_a_fixed_offset_opens():
    assert zone("UTC-03:30").utcoffset(None) == -timedelta(hours=3, minutes=30)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("atlantis", "unknown_zone"),
        ("时间", "unknown_zone"),
        ("Paris, Texas", "unknown_zone"),
        ("UTC+15", "bad_offset"),
        ("+5:75", "bad_offset"),
        ("", "empty"),
    ],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(Unreadable, match=cause):
        find_zones(text)


@pytest.mark.parametrize("name", ["", "Asia", "../UTC", "zone.tab", "UTC+99:00", "utc", "a\0"])
def test_only_an_exact_name_opens(name):
    with pytest.raises(Unreadable, match="unknown_zone"):
        zone(name)
