"""What a press costs: flat out, among many games, after a restart, and late in a long game."""

import time
from statistics import fmean, median

from tests.bench.clones import populate
from tests.bench.figures import Figure, at_least, at_most, percentile
from tests.bench.pressing import (
    all_stored,
    at_random,
    endless_presses,
    flat_out,
    load_seconds,
    slow_games,
    wait_for_toast,
)
from tests.bench.rig import rigged
from tests.bench.specimens import is_ballot, is_night, specimen

_WARM_UP = 1
_BASELINE_CONCURRENCY = (1, 8)  # the library's default, and its best
_TURNS = 8


class _Rate:
    presses = seconds = 0

    async def measure(self, presses, seconds):
        waits, took = await flat_out(presses, seconds)
        self.presses, self.seconds = self.presses + len(waits), self.seconds + took

    @property
    def per_second(self):
        return self.presses / self.seconds


async def throughput(setup, scale):
    """The two take turns, so that a machine whose speed drifts favours neither."""
    seconds, ours, cpu = max(1, 3 * min(scale, 1)), _Rate(), 0
    stock = {side_by_side: _Rate() for side_by_side in _BASELINE_CONCURRENCY}
    async with rigged(setup) as rig:
        presses = await slow_games(rig, max(50, round(1000 * scale)))
        for _ in range(max(1, round(_TURNS * min(scale, 1)))):
            rig.world.updates.drop_all()
            # The baseline's turn is no downtime for the bot to make up.
            await rig.execute(f"UPDATE heartbeat SET at = {time.time()}")
            await rig.start()
            await flat_out(presses, _WARM_UP)
            async with all_stored(rig):
                cpu -= rig.cpu_seconds
                await ours.measure(presses, seconds)
                cpu += rig.cpu_seconds
            await rig.kill()
            for side_by_side, rate in stock.items():
                rig.world.updates.drop_all()
                await rig.start_baseline(side_by_side)
                await flat_out(presses, _WARM_UP / 4)
                await rate.measure(presses, seconds / 2)
                await rig.kill()
    best = max(rate.per_second for rate in stock.values())
    yield Figure("Committed presses a second", f"{ours.per_second:.0f}")
    yield Figure("  the bot's processor time for each", f"{1000 * cpu / ours.presses:.1f} ms")
    yield Figure("  stock python-telegram-bot, storing nothing", f"{best:.0f}")
    yield at_least("  ratio", ours.per_second / best, 1, "{:.2f}×")


async def many_games(setup, scale):
    few, many = (max(10, round(games * scale)) for games in (1000, 10_000))
    seconds = load_seconds(scale)
    async with rigged(setup) as rig:
        among_few = await _steady_load(rig, await slow_games(rig, few), seconds)
    async with rigged(setup) as rig:
        presses = await slow_games(rig, many)
        among_many = await _steady_load(rig, presses, seconds)
        megabytes = rig.megabytes
        restart = await _restart(rig, presses)
        await at_random(presses, 30, seconds / 10)
        megabytes = max(megabytes, rig.megabytes)
    p99, p99_few = (1000 * percentile(waits, 0.99) for waits in (among_many, among_few))
    yield at_most(f"Press to toast, p99, 30 a second, {many:,} slow games", p99, 100, "{:.0f} ms")
    yield Figure("  median", f"{1000 * median(among_many):.0f} ms")
    yield Figure(f"  p99 with {few:,} games", f"{p99_few:.0f} ms")
    yield at_most("  ratio of the two p99s", p99 / p99_few, 1.5, "{:.2f}×")
    yield at_most(f"Memory of all processes, {many:,} games", megabytes, 250, "{:.0f} MB")
    yield at_most(f"Restart to first answer, {many:,} games", restart, 5, "{:.1f} s")


async def _steady_load(rig, presses, seconds):
    await rig.start()
    await at_random(presses, 30, _WARM_UP)
    async with all_stored(rig):
        return await at_random(presses, 30, seconds)


async def _restart(rig, presses):
    """After a crash and a minute away, which every open game has to be given back."""
    await rig.kill()
    await rig.execute("UPDATE heartbeat SET at = at - 60")
    async with all_stored(rig):
        press = next(presses)
        await rig.launch()
        return await wait_for_toast(press)


async def late_round(setup, scale):
    waits = {1: [], 10: []}
    async with rigged(setup) as rig:
        presses = {}
        for number in waits:
            kinds = [await specimen("long", when, 35, number) for when in (is_night, is_ballot)]
            presses[number] = endless_presses(await populate(rig, kinds * 10))
        await rig.start()
        async with all_stored(rig):
            for _ in range(max(10, round(200 * scale))):
                for number in waits:
                    waits[number].append(await wait_for_toast(next(presses[number])))
    early, late = (1000 * fmean(each) for each in waits.values())
    yield Figure("A press in a 35-player game, round 1", f"{early:.1f} ms")
    yield Figure("  round 10", f"{late:.1f} ms")
    yield at_most("  ratio", late / early, 2, "{:.2f}×")
