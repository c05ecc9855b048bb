"""A page that cannot be drawn costs its message, and never the game."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from tgbot.platform.store.faults import is_database_error

log = logging.getLogger(__name__)


@contextmanager
def tolerating_failure(what: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if is_database_error(error):  # the transaction may be lost
            raise
        log.exception("Could not show %s; the game goes on", what)
