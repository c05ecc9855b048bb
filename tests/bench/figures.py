"""Results, and the table that shows them."""

import math
from typing import NamedTuple


class Figure(NamedTuple):
    measure: str
    result: str
    target: str = ""
    met: bool | None = None


def at_most(measure, value, limit, form):
    return Figure(measure, form.format(value), f"≤ {form.format(limit)}", value <= limit)


def at_least(measure, value, limit, form):
    return Figure(measure, form.format(value), f"≥ {form.format(limit)}", value >= limit)


def percentile(values, share):
    return sorted(values)[math.ceil(share * len(values)) - 1]


def line(setup, figure):
    verdict = {True: "pass", False: "MISS", None: ""}[figure.met]
    return (
        f"{figure.measure:62}{setup:14}{figure.target:>10}{figure.result:>14}  {verdict}".rstrip()
    )


HEADING = line("Set-up", Figure("Measure", "Result", "Target"))
