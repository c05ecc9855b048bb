"""Machine translation of what players write, by a server that the operator names.

Nothing here is stored or logged with its text, and nothing here may run inside a transaction.
"""

from tgbot.language.translation.client import TranslationError, Translator
from tgbot.language.translation.prompt import Context, needs_translation

__all__ = ["Context", "TranslationError", "Translator", "needs_translation"]
