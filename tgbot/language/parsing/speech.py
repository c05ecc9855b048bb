"""Judges for the event cards that forbid certain words or faces."""

import regex

from tgbot.language.parsing.folding import fold

# Addresses end at the first character outside ASCII, since Chinese follows them unspaced.
_NOT_SPEECH = regex.compile(
    r"^/[a-z0-9_]+"
    r"|(?:https?://|tg://|www\.)[!-~]+"
    r"|(?<![a-z0-9_.+-])[a-z0-9_.+-]++@[a-z0-9-]+(?:\.[a-z0-9-]+)+"
    r"|@[a-z0-9_]+"
    r"|(?<![a-z0-9.-])(?:t\.me|[a-z0-9.-]+\.(?:com|org|net|io|cn|tw|hk|[a-z]{2,6}(?=/)))"
    r"(?![a-z])(?:/[!-~]*)?"
    r"|(?<![a-z])(?:i\.e|a\.i)(?![a-z])"
)
_LETTER = r"[\p{Latin}\p{M}]"
_APOSTROPHE = "['’‘ʼ`′]"
_ME_OR_WOLF = regex.compile(
    rf"(?<!{_LETTER})"
    rf"(?:(?<!{_LETTER}{_APOSTROPHE})i(?![0-9])|im|ive|me|my|mines?|myself|(?:were)?wol(?:fs?|ves))"
    rf"(?:{_APOSTROPHE}(?:m|s|d|ll|ve|re))?(?!{_LETTER})"
    r"|我(?![们們])|狼|🐺"
)
_EMOJI = regex.compile(
    r"\p{Emoji_Presentation}|\p{Extended_Pictographic}\ufe0f|[0-9#*]\ufe0f?\u20e3"
    # Phones draw a bare ❤ or ☺ as a picture too, but not ©, ↔ or the 〰 of Chinese text.
    r"|[\p{Emoji}&&[\u2600-\u27bf\U0001f300-\U0001faff]](?!\ufe0e)",
    flags=regex.V1,
)


def says_me_or_wolf(text: str) -> str | None:
    """The first word, folded, that breaks Not Me, Nor Wolf."""
    match = _ME_OR_WOLF.search(_NOT_SPEECH.sub(" ", fold(text)))
    return match[0] if match else None


def command_name(text: str) -> str:
    """The command that a message opens with, folded, or ""."""
    found = regex.match(r"/([a-z_]+)", fold(text))
    return found[1] if found else ""


def has_emoji(text: str) -> bool:
    """Whether `text` shows a face under the Eclipse."""
    return _EMOJI.search(text) is not None
