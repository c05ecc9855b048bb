"""Readers for what people type. They hold no sentences: a failure names its cause by id."""

from tgbot.language.parsing.errors import Unreadable

__all__ = ["Unreadable"]
