"""A refusal in words."""

from markupsafe import Markup

from tgbot.errors import Duration, Refusal, Term
from tgbot.language.language import Language


def refusal_text(lang: Language, refusal: Refusal) -> Markup:
    values = {name: _in_words(lang, value) for name, value in refusal.values.items()}
    return lang(f"refusal.{refusal.key}", refusal.n, **values)


def _in_words(lang: Language, value: object) -> object:
    if isinstance(value, Duration):
        return lang.duration(value.seconds)
    if isinstance(value, Term):
        return lang(value.key)
    return value(lang) if callable(value) else value
