"""Measures real bot processes against the local Bot API server, and prints a table."""

import argparse
import asyncio
import os
import platform
import time

import psutil

from tests.bench import (
    capacity,
    chat,
    club,
    deadlines,
    fairness,
    figures,
    messages,
    presses,
    simulation,
    viewers,
)
from tests.bench.rig import Setup

SETUPS = (Setup("sqlite", 1), Setup("postgres", 1), Setup("postgres", 2))

# Each with whether the database matters. If not, it runs on the first set-up only.
MEASURES = {
    "messages": (messages.messages, False),
    "live-games": (messages.live_games, False),
    "slow-games": (messages.slow_games, False),
    "capacity": (capacity.capacity, False),
    "fairness": (fairness.fairness, False),
    "prompts": (messages.prompts, True),
    "throughput": (presses.throughput, True),
    "many-games": (presses.many_games, True),
    "viewers": (viewers.viewers, True),
    "chat": (chat.chat, True),
    "club": (club.club, True),
    "deadlines": (deadlines.deadlines, True),
    "simulation": (simulation.simulation, False),
    "late-round": (presses.late_round, True),
}


def read_options():
    parser = argparse.ArgumentParser("python -m tests.bench", description=__doc__)
    add = parser.add_argument
    add("measures", nargs="*", metavar="MEASURE", help=f"any of {', '.join(MEASURES)}; else all")
    add("--database", choices=("sqlite", "postgres"), help="only this one")
    add("--processes", type=int, choices=(1, 2), help="only this many; two need PostgreSQL")
    add("--scale", type=float, default=1, help="0.1 for a tenth of the load, 10 for ten times")
    options = parser.parse_args()
    if unknown := set(options.measures) - MEASURES.keys():
        parser.error(f"no measure is called {min(unknown)}; choose from {', '.join(MEASURES)}")
    if not 0 < options.scale <= 10:
        parser.error("--scale should be above 0 and at most 10")
    setups = [
        setup
        for setup in SETUPS
        if options.database in (None, setup.database)
        if options.processes in (None, setup.processes)
    ]
    if not setups:
        parser.error("SQLite takes one process only")
    if not os.environ.get("TEST_POSTGRES_URL"):
        if setups[0].database == "postgres":
            parser.error("set TEST_POSTGRES_URL to a PostgreSQL server")
        if setups[1:]:
            print("TEST_POSTGRES_URL is not set, so PostgreSQL is left out.")
        setups = setups[:1]
    return options.measures or list(MEASURES), setups, options.scale


async def run(names, setups, scale):
    for name in names:
        measure, on_each = MEASURES[name]
        for setup in setups if on_each else setups[:1]:
            async for figure in measure(setup, scale):
                print(figures.line(str(setup), figure), flush=True)
            print(figures.line(str(setup), _machine_speed()), flush=True)


def _machine_speed():
    """A shared machine's speed can halve from one minute to the next, and every time with it."""
    began = time.process_time()
    sum(number * number for number in range(3_000_000))
    took = 1000 * (time.process_time() - began)
    return figures.Figure("  (this machine just now: a fixed loop)", f"{took:.0f} ms")


def main():
    options, began = read_options(), time.monotonic()
    gigabytes = psutil.virtual_memory().total / 2**30
    print(
        f"Python {platform.python_version()} on {platform.system()} {platform.machine()},",
        f"{psutil.cpu_count()} cores, {gigabytes:.0f} GB, load {psutil.getloadavg()[0]:.1f}",
    )
    print(figures.HEADING)
    asyncio.run(run(*options))
    print(f"It took {time.monotonic() - began:.0f} s.")


if __name__ == "__main__":
    main()
