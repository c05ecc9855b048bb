import pytest

from tgbot.language.parsing import Unreadable
from tgbot.language.parsing.folding import fold, parse_number


@pytest.mark.parametrize(
    ("text", "folded"),
    [
        ("  Little\u3000\tGIRL\n", "little girl"),
        ("ＷＯＬＦ，３", "wolf,3"),
        ("wo\u200blf\u202e\ufe0f\x00\ud800", "wolf"),
        ("Straße ٣", "strasse 3"),
        ("x" + "\u0316" * 5000, "x" + "\u0316" * 8),
    ],
    ids=range(5),
)
def test_folding_leaves_one_spelling(text, folded):
    assert fold(text) == folded


NUMBERS = {"１２": 12, "两": 2, "兩": 2, "十": 10, "十二": 12, "二十": 20, "三十五": 35, "零": 0}
NUMBERS |= {"零五": 5, "A": 1, "Seventeen": 17, "twenty": 20, "twenty-one": 21}


@pytest.mark.parametrize(("text", "value"), NUMBERS.items())
def test_numbers_in_digits_and_words(text, value):
    assert parse_number(text) == value


@pytest.mark.parametrize("text", ["三四", "十十", "-1", "1.5", "twenty-twelve", "9" * 7, "many"])
def test_what_is_no_number_is_refused(text):
    with pytest.raises(Unreadable, match="bad_number"):
        parse_number(text)


def test_a_refusal_quotes_little_and_keeps_the_text_out_of_logs():
    with pytest.raises(Unreadable) as refusal:
        parse_number("9" * 400)
    assert refusal.value.word == "9" * 39 + "…"
    assert "9" not in repr(refusal.value)
