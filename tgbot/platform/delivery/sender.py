"""Empties the outbox, in the leading process.

A chat's turn reads its rows, makes one call and records the outcome before the chat's next turn.
So order holds within a chat, and a crash can repeat at most one message in each.
"""

import asyncio
import logging
from collections.abc import Awaitable, Iterable
from typing import Protocol

from msgspec.structs import replace
from telegram import Bot
from telegram.error import ChatMigrated, Forbidden, RetryAfter, TelegramError

from tgbot.platform.clock import Alarm, Clock
from tgbot.platform.delivery import outbox
from tgbot.platform.delivery.backlog import Backlog
from tgbot.platform.delivery.backoff import TRIES, Backoff
from tgbot.platform.delivery.calls import Calls, Silenced, given_up, is_metered
from tgbot.platform.delivery.operations import Budget, Operation, Outcome, Wakeup
from tgbot.platform.delivery.pictures import Draw, Pictures
from tgbot.platform.delivery.scheduler import ChatState, Scheduler
from tgbot.platform.retry import flood_wait
from tgbot.platform.store.database import Database
from tgbot.platform.store.tasks import Tasks

log = logging.getLogger(__name__)

_CLOCK_JITTER = 1


class ChatEvents(Protocol):
    """Each may be told more than once."""

    def chat_moved(self, old: int, new: int) -> Awaitable[None]: ...

    def chat_lost(self, chat_id: int) -> Awaitable[None]:
        """The bot cannot write there. A group's game messages are kept, and tried again."""

    def chat_restored(self, chat_id: int) -> Awaitable[None]:
        """A message that was kept for a lost group has got through."""


