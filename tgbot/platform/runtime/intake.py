"""Applies each update exactly once, side by side with those of other people and chats."""

import asyncio
import hashlib
import json
import logging
from contextlib import suppress
from dataclasses import dataclass

from telegram import Bot, CallbackQuery, Update
from telegram.error import TelegramError

from tgbot.platform.delivery.work import Job, Toast, Work
from tgbot.platform.retry import retry
from tgbot.platform.runtime.jobs import TRIES, JobRunner, Rollback
from tgbot.platform.runtime.service import Service
from tgbot.platform.runtime.updates import storable
from tgbot.platform.store.database import Database
from tgbot.platform.store.models import ParkedRow, SeenRow
from tgbot.platform.store.tasks import Tasks
from tgbot.platform.store.updates import mark_applied

log = logging.getLogger(__name__)

_LOOKUP_TIMEOUT = 30
_ANSWER_TIMEOUT = 15


@dataclass(slots=True)
class PendingUpdate:
    key: str
    update: Update
    handled: asyncio.Task[None]


class Intake:
    def __init__(
        self, database: Database, runner: JobRunner, service: Service, bot: Bot, speed: float
    ) -> None:
        self._database = database
        self._runner = runner
        self._service = service
        self._bot = bot
        self._speed = speed
        self._tasks = Tasks(database)
        self._last_in_queue: dict[int, asyncio.Task[None]] = {}
        self.pending: dict[str, PendingUpdate] = {}

    def submit(self, update: Update) -> PendingUpdate | None:
        """Starts on an update; None if it is malformed. It is safe to acknowledge once handled."""
        try:
            key, queues = _key(update), _queues(update)
        except Exception as error:
            log.warning("Ignored a malformed update (%s)", type(error).__name__)
            return None
        if key in self.pending:
            return self.pending[key]
        ahead = {self._last_in_queue[queue] for queue in queues if queue in self._last_in_queue}
        task = self._tasks.spawn(self._handle(update, key, queues, ahead))
        self._last_in_queue.update(dict.fromkeys(queues, task))
        self.pending[key] = PendingUpdate(key, update, task)
        return self.pending[key]

    async def park(self, updates: list[PendingUpdate]) -> list[PendingUpdate]:
        """Stores updates that are taking long, which makes them safe to acknowledge too.

        Returns those that may not be stored.
        """
        kept = {each.key: data for each in updates if (data := await self._storable(each.update))}

        async def store() -> None:
            await ParkedRow.bulk_create([ParkedRow(key=key, payload=kept[key]) for key in kept])

        if kept:
            await self._database.transact(store)
        for pending in updates:
            if pending.key in kept:
                self._watch_parked(pending)
        return [pending for pending in updates if pending.key not in kept]

    async def _storable(self, update: Update) -> str | None:
        message = update.message or update.edited_message
        if message is None:
            return storable(update)
        return storable(update, await self._database.retry(lambda: self._service.to_keep(message)))

    async def unpark(self) -> None:
        """Starts on whatever an earlier leader left parked."""
        for row in await self._database.retry(lambda: ParkedRow.all().order_by("id")):
            if pending := self.submit(Update.de_json(json.loads(row.payload), self._bot)):
                self._watch_parked(pending)

    async def idle(self) -> None:
        await self._tasks.idle()

    async def make_way(self, seconds: float) -> None:
        """Lets the updates in hand go first, for at most this long."""
        if seconds > 0 and self.pending:
            await asyncio.wait([each.handled for each in self.pending.values()], timeout=seconds)
        await asyncio.sleep(0)

    async def abort(self) -> None:
        await self._tasks.cancel()

    def _watch_parked(self, pending: PendingUpdate) -> None:
        async def clear() -> None:
            await asyncio.shield(pending.handled)
            await self._database.transact(lambda: ParkedRow.filter(key=pending.key).delete())

        self._tasks.spawn(clear())

    async def _handle(
        self, update: Update, key: str, queues: set[int], ahead: set[asyncio.Task[None]]
    ) -> None:
        try:
            if ahead:
                await asyncio.wait(ahead)
            toast = await self._apply(update, key)
            if update.callback_query:
                self._tasks.spawn(self._answer(update.callback_query, toast))
        finally:
            del self.pending[key]
            for queue in queues:
                if self._last_in_queue.get(queue) is asyncio.current_task():
                    del self._last_in_queue[queue]

    async def _apply(self, update: Update, key: str) -> Toast:
        if job := await self._job_for(update):
            with suppress(Rollback):
                name = f"update {update.update_id}"
                work = await self._runner.run(_once(job, key), name, batched=True)
                if not work and (apology := self._service.apology(update)):
                    work = await self._runner.run(_once(apology, key), f"the apology for {name}")
                return work.answer if work else Toast()
        if not update.callback_query:
            return Toast()
        seen = await self._database.retry(lambda: SeenRow.get_or_none(key=key))
        return Toast(seen.toast, bool(seen.alert)) if seen else Toast()

    async def _job_for(self, update: Update) -> Job | None:
        async def job_for() -> Job | None:
            async with asyncio.timeout(_LOOKUP_TIMEOUT):
                return await retry(lambda: self._service.job_for(update), self._speed)

        for tried in range(1, TRIES + 1):
            try:
                return await self._database.retry(job_for)
            except Exception:
                if tried == TRIES:
                    log.exception("Gave up on routing update %s", update.update_id)
        return self._service.apology(update)

    async def _answer(self, press: CallbackQuery, toast: Toast) -> None:
        # A late press still counts, but cannot be answered.
        with suppress(TelegramError, TimeoutError):
            async with asyncio.timeout(_ANSWER_TIMEOUT):
                await retry(lambda: press.answer(toast.text, toast.alert), self._speed)


def _once(job: Job, key: str) -> Job:
    """Repeats are rare, so the check comes last, in the statement that also stores the toast."""

    async def checked(work: Work) -> None:
        try:
            await job(work)
        except Exception:
            repeat = False
            with suppress(Exception):  # the failure may have ended the transaction
                repeat = await SeenRow.exists(key=key)
            if repeat:
                raise Rollback from None
            raise
        if not await mark_applied(key, work.answer.text, work.answer.alert, work.now):
            raise Rollback

    return checked


def _key(update: Update) -> str:
    """`update_id` alone will not do: it starts over after a week of silence."""
    parts: list[object] = [update.update_id]
    if press := update.callback_query:
        parts.append(press.id)
    elif message := update.effective_message:
        parts += [message.chat.id, message.message_id, message.edit_date]
    elif change := update.my_chat_member or update.chat_member:
        parts += [change.chat.id, change.date, change.new_chat_member.status]
    return hashlib.blake2b(" ".join(map(str, parts)).encode(), digest_size=16).hexdigest()


def _queues(update: Update) -> set[int]:
    """Whose earlier updates this one waits for: its sender's, and for a message its chat's."""
    user = update.effective_user
    chat = None if update.callback_query else update.effective_chat
    # All anonymous admins share one stand-in user, and must not queue behind each other.
    message = update.message or update.edited_message
    anonymous = message and message.sender_chat
    return {int(party.id) for party in (None if anonymous else user, chat) if party}
