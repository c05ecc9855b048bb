"""Runs `werewolf` in real processes, with none of the developer's own settings."""

import asyncio
import os
import sys
from asyncio.subprocess import PIPE
from contextlib import asynccontextmanager
from typing import NamedTuple

from tgbot.platform.settings import Settings

PATIENCE = 120


class Result(NamedTuple):
    code: int
    out: str
    err: str


class Shell:
    def __init__(self, folder, program=(sys.executable, "-m", "tgbot"), **variables):
        self.folder, self._program = folder, program
        inherited = {k: v for k, v in os.environ.items() if k.lower() not in Settings.model_fields}
        own = {"DATABASE_URL": f"sqlite://{folder / 'werewolf.sqlite3'}", "PYTHONPATH": ""}
        self._variables = inherited | own | variables

    @asynccontextmanager
    async def started(self, line, **variables):
        process = await asyncio.create_subprocess_exec(
            *self._program,
            *line.split(),
            cwd=self.folder,
            env=self._variables | variables,
            stdout=PIPE,
            stderr=PIPE,
        )
        try:
            yield process
        finally:
            if process.returncode is None:
                process.kill()
                await process.communicate()

    async def run(self, line, **variables):
        async with self.started(line, **variables) as process:
            return await result_of(process)


async def result_of(process):
    out, err = await asyncio.wait_for(process.communicate(), PATIENCE)
    return Result(process.returncode, out.decode(), err.decode())


async def address_of(sandbox):
    """Waits for the line that says where the sandbox is open."""
    async with asyncio.timeout(PATIENCE):
        async for line in sandbox.stdout:
            for word in line.decode().split():
                if word.startswith("http://127.0.0.1:"):
                    return word
    raise AssertionError(await result_of(sandbox))
