"""`werewolf doctor`. It only reads, and never polls: a second poller would disturb the bot."""

import os
from collections.abc import Iterator
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from babel.messages.pofile import PoFileError, read_po
from telegram import User, WebhookInfo
from telegram.error import TelegramError

from game.mechanics.statements import SEEN_WOLF, Said
from tgbot.errors import StartupError
from tgbot.language import vocabulary
from tgbot.language.catalog import ENGLISH, LOCALES, catalog
from tgbot.language.llm import reading
from tgbot.language.llm.client import ModelError, ModelServer
from tgbot.language.llm.translation import Context, needs_translation, translate
from tgbot.platform.logs import redact
from tgbot.platform.retry import retry
from tgbot.platform.runtime.metrics import Metrics
from tgbot.platform.runtime.transport import client_session, make_bot, sign_in
from tgbot.platform.settings import Settings
from tgbot.platform.store.inspection import Schema, schema_of
from tgbot.platform.store.location import Sqlite, locate, require_recent_sqlite

_SEATS = {1: "Cy", 3: "Ann", 6: "Bo"}
# What each language's sample states.
_READINGS = {
    ENGLISH: {Said("suspect", 6)},
    "zh_Hans": {Said("am", term="role.seer"), Said("saw", 3, SEEN_WOLF)},
}


class Verdict(StrEnum):
    OK = "ok"
    WARN = "warn"
    FAIL = "FAIL"


class Finding(NamedTuple):
    verdict: Verdict
    subject: str
    text: str

    def __str__(self) -> str:
        return f"{self.verdict:<5} {self.subject:<9} {self.text}"


async def examine(settings: Settings) -> list[Finding]:
    findings = [*await _telegram(settings), await _database(settings), catalogs(LOCALES)]
    findings += _mini_app(settings)
    if server := ModelServer.from_settings(settings, client_session):
        findings += await _translation(server)
        if findings[-1].verdict is not Verdict.FAIL:
            findings += [await _reading(server, code) for code in _READINGS]
    return [each._replace(text=redact(" ".join(each.text.split()), settings)) for each in findings]


async def _telegram(settings: Settings) -> list[Finding]:
    try:
        bot = make_bot(settings, Metrics())
    except StartupError as error:
        return [Finding(Verdict.FAIL, "token", str(error))]
    try:
        await sign_in(bot, settings)
        info = await retry(bot.get_webhook_info, settings.bot_speed)
    except StartupError as error:
        return [Finding(Verdict.FAIL, "token", str(error))]
    except TelegramError as error:
        return [*_account(bot.bot), Finding(Verdict.FAIL, "webhook", f"No answer: {error}.")]
    else:
        return [*_account(bot.bot), _webhook(info, settings)]
    finally:
        await bot.shutdown()


def _account(bot: User) -> Iterator[Finding]:
    yield Finding(Verdict.OK, "token", f"It belongs to @{bot.username}.")
    if not bot.can_join_groups:
        yield Finding(
            Verdict.FAIL, "groups", "It may not join groups. Send @BotFather /setjoingroups."
        )
    if bot.can_read_all_group_messages:
        yield Finding(Verdict.OK, "privacy", "Privacy mode is off: the bot hears the table's talk.")
    else:
        yield Finding(
            Verdict.WARN,
            "privacy",
            "Privacy mode is on: the bot hears the table's talk only where it is an admin. "
            "@BotFather's /setprivacy turns it off.",
        )


def _webhook(info: WebhookInfo, settings: Settings) -> Finding:
    # Only the host is shown, since people put secrets in a webhook's path.
    host, waiting = urlsplit(info.url).hostname, f"Updates waiting: {info.pending_update_count}."
    if info.url != (settings.webhook_url or ""):
        now = f"Updates go to a webhook at {host}" if info.url else "No webhook is set"
        then = "point it at WEBHOOK_URL" if settings.webhook_url else "remove it and poll"
        return Finding(Verdict.WARN, "webhook", f"{now}; `werewolf run` will {then}.")
    if not info.url:
        return Finding(Verdict.OK, "webhook", f"None: the bot polls. {waiting}")
    # Telegram keeps the last error after recovering, so alone it proves nothing.
    if info.last_error_message and info.pending_update_count:
        text = f"Updates do not reach {host}: {info.last_error_message}. {waiting}"
        return Finding(Verdict.FAIL, "webhook", text)
    return Finding(Verdict.OK, "webhook", f"Updates go to {host}. {waiting}")


