"""The bot, as the runtime sees it."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from telegram import (
    Bot,
    BotCommandScopeAllGroupChats,
    BotCommandScopeAllPrivateChats,
    MenuButtonWebApp,
    Message,
    Update,
    WebAppInfo,
)
from telegram.error import BadRequest

from tgbot.chat.core.feature import Feature, Wiring, presenter
from tgbot.chat.core.router import Router, Routes
from tgbot.chat.ending.unreadable import tell_of_closing
from tgbot.chat.hosting import undoing
from tgbot.chat.membership import changes
from tgbot.chat.moves import parking
from tgbot.language import vocabulary
from tgbot.language.catalog import ENGLISH, catalog, commonest
from tgbot.language.language import Language
from tgbot.language.llm.client import ModelServer
from tgbot.platform.clock import Clock
from tgbot.platform.delivery.work import Job, Work
from tgbot.platform.retry import retry
from tgbot.platform.store.models import AttendanceRow
from tgbot.records import keeping
from tgbot.repository.games import OPEN, Games, is_open
from tgbot.session.clock_change import ClockSetBack
from tgbot.session.core.config import Config
from tgbot.session.timers import MakeUpDowntime

log = logging.getLogger(__name__)


class BotService:
    _bot: Bot
    _router: Router

    def __init__(
        self,
        features: Sequence[Feature],
        clock: Clock,
        config: Config,
        model_server: ModelServer | None = None,
    ) -> None:
        self._features = features
        self._routes = Routes(features)
        self._clock = clock
        self._config = config
        self._model_server = model_server
        self.games = Games(config, [keeping.keep])

    async def start(self, bot: Bot) -> None:
        vocabulary.prepare()
        self._bot = bot
        self.games.config = replace(self._config, has_main_app=bool(bot.bot.has_main_web_app))
        self.games.listen(presenter(bot.username, self._features))
        for feature in self._features:
            if feature.listener:
                self.games.listen(feature.listener(self._wiring))
        self._router = Router(bot, self.games, self._clock, self._routes)
        await self._router.start()

    @property
    def _wiring(self) -> Wiring:
        return Wiring(self._bot, self.games, self._model_server)

    async def lead(self) -> None:
        # Telegram takes two-letter codes only, so a language's first script stands for it.
        langs = {code[:2]: lang for code, lang in reversed(catalog().by_code.items())}
        for language, lang in langs.items():
            for call in self._introductions(lang, None if language == ENGLISH else language):
                with suppress(BadRequest):
                    await retry(call, self._config.speed)
        if app_url := self._config.app_url:
            # One label serves everybody, whatever their language.
            label = catalog().languages(commonest(list(catalog().by_code))).label("button.app_menu")
            button = MenuButtonWebApp(label, WebAppInfo(app_url))
            try:
                await retry(
                    partial(self._bot.set_chat_menu_button, None, button), self._config.speed
                )
            except BadRequest as error:
                log.warning("Telegram refused WEBAPP_URL for the menu button (%s)", error)

    def _introductions(
        self, lang: Language, code: str | None
    ) -> list[Callable[[], Awaitable[bool]]]:
        bot, routes = self._bot, self._routes
        menus = [
            partial(
                bot.set_my_commands,
                [
                    (name, lang.label(f"command.{name}"))
                    for name in names
                    if lang.has(f"command.{name}")
                ],
                scope=scope,
                language_code=code,
            )
            for names, scope in (
                (routes.group, BotCommandScopeAllGroupChats()),
                (routes.private, BotCommandScopeAllPrivateChats()),
            )
        ]
        return [
            *menus,
            partial(bot.set_my_description, lang.label("bot.description"), code),
            partial(bot.set_my_short_description, lang.label("bot.short_description"), code),
        ]

    async def job_for(self, update: Update) -> Job | None:
        return await self._router.job_for(update)

    def apology(self, update: Update) -> Job | None:
        return self._router.apology(update)

    async def to_keep(self, message: Message) -> dict[str, Any] | None:
        return await parking.move_in(self.games, message, self._clock.now())

    async def wake(self, work: Work, game_id: int) -> None:
        if await is_open(work, game_id):
            await self.games.wake(work, game_id)
        else:
            await undoing.withdraw_undo(work, game_id)

    async def resume(self, work: Work, game_id: int, since: float) -> None:
        command = MakeUpDowntime(since) if since <= work.now else ClockSetBack(since - work.now)
        await self.games.run(work, game_id, command)

    async def set_aside(self, work: Work, game_id: int) -> None:
        """Reads as little of the game as it can, since reading it may be what fails."""
        row = await work.lock_game(game_id)
        if row is None or row.status not in OPEN:
            return
        await tell_of_closing(work, row, "closed.aside")
        await AttendanceRow.filter(game_id=game_id).update(open=False)

    async def chat_moved(self, work: Work, old: int, new: int) -> None:
        await changes.moved(self.games, work, old, new)

    async def chat_lost(self, work: Work, chat_id: int) -> None:
        await changes.lock_out(self.games, work, chat_id)

    async def chat_restored(self, work: Work, chat_id: int) -> None:
        await changes.let_in(self.games, work, chat_id)

    async def sweep(self, work: Work) -> None:
        for feature in self._features:
            if feature.sweep:
                await feature.sweep(work)

    async def due(self, now: float) -> list[Job]:
        askers = [feature.due for feature in self._features if feature.due]
        return [job for ask in askers for job in await ask(self._wiring, now)]
