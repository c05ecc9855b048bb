"""The engine alone, with computer players."""

import asyncio
import json
import sys

from tests.bench.figures import at_most


async def simulation(_setup, scale):
    games = max(10, round(500 * scale))
    command = f"-m tgbot simulate --games {games} --players 12 --seed 1 --json"
    process = await asyncio.create_subprocess_exec(
        sys.executable, *command.split(), stdout=asyncio.subprocess.PIPE
    )
    report = json.loads((await process.communicate())[0])
    if report["finished"] != games or not report["cards"]:
        raise RuntimeError(f"these were not whole games with cards: {report}")
    each = 1000 * report["seconds"] / games
    yield at_most("A simulated 12-player game with cards", each, 20, "{:.1f} ms")
