"""Players talking in their groups, where the bot reads every line for moves and speech cards."""

import asyncio
import random
import time
from statistics import median

from tests.bench.clones import populate
from tests.bench.figures import Figure, at_most, percentile
from tests.bench.pressing import all_stored, at_random, endless_presses, load_seconds
from tests.bench.rig import rigged
from tests.bench.specimens import is_ballot, specimen

_GAMES = 500
_LINES_A_SECOND = 10
_PRESSES_A_SECOND = 10
_LINES = (
    "Bo was very quiet yesterday, and that is not like him at all",
    "我觉得刚才的发言有点问题，大家怎么看",
    "hmm, not sure",
    "先听听后面的人怎么说吧",
)


async def _talk(clones, per_second, seconds):
    """Returns how many lines were written."""
    rng, due, count = random.Random(0), time.time(), round(per_second * seconds)
    for _ in range(count):
        due += rng.expovariate(per_second)
        await asyncio.sleep(due - time.time())
        clone = rng.choice(clones)
        clone.people[rng.choice(clone.game.present) - 1].say(clone.group, rng.choice(_LINES))
    return count


async def chat(setup, scale):
    per_second, seconds = _LINES_A_SECOND * scale, load_seconds(scale)
    kind = await specimen("long", is_ballot)
    async with rigged(setup) as rig:
        clones = await populate(rig, [kind] * max(20, round(_GAMES * min(scale, 1))))
        presses = endless_presses(clones)
        await rig.start()
        await at_random(presses, _PRESSES_A_SECOND, 1)
        cpu, known = rig.cpu_seconds, await rig.number("SELECT count(*) FROM digest")
        async with all_stored(rig):
            lines, waits = await asyncio.gather(
                _talk(clones, per_second, seconds), at_random(presses, _PRESSES_A_SECOND, seconds)
            )
        await rig.until_zero(f"SELECT {known + lines} - count(*) FROM digest")
        cpu, megabytes = rig.cpu_seconds - cpu, rig.megabytes
    p99 = 1000 * percentile(waits, 0.99)
    yield at_most(
        f"Press to toast, p99, among {per_second:g} lines a second", p99, 100, "{:.0f} ms"
    )
    yield Figure("  median", f"{1000 * median(waits):.0f} ms")
    each = 1000 * cpu / (lines + len(waits))
    yield Figure("  the bot's processor time, for each line or press", f"{each:.1f} ms")
    yield Figure("  memory of all processes", f"{megabytes:.0f} MB")
