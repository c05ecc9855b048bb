"""Reads a model server's answers, none of which is trusted."""

from dataclasses import dataclass
from email.utils import mktime_tz, parsedate_tz
from typing import Any

import msgspec
import regex

from tgbot.language.parsing.names import clean_text

_THOUGHTS = regex.compile(r"\A.*</think>|<think>.*\Z", flags=regex.S)
_UNREADABLE = (msgspec.DecodeError, UnicodeError, RecursionError)


class _Part(msgspec.Struct):
    type: str = "text"
    text: str = ""


class _Message(msgspec.Struct):
    content: str | list[_Part] | None = None
    reasoning: Any = None  # Ollama's name
    reasoning_content: Any = None  # llama.cpp's


class _Choice(msgspec.Struct):
    message: _Message
    finish_reason: str | None = None


class _TokenDetails(msgspec.Struct):
    reasoning_tokens: int | None = None


class _Usage(msgspec.Struct):
    completion_tokens_details: _TokenDetails | None = None


class _Body(msgspec.Struct):
    choices: list[_Choice]
    usage: _Usage | None = None


class _Error(msgspec.Struct):
    param: str | None = None


class _Refusal(msgspec.Struct):
    error: _Error


@dataclass(frozen=True)
class Completion:
    text: str  # on one line, without the thoughts
    cut_off: bool
    thought: bool

    @property
    def lost_in_thought(self) -> bool:
        return (self.cut_off and self.thought) or ((self.cut_off or self.thought) and not self.text)


def completion(reply: bytes) -> Completion | None:
    try:
        body = msgspec.json.decode(reply, type=_Body)
        choice = body.choices[0]
    except (*_UNREADABLE, IndexError):
        return None
    message, cut_off = choice.message, choice.finish_reason == "length"
    content = message.content or ""
    if not isinstance(content, str):
        content = "".join(part.text for part in content if part.type == "text")
    words = _THOUGHTS.sub("", content)
    details = body.usage.completion_tokens_details if body.usage else None
    signs = (
        message.reasoning,
        message.reasoning_content,
        details and details.reasoning_tokens,
        cut_off and words != content,
    )
    return Completion(" ".join(clean_text(words).split()), cut_off, any(signs))


def complaint(reply: bytes) -> str:
    """The field that a refusal names, or else all that it says. It may quote a player."""
    try:
        field = msgspec.json.decode(reply, type=_Refusal).error.param
    except _UNREADABLE:
        field = None
    return field or reply.decode(errors="replace")


def retry_after(header: str, now: float) -> float | None:
    """In seconds. The header holds either those or a date."""
    if regex.fullmatch(r"[0-9]+(\.[0-9]+)?", header):
        return float(header)
    try:
        date = parsedate_tz(header)
        return mktime_tz(date) - now if date else None
    except (ValueError, OverflowError):
        return None
