import pytest

from tgbot.language.parsing.speech import has_emoji, says_me_or_wolf

OFFENCES = {
    "I agree": "i",
    "I’m sure": "i’m",
    "Iʼll go": "iʼll",
    "I´d go": "i",
    "im sure": "im",
    "not ＭＥ!": "me",
    "the wolf's den": "wolf's",
    "3WEREWOLVES": "werewolves",
    "他是wolf吧": "wolf",
    "wo\u200blf": "wolf",
    "_myself_": "myself",
    "我们和我": "我",
    "https://example.com我觉得": "我",
    "/vote my friend": "my",
    "trust.me": "me",
    "狼人": "狼",
    "🐺": "🐺",
}


@pytest.mark.parametrize(("text", "word"), OFFENCES.items())
def test_the_forbidden_word_is_named(text, word):
    assert says_me_or_wolf(text) == word


@pytest.mark.parametrize(
    "text",
    [
        "time for AI, Wolfgang",
        "我们 我們",
        "/me",
        "/me@wolf_bot",
        "ask @my_wolf or me@example.com",
        "see https://example.com/my/wolf, t.me/wolf and wolf.org",
        "i.e. the ill mímé from Hawai'i",
    ],
)
def test_innocent_text_passes(text):
    assert says_me_or_wolf(text) is None


@pytest.mark.parametrize("text", ["ok😀", "🇩🇪", "1️⃣", "#\u20e3", "❤️", "❤", "©️", "☝🏽"])
def test_emoji_are_seen(text):
    assert has_emoji(text)


@pytest.mark.parametrize("text", ["12 # *", "© ™ ®", "好！《》……〰～", ":) ★ → ↔ ✓", "❤\ufe0e"])
def test_plain_signs_are_no_emoji(text):
    assert not has_emoji(text)
