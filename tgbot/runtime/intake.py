"""Applies each update exactly once, side by side with those of other people and chats."""

import asyncio
import hashlib
import json
import logging
from contextlib import suppress
from dataclasses import dataclass

from telegram import Update
from telegram.error import TelegramError

from tgbot.delivery.work import Job, Toast, Work
from tgbot.runtime.jobs import TRIES, Abandon, Runner
from tgbot.runtime.parking import storable
from tgbot.runtime.service import Service
from tgbot.runtime.transport import Api, RawUpdate, insist
from tgbot.store.database import Database
from tgbot.store.models import ParkedRow, SeenRow
from tgbot.store.sql import query
from tgbot.store.tasks import Tasks

log = logging.getLogger(__name__)

_PLAN_TIMEOUT = 30
_SEEN_LIFE = 2 * 86400  # Telegram gives up on an update after one day


@dataclass(slots=True)
class Arrival:
    key: str
    raw: RawUpdate
    handled: asyncio.Task[None]


class Intake:
    def __init__(
        self, database: Database, runner: Runner, service: Service, bot: Api, speed: float
    ) -> None:
        self._database = database
        self._runner = runner
        self._service = service
        self._bot = bot
        self._speed = speed
        self._tasks = Tasks(database)
        self._last_in_line: dict[int, asyncio.Task[None]] = {}
        self.pending: dict[str, Arrival] = {}

    def submit(self, raw: RawUpdate) -> Arrival | None:
        """Starts on an update; None if it is malformed. It is safe to acknowledge once handled."""
        try:
            # JSON can carry half of a surrogate pair, which no database will store.
            text = json.dumps(_lightened(raw), ensure_ascii=False)
            raw = json.loads(text.encode(errors="replace"))
            update = Update.de_json(raw, self._bot)
            key, lines = _key(update), _lines(update)
        except Exception as error:
            log.warning("Ignored a malformed update (%s)", type(error).__name__)
            return None
        if key in self.pending:
            return self.pending[key]
        ahead = {self._last_in_line[line] for line in lines if line in self._last_in_line}
        task = self._tasks.spawn(self._handle(update, key, lines, ahead))
        self._last_in_line.update(dict.fromkeys(lines, task))
        self.pending[key] = Arrival(key, raw, task)
        return self.pending[key]

    async def park(self, arrivals: list[Arrival]) -> list[Arrival]:
        """Stores updates that are taking long, which makes them safe to acknowledge too.

        Returns those that may not be stored.
        """
        kept = {each.key: payload for each in arrivals if (payload := storable(each.raw))}

        async def store() -> None:
            await ParkedRow.bulk_create([ParkedRow(key=key, payload=kept[key]) for key in kept])

        if kept:
            await self._database.transact(store)
        for arrival in arrivals:
            if arrival.key in kept:
                self._watch_parked(arrival)
        return [arrival for arrival in arrivals if arrival.key not in kept]

    async def unpark(self) -> None:
        """Starts on whatever an earlier leader left parked."""
        for row in await self._database.patiently(lambda: ParkedRow.all().order_by("id")):
            if arrival := self.submit(json.loads(row.payload)):
                self._watch_parked(arrival)

    async def idle(self) -> None:
        await self._tasks.idle()

    async def abort(self) -> None:
        await self._tasks.cancel()

    def _watch_parked(self, arrival: Arrival) -> None:
        async def clear() -> None:
            await asyncio.shield(arrival.handled)
            await self._database.transact(lambda: ParkedRow.filter(key=arrival.key).delete())

        self._tasks.spawn(clear())

    async def _handle(
        self, update: Update, key: str, lines: set[int], ahead: set[asyncio.Task[None]]
    ) -> None:
        try:
            if ahead:
                await asyncio.wait(ahead)
            toast = await self._apply(update, key)
            if update.callback_query:
                self._tasks.spawn(self._answer(update.callback_query.id, toast))
        finally:
            del self.pending[key]
            for line in lines:
                if self._last_in_line.get(line) is asyncio.current_task():
                    del self._last_in_line[line]

    async def _apply(self, update: Update, key: str) -> Toast:
        job = await self._plan(update)
        if job:
            with suppress(Abandon):
                name = f"update {update.update_id}"
                work = await self._runner.run(_once(job, key), name)
                return work.answer if work else Toast()
        if not update.callback_query:
            return Toast()
        seen = await self._database.patiently(lambda: SeenRow.get_or_none(key=key))
        return Toast(seen.toast, bool(seen.alert)) if seen else Toast()

    async def _plan(self, update: Update) -> Job | None:
        async def plan() -> Job | None:
            async with asyncio.timeout(_PLAN_TIMEOUT):
                return await insist(lambda: self._service.plan(update), self._speed)

        for tried in range(1, TRIES + 1):
            try:
                return await self._database.patiently(plan)
            except Exception:
                if tried == TRIES:
                    log.exception("Gave up on planning update %s", update.update_id)
        return None

    async def _answer(self, press_id: str, toast: Toast) -> None:
        answer = {"callback_query_id": press_id, "text": toast.text, "show_alert": toast.alert}
        with suppress(TelegramError):  # a late press still counts, but cannot be answered
            await insist(lambda: self._bot.call("answerCallbackQuery", answer), self._speed)


async def forget_old_updates(now: float) -> None:
    await SeenRow.filter(at__lt=now - _SEEN_LIFE).delete()


def _once(job: Job, key: str) -> Job:
    """Repeats are rare, so the check comes last, in the statement that also stores the toast."""

    async def checked(work: Work) -> None:
        try:
            await job(work)
        except Exception:
            with suppress(Exception):  # the failure may have ended the transaction
                if await SeenRow.exists(key=key):
                    work.games.clear()  # already applied once: no game is to blame
            raise
        if not await query(
            "INSERT INTO seen (key, toast, alert, at) VALUES (?, ?, ?, ?)"
            " ON CONFLICT DO NOTHING RETURNING key",
            *(key, work.answer.text, int(work.answer.alert), work.now),
        ):
            raise Abandon

    return checked


def _lightened(raw: RawUpdate) -> RawUpdate:
    """A press brings our own message back, and parsing all of it costs more than the press."""
    if message := raw.get("callback_query", {}).get("message"):
        for heavy in ("reply_markup", "entities", "caption_entities", "photo", "from"):
            message.pop(heavy, None)
    return raw


def _key(update: Update) -> str:
    """`update_id` alone will not do: it starts over after a week of silence."""
    parts: list[object] = [update.update_id]
    if press := update.callback_query:
        parts.append(press.id)
    elif message := update.effective_message:
        parts += [message.chat.id, message.message_id, message.edit_date]
    elif change := update.my_chat_member:
        parts += [change.chat.id, change.date, change.new_chat_member.status]
    return hashlib.blake2b(" ".join(map(str, parts)).encode(), digest_size=16).hexdigest()


def _lines(update: Update) -> set[int]:
    """Whose earlier updates this one waits for: its sender's, and for a message its chat's."""
    user = update.effective_user
    chat = None if update.callback_query else update.effective_chat
    # All anonymous admins share one stand-in user, and must not queue behind each other.
    message = update.message or update.edited_message
    anonymous = message and message.sender_chat
    return {int(party.id) for party in (None if anonymous else user, chat) if party}
