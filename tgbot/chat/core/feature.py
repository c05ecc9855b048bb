"""What a feature of the chat declares: its buttons, commands and links, and what it shows."""

from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from telegram import Bot
from telegram.ext import BaseHandler

from tgbot.chat.core.context import Overhear
from tgbot.chat.core.pages.buttons import Action, Link
from tgbot.chat.core.presenter import Presenter, Show, Turn
from tgbot.chat.core.route import Route
from tgbot.language.llm.client import ModelServer
from tgbot.platform.delivery.work import Job, Work
from tgbot.repository.games import Games, Listener
from tgbot.session.core.pace import Pace


class Wiring(NamedTuple):
    bot: Bot
    games: Games
    model_server: ModelServer | None


@dataclass(frozen=True, kw_only=True)
class Feature:
    buttons: Mapping[Action, Route] = field(default_factory=dict)
    links: Mapping[Link, Route] = field(default_factory=dict)
    # Commands, each under all its names. One with no `command.NAME` text is left out of the menus.
    group: Mapping[str, Route] = field(default_factory=dict)
    private: Mapping[str, Route] = field(default_factory=dict)
    # For updates that are no command or press.
    others: Sequence[BaseHandler[Any, Any, Any]] = ()
    # It hears the text of each command in a group, before the command is run.
    overhear: Overhear | None = None
    shows: Mapping[Turn, Show] = field(default_factory=dict)
    # With a pace, it shows only in that pace's games, and there these other shows are left out.
    pace: Pace | None = None
    instead_of: Collection[Show] = ()
    # For what needs more than a page, such as Telegram itself or the model server.
    listener: Callable[[Wiring], Listener] | None = None
    # Hourly housekeeping.
    sweep: Callable[[Work], Awaitable[None]] | None = None
    # Asked every minute for the jobs whose time has come.
    due: Callable[[Wiring, float], Awaitable[list[Job]]] | None = None


def _shows_at(pace: Pace, features: Sequence[Feature]) -> dict[Turn, list[Show]]:
    present = [feature for feature in features if feature.pace in (None, pace)]
    left_out = {show for feature in present for show in feature.instead_of}
    return {
        turn: [show for each in present if (show := each.shows.get(turn)) and show not in left_out]
        for turn in Turn
    }


def presenter(bot: str, features: Sequence[Feature]) -> Presenter:
    return Presenter(bot, {pace: _shows_at(pace, features) for pace in Pace})
