"""Kills real bot processes while scripted people play, then checks what was kept."""

import argparse
import asyncio
import math
import os
import shutil
import sys
import tempfile
import time
from itertools import product
from pathlib import Path

from tests.faults.run import Plan, judge, run_all

DATABASES = ("sqlite", "postgres")
INTAKES = ("polling", "webhook")


def positive(text):
    if int(text) < 1:
        raise argparse.ArgumentTypeError("should be 1 or more")
    return int(text)


def read_plans():
    parser = argparse.ArgumentParser(
        "python -m tests.faults",
        description=__doc__,
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    add = parser.add_argument
    add("--games", type=positive, default=200, help="at least this many, over all set-ups")
    add("--kills", type=int, default=500, help="over all set-ups")
    add("--seed", type=int, default=1, help="for faults, kills and choices")
    add("--fault-rate", type=float, default=0.1, help="the share of calls that fail")
    add("--database", choices=DATABASES, help="only this one")
    add("--intake", choices=INTAKES, help="only this one")
    add("--tables", type=positive, default=3, help="games side by side in each set-up")
    add("--speed", type=positive, default=12, help="BOT_SPEED")
    options = parser.parse_args()
    if not 0 <= options.fault_rate < 1:
        parser.error("--fault-rate should be at least 0 and under 1")
    databases = [options.database] if options.database else DATABASES
    if "postgres" in databases and not os.environ.get("TEST_POSTGRES_URL"):
        parser.error("set TEST_POSTGRES_URL to a PostgreSQL server, or pass --database sqlite")
    setups = list(product(databases, [options.intake] if options.intake else INTAKES))
    games, kills = (math.ceil(total / len(setups)) for total in (options.games, options.kills))
    rest = options.tables, options.seed, options.fault_rate, options.speed
    return [Plan(*setup, games, kills, *rest) for setup in setups]


def main():
    plans, began = read_plans(), time.monotonic()
    folder = Path(tempfile.mkdtemp(prefix="werewolf-faults-"))
    print(f"Logs are in {folder}, and stay there if the run fails.")
    verdicts = [judge(evidence) for evidence in asyncio.run(run_all(plans, folder))]
    columns = [figures | {k: len(v) for k, v in faults.items()} for figures, faults in verdicts]
    print(f"{'':36}", *(f"{plan!s:>17}" for plan in plans), f"{'all':>8}")
    for name in columns[0]:
        row = [column[name] for column in columns]
        print(f"{name:36}", *(f"{number:17,}" for number in row), f"{sum(row):8,}")
    print(f"It took {time.monotonic() - began:.0f} s.")
    found = [
        f"{plan}: {kind}: {case}"
        for plan, (_, faults) in zip(plans, verdicts, strict=True)
        for kind, cases in faults.items()
        for case in cases[:5]
    ]
    if found:
        sys.exit("\n".join(found))
    shutil.rmtree(folder)


if __name__ == "__main__":
    main()
