"""Logging that keeps secrets out, tracebacks included."""

import itertools
import logging
import re
import sys
from urllib.parse import quote, unquote

from tgbot.platform.settings import Settings

# Below WARNING these log addresses with the token, message texts or SQL parameters.
_TALKATIVE = ("aiohttp", "aiosqlite", "apscheduler", "asyncio", "httpx", "telegram", "tortoise")
_PASSWORDS = (re.compile(r"://[^:/]*:(.+)@"), re.compile(r"[?&]password=([^&]+)"))


def redact(text: str, settings: Settings) -> str:
    secrets = {settings.bot_token.partition(":")[2], settings.secret_header}
    secrets.add(settings.translate_key or "")
    urls = (settings.database_url, settings.https_proxy, settings.translate_url)
    for pattern, url in itertools.product(_PASSWORDS, urls):
        if found := pattern.search(url or ""):
            secrets |= {found[1], unquote(found[1]), quote(unquote(found[1]), safe="")}
    for secret in sorted(filter(None, secrets), key=len, reverse=True):
        text = text.replace(secret, "***")
    return text


class _RedactingFormatter(logging.Formatter):
    def __init__(self, settings: Settings) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._settings = settings

    def format(self, record: logging.LogRecord) -> str:
        return redact(super().format(record), self._settings)


def configure_logging(settings: Settings, level: int = logging.INFO) -> None:
    """Sends every log, warning and uncaught exception to stderr through one filter."""
    handler = logging.StreamHandler()
    handler.setFormatter(_RedactingFormatter(settings))
    logging.basicConfig(level=level, handlers=[handler], force=True)
    logging.captureWarnings(True)
    for name in _TALKATIVE:
        logging.getLogger(name).setLevel(max(level, logging.WARNING))
    # The runtime reports an outage once. The pool would add a traceback for each of its tries.
    logging.getLogger("asyncpg.pool").setLevel(max(level, logging.ERROR))
    sys.excepthook = lambda *failure: logging.critical("The bot crashed", exc_info=failure)
