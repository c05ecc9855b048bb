"""A page that cannot be drawn costs its message, and never the game."""

import logging

from tgbot.platform.store.faults import is_database_error

log = logging.getLogger(__name__)


class tolerating_failure:
    """A class, since every press enters it dozens of times."""

    def __init__(self, what: str) -> None:
        self._what = what

    def __enter__(self) -> None:
        pass

    def __exit__(self, _kind: object, error: BaseException | None, _trace: object) -> bool:
        # After a database error the transaction may be lost.
        if not isinstance(error, Exception) or is_database_error(error):
            return False
        log.error("Could not show %s; the game goes on", self._what, exc_info=error)
        return True
