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
    return [model.construct(True, **row) for row in await rows_by_id(model, *ids, lock=lock)]


async def save(row: Model, *names: str) -> None:
    """The same as `row.save(update_fields=names)`, for a model that `by_id` can read."""
    await query(_update(type(row), names), *(getattr(row, name) for name in names), row.pk)


async def rows_by_id(model: type[Model], *ids: int, lock: bool = False) -> list[Row]:
    """For reading alone: making a model costs more than fetching its row."""
    if not ids:
        return []
    lock = lock and require_context().db().capabilities.support_for_update
    sql, booleans = _select(model, len(ids), lock)
    rows = await query(sql, *ids)
    for row, name in itertools.product(rows, booleans):
        row[name] = row[name] if row[name] is None else bool(row[name])  # SQLite gives 0 or 1
    return rows


@functools.lru_cache(maxsize=256)
def _select(model: type[Model], count: int, lock: bool) -> tuple[str, list[str]]:
    """The statement, and which of its columns are booleans."""
    table = model.describe(serializable=False)
    types = {
        each["name"]: each["python_type"] for each in (table["pk_field"], *table["data_fields"])
    }
    assert set(types.values()) <= {int, float, str, bool}, "any other type needs converting"
    columns, marks = ",".join(f'"{name}"' for name in types), ",".join("?" * count)
    sql = f"SELECT {columns} FROM {table['table']} WHERE id IN ({marks}){' FOR UPDATE' * lock}"
    return sql, [name for name in types if types[name] is bool]


@functools.lru_cache(maxsize=256)
def _update(model: type[Model], names: tuple[str, ...]) -> str:
    columns = ",".join(f'"{name}" = ?' for name in names)
    return f"UPDATE {model.describe()['table']} SET {columns} WHERE id = ?"


@functools.lru_cache(maxsize=256)
def _numbered(sql: str) -> str:
    numbers = itertools.count(1)
    return re.sub(r"\?", lambda _: f"${next(numbers)}", sql)
