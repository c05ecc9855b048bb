"""The one way in which reading typed text fails."""

from typing import Literal

Cause = Literal[
    "empty",
    "too_long",
    "bad_number",
    "unknown_word",
    "dangling_number",
    "ambiguous_count",
    "bad_time",
    "bad_span",
    "empty_span",
    "bad_duration",
    "unknown_zone",
    "bad_offset",
]

LONGEST_QUOTE = 40


class Unreadable(ValueError):
    """`cause` is a stable id; `word` is the part of the text at fault, short enough to quote."""

    def __init__(self, cause: Cause, word: str = "") -> None:
        # Only the cause goes into the exception's message, so no typed text reaches a log.
        super().__init__(cause)
        self.cause = cause
        self.word = word if len(word) <= LONGEST_QUOTE else word[: LONGEST_QUOTE - 1] + "…"
