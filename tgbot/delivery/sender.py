"""Empties the outbox, in the leading process.

A chat's turn reads its rows, makes one call and records the outcome before the chat's next turn.
So order holds within a chat, and a crash can repeat at most one message in each.
"""

import asyncio
import logging
from collections.abc import Awaitable, Iterable
from datetime import timedelta
from typing import Protocol

from telegram.error import ChatMigrated, Forbidden, RetryAfter, TelegramError

from tgbot.clock import Alarm, Clock
from tgbot.delivery import outbox
from tgbot.delivery.courier import Courier, given_up, needs_paced_call
from tgbot.delivery.errands import Backlog, Demand, Errand
from tgbot.delivery.outbox import Receipt
from tgbot.delivery.rota import Lane, Rota
from tgbot.store.database import Database
from tgbot.store.tasks import Tasks

log = logging.getLogger(__name__)

_LONGEST_BACK_OFF = 30


class ChatEvents(Protocol):
    def chat_moved(self, old: int, new: int) -> Awaitable[None]: ...
    def chat_lost(self, chat_id: int) -> Awaitable[None]: ...


class Sender:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        courier: Courier,
        events: ChatEvents,
        speed: float,
    ) -> None:
        self._database = database
        self._clock = clock
        self._courier = courier
        self._events = events
        self._speed = speed
        self._rota = Rota(speed)
        self._turns = Tasks(database)
        self._alarm = Alarm(clock, self._dispatch)
        self._receipts: list[Receipt] = []
        self._recording = asyncio.Lock()
        self._open = True

    def want(self, demands: Iterable[Demand]) -> None:
        now = self._clock.now()
        for demand in demands:
            self._rota.want(demand, now)
        self._dispatch()

    async def scan(self) -> None:
        """Finds rows that nobody announced: those from before a restart or from a command."""
        self._rota.forget_quiet_chats(self._clock.now())
        self.want(await self._database.patiently(outbox.demands))

    def next_send_at(self) -> float | None:
        return self._rota.next_at()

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

    def _dispatch(self) -> None:
        if self._open:
            while lane := self._rota.take(self._clock.now()):
                self._turns.spawn(self._turn(lane))
            self._alarm.set(self._rota.next_at())

    async def _turn(self, lane: Lane) -> None:
        try:
            rows = await self._database.patiently(lambda: outbox.waiting(lane.chat_id))
            backlog, now = Backlog(rows), self._clock.now()
            errand = backlog.next(now, room_to_spare=lane.pace.free_at(yields=True) <= now)
            if errand and await self._attempt(lane, errand):
                backlog.remove(errand)
            for demand in backlog.demands():
                self._rota.want(demand, self._clock.now())
        finally:
            self._rota.release(lane, self._clock.now())
            self._dispatch()

    async def _attempt(self, lane: Lane, errand: Errand) -> bool:
        """Whether the errand is finished."""
        try:
            receipt = await self._call(lane, errand)
        except RetryAfter as flood:
            wait = flood.retry_after
            seconds = wait.total_seconds() if isinstance(wait, timedelta) else wait
            lane.pace.hold(self._clock.now() + seconds)
            return False
        except ChatMigrated as move:
            await self._events.chat_moved(lane.chat_id, move.new_chat_id)
            return True
        except Forbidden:
            await self._events.chat_lost(lane.chat_id)
            receipt = given_up(errand)
        except TelegramError as error:
            log.warning("Could not reach chat %d (%s); will try again", lane.chat_id, error)
            pause = min(2**lane.failures, _LONGEST_BACK_OFF)
            lane.failures += pause < _LONGEST_BACK_OFF
            lane.pace.hold(self._clock.now() + pause / self._speed)
            return False
        except Exception:
            log.exception("A letter to chat %d cannot be sent; dropped", lane.chat_id)
            receipt = given_up(errand)
        lane.failures = 0
        await self._record(receipt)
        await self._courier.pin(receipt)
        return receipt.done

    async def _call(self, lane: Lane, errand: Errand) -> Receipt:
        try:
            return await self._courier.carry(errand)
        finally:
            if needs_paced_call(errand):
                self._rota.spend(lane, self._clock.now(), yields=errand.demand.yields)

    async def _record(self, receipt: Receipt) -> None:
        """Receipts that gather during one commit share the next."""
        self._receipts.append(receipt)
        async with self._recording:
            if batch := self._receipts:
                self._receipts = []
                await self._database.transact(lambda: outbox.record(batch, self._clock.now()))
