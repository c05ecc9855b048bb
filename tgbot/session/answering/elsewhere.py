"""Moves that are made outside the chat."""

from dataclasses import dataclass

from tgbot.session.core.events import Event


@dataclass(frozen=True)
class MovedElsewhere(Event):
    """The events beside it come from the Mini App, so the chat may still be unread."""
