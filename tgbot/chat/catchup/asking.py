"""Knowing "what did I miss?" in any language. With anything of substance beside it, it is talk."""

from functools import cache

import regex
from telegram import Message
from telegram.ext import filters

from tgbot.language.catalog import catalog
from tgbot.language.parsing.phrases import LONGEST_PHRASE, breaks_at, spelling

_MARKS = regex.compile(r"[^\p{L}\p{N}'’‘ʼ]+")


def _bare(text: str) -> str:
    return spelling(_MARKS.sub(" ", text).strip())


@cache
def _phrases(key: str) -> frozenset[str]:
    return frozenset(_bare(name) for lang in catalog().by_code.values() for name in lang.names(key))


def asks_what_was_missed(text: str) -> bool:
    """Whether it is made of such questions, one at least, and of the words that go with them."""
    phrase = _bare(text) if len(text) <= LONGEST_PHRASE else ""
    questions, fillers = _phrases("typed.catchup"), _phrases("typed.catchup_filler")
    # Each place up to which it can be read so, and whether a question came before it.
    asked = {0: False}
    for end in range(1, len(phrase) + 1):
        for start in list(asked) if breaks_at(phrase, end) else ():
            words = phrase[start:end].strip()
            if words in questions or words in fillers:
                asked[end] = asked.get(end, False) or asked[start] or words in questions
    return asked.get(len(phrase), False)


class AsksWhatWasMissed(filters.MessageFilter):
    def filter(self, message: Message) -> bool:
        return asks_what_was_missed(message.text or "")
