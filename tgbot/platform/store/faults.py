"""Tells the database's own troubles from a fault in the work that it was given."""

import sqlite3

import asyncpg
from tortoise.exceptions import BaseORMException, DBConnectionError

_SQLITE_CODES = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_NOMEM,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
}
# Connection, read-only, deadlock, out of resources, lock time-out, shutdown, input/output.
_POSTGRES_STATES = ("08", "25006", "40", "53", "55P03", "57", "58")


def is_database_error(error: BaseException) -> bool:
    kinds = (BaseORMException, sqlite3.Error, asyncpg.PostgresError, asyncpg.InterfaceError)
    return isinstance(error, kinds) or is_transient(error)


def is_transient(error: BaseException) -> bool:
    """Whether the same work can be expected to succeed later."""
    match error:
        case DBConnectionError() | ConnectionError() | asyncpg.InternalClientError():
            return True
        case BaseORMException(args=(BaseException() as wrapped, *_)):
            return is_transient(wrapped)
        case sqlite3.Error():
            return getattr(error, "sqlite_errorcode", 0) & 0xFF in _SQLITE_CODES
        case asyncpg.PostgresError():
            return str(error.sqlstate).startswith(_POSTGRES_STATES)
        case asyncpg.InterfaceError():
            return any(word in str(error) for word in ("closed", "released", "error state"))
    return False
