"""Reading a command's argument, and refusing it in words that name the cause."""

from collections.abc import Callable
from datetime import time
from typing import TypeVar

from tgbot.errors import Refusal
from tgbot.language.parsing import Unreadable
from tgbot.language.parsing.times import means_off, parse_span

T = TypeVar("T")


def read(parse: Callable[[str], T], text: str) -> T:
    try:
        return parse(text)
    except Unreadable as error:
        raise Refusal(f"typed.{error.cause}", word=error.word) from None


def minutes(moment: time) -> int:
    return moment.hour * 60 + moment.minute


def read_span(text: str) -> tuple[int, int]:
    """Daily hours in minutes after midnight. "off" gives two equal values."""
    if means_off(text):
        return 0, 0
    start, end = read(parse_span, text)
    return minutes(start), minutes(end)