class Sender:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        bot: Bot,
        draw: Draw,
        events: ChatEvents,
        speed: float,
    ) -> None:
        self._database = database
        self._clock = clock
        self._calls = Calls(bot, Pictures(database, draw).send)
        self._events = events
        self._speed = speed
        self._scheduler = Scheduler(speed)
        self._turns = Tasks(database)
        self._alarm = Alarm(clock, self._dispatch)
        self._outcomes: list[Outcome] = []
        self._recording = asyncio.Lock()
        self._last_now = clock.now()
        self._open = True

    def wake(self, wakeups: Iterable[Wakeup]) -> None:
        """Takes note of rows that have just been committed."""
        self._schedule(wakeups, is_news=True)
        self._dispatch()

    async def scan(self) -> None:
        """Finds rows that nobody announced: those from before a restart or from a command."""
        self._scheduler.forget_quiet_chats(self._now())
        self._schedule(await self._database.retry(lambda: outbox.wakeups(self._now())))
        self._dispatch()

    def next_send_at(self) -> float | None:
        """Leaves out the retries of chats that have stalled, which may go on for days."""
        return self._scheduler.next_at(with_dormant=False)

    async def idle(self) -> None:
        self._dispatch()
        await self._turns.idle()

    def close(self) -> None:
        """Starts no more turns."""
        self._open = False
        self._alarm.set(None)

    async def abort(self) -> None:
        self.close()
        await self._turns.cancel()

    def _now(self) -> float:
        now = self._clock.now()
        if now < self._last_now - _CLOCK_JITTER and self._open:
            self._scheduler.forget_times(now)
            self._turns.spawn(self._database.transact(outbox.forget_deliveries))
        self._last_now = now
        return now

    def _schedule(self, wakeups: Iterable[Wakeup], *, is_news: bool = False) -> None:
        now = self._now()
        for wakeup in wakeups:
            self._scheduler.add(wakeup, now, is_news=is_news)

    def _dispatch(self) -> None:
        if self._open:
            while chat := self._scheduler.take(self._now()):
                self._turns.spawn(self._turn(chat))
            self._alarm.set(self._scheduler.next_at(with_dormant=True))

    async def _turn(self, chat: ChatState) -> None:
        try:
            rows = await self._database.retry(lambda: outbox.waiting(chat.chat_id, self._now()))
            backlog, now = Backlog(rows), self._now()
            if backlog.dropped:
                await self._record(*map(given_up, backlog.dropped))
            flooded = chat.backoff and now < chat.backoff.flood_ends_at
            operation = backlog.next(now, lambda budget: chat.pace.free_at(budget) <= now)
            if operation and not flooded and await self._attempt(chat, operation):
                backlog.remove(operation)
            if chat.backoff and chat.backoff.stalled and chat.chat_id > 0:
                # One player who cannot be reached must not keep the others waiting.
                await self._database.transact(lambda: outbox.release_windows(chat.chat_id))
            self._schedule(backlog.wakeups())
        finally:
            self._scheduler.release(chat, self._now())
            self._dispatch()

    async def _attempt(self, chat: ChatState, operation: Operation) -> bool:
        """Whether the operation is finished."""
        try:
            outcome = await self._perform(chat, operation)
        except ChatMigrated as move:
            await self._events.chat_moved(chat.chat_id, move.new_chat_id)
            return True
        except (Forbidden, Silenced) as refusal:
            if _is_worth_keeping(operation):
                self._backoff(chat).after_refusal(self._now())
                await self._hold(chat, operation)
                return False
            if isinstance(refusal, Forbidden):
                await self._events.chat_lost(chat.chat_id)
            outcome = given_up(operation)
        except TelegramError as error:
            if operation.target is not None:
                return await self._postpone(operation, error)
            await self._back_off(chat, operation, error)
            return False
        except Exception:
            log.exception("A message to chat %d cannot be sent; dropped", chat.chat_id)
            outcome = given_up(operation)
        if is_metered(operation):
            chat.backoff = None
        if outcome.operation.held and outcome.done:
            await self._events.chat_restored(chat.chat_id)
        await self._record(outcome)
        return outcome.done

    async def _perform(self, chat: ChatState, operation: Operation) -> Outcome:
        try:
            return await self._calls.perform(operation)
        finally:
            if is_metered(operation) or operation.budget is Budget.DELETION:
                self._scheduler.spend(chat, self._now(), operation.budget)

    def _backoff(self, chat: ChatState) -> Backoff:
        chat.backoff = chat.backoff or Backoff(self._now(), self._speed)
        return chat.backoff

    async def _back_off(self, chat: ChatState, operation: Operation, error: TelegramError) -> None:
        backoff, now = self._backoff(chat), self._now()
        if isinstance(error, RetryAfter):
            backoff.after_flood(now, flood_wait(error))
        else:
            log.warning("Could not reach chat %d (%s); will try again", chat.chat_id, error)
            backoff.after_error(now)
        if backoff.is_long(now) and _is_worth_keeping(operation):
            await self._hold(chat, operation)

    async def _hold(self, chat: ChatState, operation: Operation) -> None:
        """The mark is stored first, so that even after a restart the chat is reported restored."""
        if not operation.held:
            operation.held = True
            await self._database.transact(lambda: outbox.rewrite(operation))
        await self._events.chat_lost(chat.chat_id)
        chat.has_news = False  # or a report that queues a message would bring on the next one

    async def _postpone(self, operation: Operation, error: TelegramError) -> bool:
        """A pin, a reaction and the like wait alone, and the chat's messages go on."""
        operation.attempts += 1
        if operation.attempts >= TRIES:
            await self._record(given_up(operation))
            return True
        pause = flood_wait(error) or 2**operation.attempts / self._speed
        operation.message = replace(operation.message, not_before=self._now() + pause)
        await self._database.transact(lambda: outbox.rewrite(operation))
        return False

    async def _record(self, *outcomes: Outcome) -> None:
        """Outcomes that gather during one commit share the next."""
        self._outcomes += outcomes
        async with self._recording:
            if batch := self._outcomes:
                self._outcomes = []
                await self._database.transact(lambda: outbox.record(batch, self._now()))
        self._schedule(each.wakeup for outcome in outcomes for each in outcome.follow_ups)


def _is_worth_keeping(operation: Operation) -> bool:
    """A group must get all of its game's messages. A player can ask again with /me."""
    message = operation.message
    return message.chat_id < 0 and message.game_id is not None and not operation.is_chatter
