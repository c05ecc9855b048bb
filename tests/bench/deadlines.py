"""Many games reach dawn at the same instant."""

import asyncio
import time
from itertools import pairwise
from statistics import fmean

from tests.bench.clones import populate
from tests.bench.figures import Figure, at_most
from tests.bench.rig import rigged
from tests.bench.specimens import is_small_hours, specimen
from tests.faults.databases import select

_ONE_LIVE_IN = 10
_NOTICE = 8  # seconds, in which to store the games and for the bot to come across them
_WATCH = 20
_IN_FLIGHT = 0.5  # calls that are made side by side can arrive in any order
_DRAIN_SPEED = 1000


async def deadlines(setup, scale):
    """Watched in real time and under the limits. A second start then sends the rest quickly."""
    count = max(20, round(1000 * scale))
    live, slow = [await specimen(pace, is_small_hours) for pace in ("live", "long")]
    async with rigged(setup) as rig:
        await rig.start()
        due = time.time() + _NOTICE
        kinds = [slow if number % _ONE_LIVE_IN else live for number in range(1, count + 1)]
        clones = await populate(rig, kinds, due)
        for clone in clones:
            clone.furnish()
        if time.time() > due:
            raise RuntimeError("the games were not stored before their deadline")
        await asyncio.sleep(due + max(3, _WATCH * scale) - time.time())
        await rig.until_zero(f"SELECT count(*) FROM game WHERE wake_at < {due + 1}")
        moved = dict(await select(rig.database_url, "SELECT id, updated_at FROM game"))
        watched = time.time()
        await rig.kill()
        refused = sum(call.status == 429 for call in rig.world.calls)
        rig.world.flood.enabled = False
        await rig.start(_DRAIN_SPEED)
        await rig.until_zero("SELECT count(*) FROM outbox WHERE opens_window = 1")

    posts = {clone: [m for m in clone.group.bot_messages if m.time > due] for clone in clones}
    lost = sum(not any(m.text.startswith("🌅") for m in new) for new in posts.values())
    yield at_most(f"{count:,} deadlines at once: groups left without their dawn", lost, 0, "{}")
    if lost:
        return
    yield Figure("  all games moved on after", f"{max(moved.values()) - due:.1f} s")
    queues = {False: [], True: []}
    for clone, new in posts.items():
        queues[clone.game.slow].append((moved[clone.id], [message.time for message in new]))
    live_served = max(times[0] for _, times in queues[False])
    yield Figure("  every live group had its dawn after", f"{live_served - due:.1f} s")
    slow_chats = {chat.id for clone in clones if clone.game.slow for chat in clone.chats}
    until_then = [call for call in rig.world.calls if call.is_write and call.time <= live_served]
    share = fmean(call.chat_id in slow_chats for call in until_then)
    # The sender gives every tenth turn to whoever has waited longest.
    yield at_most("  slow games' share of the messages until then", share, 0.1, "{:.0%}")
    # A live group keeps its place until its question is out.
    jumps = _queue_jumps(queues[True], watched)
    yield at_most("  times a slow group was served twice while another waited", jumps, 0, "{}")
    yield at_most("  429s", refused, 0, "{}")


def _queue_jumps(groups, until):
    """Each group comes as the time that its posts were queued, and the times that they arrived."""
    waits = [(queued + _IN_FLIGHT, times[0] - _IN_FLIGHT) for queued, times in groups]
    return sum(
        any(since < one and another < served for since, served in waits)
        for _, times in groups
        for one, another in pairwise(times)
        if another < until
    )
