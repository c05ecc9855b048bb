"""Plain SQL that both databases accept.

For the runtime's own tables, which every press touches: building a query in the ORM costs more
than running it, and the ORM has no RETURNING.
"""

import functools
import itertools
import re
from collections.abc import Sequence
from typing import Any

from tortoise.context import require_context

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


@functools.lru_cache(maxsize=256)
def _numbered(sql: str) -> str:
    numbers = itertools.count(1)
    return re.sub(r"\?", lambda _: f"${next(numbers)}", sql)