def _mini_app(settings: Settings) -> Iterator[Finding]:
    """An address that no server would take has been refused with the settings."""
    if (settings.webapp_url or "").lower().startswith("http:"):
        yield Finding(
            Verdict.WARN,
            "app",
            "WEBAPP_URL is plain HTTP, which only a test server takes. "
            "Through Telegram, messages would go without the Mini App's button.",
        )


async def _database(settings: Settings) -> Finding:
    try:
        location = locate(settings.database_url)
        if isinstance(location, Sqlite):
            require_recent_sqlite()
            if not settings.database_url:
                location.require_lasting_disk()
        schema = await schema_of(location)
    except StartupError as error:
        return Finding(Verdict.FAIL, "database", str(error))
    if schema is Schema.NEWER:
        return Finding(Verdict.FAIL, "database", f"{location} {schema.value}.")
    if isinstance(location, Sqlite):
        if not _can_write(location.path):
            return Finding(Verdict.FAIL, "database", f"Cannot write to {location}.")
        if warning := location.wipe_warning():
            return Finding(Verdict.WARN, "database", warning)
    return Finding(Verdict.OK, "database", f"{location} {schema.value}.")


async def _translation(server: ModelServer) -> list[Finding]:
    """Whether a translation is any good is for the operator to read."""
    english, simplified, traditional = map(catalog().language, (ENGLISH, "zh_Hans", "zh_Hant"))
    context = Context(_SEATS)
    findings: list[Finding] = []
    for source, target in ((english, simplified), (english, traditional), (simplified, english)):
        sample = source.label("translation.sample")
        try:
            text = await translate(server, sample, target, context)
        except ModelError as error:
            why = f"Nothing from {server.host} for “{sample}”: {error}."
            return [*findings, Finding(Verdict.FAIL, "translate", why)]
        if needs_translation(text, context, ENGLISH, target.code):
            why = f"{sample} → {text} That is not {target.code}: try another model."
            findings.append(Finding(Verdict.WARN, "translate", why))
        else:
            findings.append(Finding(Verdict.OK, "translate", f"{sample} → {text}"))
    return findings


async def _reading(server: ModelServer, code: str) -> Finding:
    sample, seats = (
        catalog().language(code).label("translation.sample"),
        vocabulary.seat_reader(_SEATS),
    )
    line = reading.GroupLine(sample, 1, 0, _SEATS, seats, ("werewolf", "seer", "villager"))
    try:
        said = await reading.read(server, line)
    except ModelError as error:
        return Finding(Verdict.WARN, "reading", f"Nothing for “{sample}”: {error}.")
    shown = "; ".join(" ".join(str(part) for part in each if part) for each in said) or "none"
    if set(said) == _READINGS[code]:
        return Finding(Verdict.OK, "reading", f"{sample} → {shown}")
    return Finding(
        Verdict.WARN, "reading", f"{sample} → {shown}. That is wrong: try another model."
    )


def _can_write(path: Path) -> bool:
    """SQLite also writes beside its file, and the bot makes the folders that are missing."""
    folder = next(parent for parent in path.parents if parent.exists())
    own = not path.exists() or os.access(path, os.W_OK)
    return own and folder.is_dir() and os.access(folder, os.W_OK)


def catalogs(folder: Path) -> Finding:
    texts = {}
    for path in sorted(folder.glob("*.po")):
        try:
            with path.open("rb") as source:
                messages = read_po(source, abort_invalid=True)
        except (OSError, UnicodeError, PoFileError) as error:
            return Finding(Verdict.FAIL, "catalogs", f"Cannot read {path}: {error}.")
        texts[path.stem] = {m.id[0] if m.pluralizable else m.id for m in messages if m.string}
    if ENGLISH not in texts:
        return Finding(Verdict.FAIL, "catalogs", f"{folder / ENGLISH}.po is missing.")
    gaps = [f"{code} lacks {n}" for code in texts if (n := len(texts[ENGLISH] - texts[code]))]
    if gaps:
        return Finding(
            Verdict.WARN, "catalogs", f"Some texts will be in English: {', '.join(gaps)}."
        )
    return Finding(Verdict.OK, "catalogs", f"Complete: {', '.join(texts)}.")
