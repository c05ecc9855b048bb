"""Plain SQL that both databases accept.

For the rows that every press touches: building a query in the ORM costs more than running it,
and the ORM has no RETURNING.
"""

import functools
import itertools
import re
from collections.abc import Sequence
from contextvars import ContextVar
from typing import Any, Literal, Protocol, TypeVar

from tortoise import Model
from tortoise.backends.base.client import BaseDBAsyncClient
from tortoise.context import require_context

M = TypeVar("M", bound=Model)
Row = dict[str, Any]
Values = Sequence[Sequence[object]]
Lock = Literal["", "FOR UPDATE", "FOR UPDATE SKIP LOCKED"]
_ROWS_PER_STATEMENT = 200


class Collector(Protocol):
    """Takes the reads by id and the writes of work that is in a batch, to run them with others'."""

    async def read(self, model: type[Model], ids: Sequence[int], lock: bool) -> list[Row]: ...

    def write(self, statement: str, rows: Values) -> None: ...


collector: ContextVar[Collector | None] = ContextVar("collector", default=None)


async def query(sql: str, *values: object) -> list[Row]:
    """Runs `sql`, with `?` for each value, in the current transaction if there is one."""
    client = require_context().db()
    return await client.execute_query_dict(_in_dialect(client, sql), list(values))


async def query_many(sql: str, rows: Values) -> list[Row]:
    """Runs `sql` with `{rows}` standing for a list of tuples, in as few statements as it can."""
    found: list[Row] = []
    for start in range(0, len(rows), _ROWS_PER_STATEMENT):
        chunk = rows[start : start + _ROWS_PER_STATEMENT]
        marks = ",".join([f"({','.join('?' * len(chunk[0]))})"] * len(chunk))
        found += await query(sql.format(rows=marks), *itertools.chain.from_iterable(chunk))
    return found


async def write(sql: str, rows: Values) -> None:
    """Runs `sql` for each row of values. In a batch, that is put off until the commit."""
    if rows and (batch := collector.get()):
        batch.write(sql, rows)
    elif rows:
        client = require_context().db()
        await client.execute_many(_in_dialect(client, sql), list(map(list, rows)))


async def by_id(model: type[M], *ids: int, lock: bool = False) -> list[M]:
    """The same models as `filter(id__in=ids)`, and with `lock` as `select_for_update()`."""
    return [model.construct(True, **row) for row in await rows_by_id(model, *ids, lock=lock)]


async def save(row: Model, *names: str) -> None:
    """The same as `row.save(update_fields=names)`, for a model that `by_id` can read."""
    await write(_update(type(row), names), [(*(getattr(row, name) for name in names), row.pk)])


async def rows_by_id(model: type[Model], *ids: int, lock: bool = False) -> list[Row]:
    """For reading alone: making a model costs more than fetching its row."""
    if not ids:
        return []
    if batch := collector.get():
        return await batch.read(model, ids, lock)
    return await select(model, ids, "FOR UPDATE" if lock else "")


async def select(model: type[Model], ids: Sequence[int], lock: Lock) -> list[Row]:
    sql, booleans = _select(model)
    if require_context().db().capabilities.dialect == "postgres":
        return await query(f"{sql} WHERE id = ANY(?) {lock}", ids)
    # SQLite's one writer needs no lock, and it gives 0 or 1 for a boolean.
    rows = await query(f"{sql} WHERE id IN ({','.join('?' * len(ids))})", *ids)
    for row, name in itertools.product(rows, booleans):
        row[name] = row[name] if row[name] is None else bool(row[name])
    return rows


@functools.lru_cache(maxsize=256)
def _select(model: type[Model]) -> tuple[str, list[str]]:
    """The start of the statement, and which of its columns are booleans."""
    table = model.describe(serializable=False)
    types = {
        each["name"]: each["python_type"] for each in (table["pk_field"], *table["data_fields"])
    }
    assert set(types.values()) <= {int, float, str, bool}, "any other type needs converting"
    columns = ",".join(f'"{name}"' for name in types)
    return f"SELECT {columns} FROM {table['table']}", [n for n in types if types[n] is bool]


@functools.lru_cache(maxsize=256)
def _update(model: type[Model], names: tuple[str, ...]) -> str:
    columns = ",".join(f'"{name}" = ?' for name in names)
    return f"UPDATE {model.describe()['table']} SET {columns} WHERE id = ?"


def _in_dialect(client: BaseDBAsyncClient, sql: str) -> str:
    return _numbered(sql) if client.capabilities.dialect == "postgres" else sql


@functools.lru_cache(maxsize=256)
def _numbered(sql: str) -> str:
    numbers = itertools.count(1)
    return re.sub(r"\?", lambda _: f"${next(numbers)}", sql)
