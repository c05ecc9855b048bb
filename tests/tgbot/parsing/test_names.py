import pytest

from tgbot.language.parsing.names import clean_name, clean_text, distinct_name, person_name

FAMILY = "👨\u200d👩\u200d👧"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    "name",
    ["Zoë <b>", "王小明", FAMILY, SCOTLAND, "❤️\u200d🔥", "1️⃣", "علی\u200cرضا", "किताब", "x" * 20],
)
def test_an_honest_name_is_untouched(name):
    assert clean_name(name) == name


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("\u202eAnn\u2066\u200d\x07\ud800", "Ann"),
        (" Ann\n\u3000Lee ", "Ann Lee"),
        ("\u3164\u2800\u200b \u0301\ufe0f", ""),
        ("Z" + "\u0316\u200b" * 30, "Z" + "\u0316" * 3),
        ("x" * 21, "x" * 19 + "…"),
        ("狼" * 11, "狼" * 9 + "…"),
        (FAMILY * 11, FAMILY * 4 + "…"),
        ("🇩🇪" * 11, "🇩🇪" * 9 + "…"),
        ("Al" + "👨\u200d" * 30, "Al…"),
    ],
    ids=range(9),
)
def test_a_troublesome_name_is_tamed(name, shown):
    assert clean_name(name) == shown


def test_a_message_keeps_its_lines_and_length():
    long_line = "word" * 200
    assert clean_text(f"\u202eone  two\r\n\n\n\n{long_line}\nend ") == (
        f"one two\n\n{long_line}\nend"
    )


def test_a_name_of_long_emoji_is_short_in_telegrams_units_too():
    assert len(clean_name(FAMILY * 10).encode("utf-16-le")) // 2 <= 40


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("Ann Lee", "Ann Lee"),
        ("bob99", "bob99"),
        ("张三", "张三"),
        ("迪丽·热巴", "迪丽·热巴"),
        ("💀 Ann ⭐️", "Ann"),
        ("🤖Ann", "Ann"),
        ("Ann · Seer ← Bo ✓", "Ann Seer Bo"),
        ("7", "“7”"),
        ("７号", "“７号”"),
        ("七號", "“七號”"),
        ("Ann”, 5 Bo", "“Ann 5 Bo”"),
        ("🪑", "“🪑”"),
        ("\u200b", ""),
    ],
)
def test_no_name_passes_for_a_seat_or_a_mark(typed, shown):
    assert person_name(typed) == shown
    assert person_name(shown) == shown


@pytest.mark.parametrize("twin", ["Alice", "ALICE", "A1ice", "\u0410li\u0441\u0435", "Alíce."])
def test_no_name_passes_for_another(twin):
    assert distinct_name(twin, ["Bo"]) == twin
    assert distinct_name(twin, ["Alice"]) == f"{twin} (b)"
    assert distinct_name(twin, ["Alice", "alice (B)"]) == f"{twin} (c)"


def test_a_full_table_of_namesakes_can_be_told_apart():
    names = []
    for _ in range(35):
        names.append(distinct_name("Maximiliana Theresia", names))
    assert len(set(names)) == 35
