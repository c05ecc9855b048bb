"""Plain SQL that both databases accept.

For the rows that every press touches: building a query in the ORM costs more than running it,
and the ORM has no RETURNING.
"""

import functools
import itertools
import re
from collections.abc import Sequence
from typing import Any, TypeVar

from tortoise import Model
from tortoise.context import require_context

M = TypeVar("M", bound=Model)
Row = dict[str, Any]
_ROWS_PER_STATEMENT = 200


async def query(sql: str, *values: object) -> list[Row]:
    """Runs `sql`, with `?` for each value, in the current transaction if there is one."""
    client = require_context().db()
    if client.capabilities.dialect == "postgres":
        sql = _numbered(sql)
    return await client.execute_query_dict(sql, list(values))


async def query_many(sql: str, rows: Sequence[Sequence[object]]) -> list[Row]:
    """Runs `sql` with `{rows}` standing for a list of tuples, in as few statements as it can."""
    found: list[Row] = []
    for start in range(0, len(rows), _ROWS_PER_STATEMENT):
        chunk = rows[start : start + _ROWS_PER_STATEMENT]
        marks = ",".join([f"({','.join('?' * len(chunk[0]))})"] * len(chunk))
        found += await query(sql.format(rows=marks), *itertools.chain.from_iterable(chunk))
    return found


async def by_id(model: type[M], *ids: int, lock: bool = False) -> list[M]:
    """The same models as `filter(id__in=ids)`, and with `lock` as `select_for_update()`."""
    if not ids:
        return []
    lock = lock and require_context().db().capabilities.support_for_update
    rows = await query(_select(model, len(ids), lock), *ids)
    return [model._init_from_db(**row) for row in rows]


@functools.lru_cache(maxsize=256)
def _select(model: type[Model], count: int, lock: bool) -> str:
    columns, marks = ",".join(f'"{name}"' for name in model._meta.db_fields), ",".join("?" * count)
    sql = f"SELECT {columns} FROM {model._meta.db_table} WHERE id IN ({marks})"
    return f"{sql} FOR UPDATE" if lock else sql


@functools.lru_cache(maxsize=256)
def _numbered(sql: str) -> str:
    numbers = itertools.count(1)
    return re.sub(r"\?", lambda _: f"${next(numbers)}", sql)
