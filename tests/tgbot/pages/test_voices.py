import re
from string import Formatter

import pytest

from game.mechanics.statements import Said
from tgbot.language import vocabulary
from tgbot.language.catalog import catalog
from tgbot.language.characters import VOICES, cast
from tgbot.language.llm.rewording import reads_back

LANGUAGES = catalog().by_code


def test_every_voice_has_every_text():
    keys = [
        {key.split(".", 2)[2] for key in catalog().keys if key.startswith(f"voice.{voice}.")}
        for voice in VOICES
    ]
    assert keys[0]
    assert keys == keys[:1] * len(VOICES)


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_phrasing_of_a_text_says_as_much_as_the_others(code):
    for key in (key for key in catalog().keys if key.startswith("voice.")):
        phrasings = LANGUAGES[code].template(key).split("|")
        fields = {frozenset(f for _, f, _, _ in Formatter().parse(p) if f) for p in phrasings}
        assert len(fields) == 1, key
        assert len(set(phrasings)) == len(phrasings), key


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_reader_finds_every_name_and_no_name_in_what_computers_say(code):
    names = tuple(enumerate((each.names[code] for each in cast()), 1))
    reader = vocabulary.talk_reader(names, frozenset())
    for seat, name in names:
        for text in (f"I suspect {name}", f"我怀疑{name}"):
            assert reader.read(text, 99) == (Said("suspect", seat),)
    texts = (LANGUAGES["en"].template(key) for key in catalog().keys if key.startswith("voice."))
    words = set(re.findall("[a-z]{4,}", " ".join(texts)))
    assert [word for word in words if reader.mentions(word, 99).seats] == []


@pytest.mark.parametrize(
    ("words", "is_same"),
    [
        ("Alas, I shall vote for #3 Cy.", True),
        ("我投3号。", True),
        ("I won't vote for Cy.", False),
        ("I vote for Bo.", False),
        ("I vote for Cy, as Bo asked.", False),
        ("I'm the Seer, and I vote for Cy.", False),
    ],
)
def test_a_models_words_must_make_the_same_statement_and_no_other(words, is_same):
    reader = vocabulary.talk_reader(((1, "Ann"), (2, "Bo"), (3, "Cy")), frozenset({"seer"}))
    assert reads_back(reader, words, 1, Said("vote", 3)) == is_same
