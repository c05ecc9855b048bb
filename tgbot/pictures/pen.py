"""A pen that draws curves in its own coordinates, with y pointing down.

Paths use the absolute M, L, Q and C commands of SVG, and are closed when filled.
"""

import cmath
import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise
from typing import Protocol

from tgbot.pictures.palette import mix

Pixels = Sequence[tuple[float, float]]

_STEPS_PER_CURVE = 20


class Surface(Protocol):
    def polygon(self, points: Pixels, colour: str) -> None: ...
    def line(self, points: Pixels, colour: str, width: float) -> None: ...
    def disc(self, x: float, y: float, radius: float, colour: str, rim: float | None) -> None: ...
    def number(self, x: float, y: float, size: float, colour: str, value: int) -> None: ...


@dataclass(frozen=True)
class Pen:
    """Points are complex numbers, so that one multiplication both scales and turns them."""

    surface: Surface
    origin: complex
    unit: complex
    mirrored: bool = False
    veil: str | None = None
    """A colour that everything drawn fades towards."""
    fade: float = 0.68

    def at(self, x: float, y: float, scale: float = 1, turn: float = 0) -> "Pen":
        """A pen centred on (x, y), scaled, and turned clockwise by `turn` degrees."""
        spin = cmath.rect(scale, math.radians(-turn if self.mirrored else turn))
        return replace(self, origin=complex(*self._pixel(complex(x, y))), unit=self.unit * spin)

    def sides(self) -> tuple["Pen", "Pen"]:
        """This pen and its mirror image."""
        return self, replace(self, mirrored=not self.mirrored)

    def fill(self, colour: str, path: str) -> None:
        for points in _flatten(path):
            self.surface.polygon([self._pixel(point) for point in points], self._ink(colour))

    def halves(self, lit: str, shaded: str, path: str) -> None:
        """Fill the right half of a shape and its mirror image. The light falls from the left."""
        for pen, colour in zip(self.sides(), (shaded, lit), strict=True):
            pen.fill(colour, path)

    def stroke(self, colour: str, width: float, path: str) -> None:
        for points in _flatten(path):
            self.trace(colour, width, points)

    def trace(self, colour: str, width: float, points: Sequence[complex]) -> None:
        self.surface.line(
            [self._pixel(point) for point in points], self._ink(colour), width * abs(self.unit)
        )

    def disc(self, colour: str, x: float, y: float, radius: float) -> None:
        self.surface.disc(
            *self._pixel(complex(x, y)), radius * abs(self.unit), self._ink(colour), None
        )

    def ring(self, colour: str, x: float, y: float, radius: float, width: float) -> None:
        """A ring whose outer edge is at `radius`."""
        scale = abs(self.unit)
        self.surface.disc(
            *self._pixel(complex(x, y)), radius * scale, self._ink(colour), width * scale
        )

    def number(self, colour: str, x: float, y: float, size: float, value: int) -> None:
        self.surface.number(
            *self._pixel(complex(x, y)), size * abs(self.unit), self._ink(colour), value
        )

    def sparkle(self, colour: str, x: float, y: float, radius: float) -> None:
        self.at(x, y, radius / 10).fill(
            colour, "M0 -10 Q1 -1 10 0 Q1 1 0 10 Q-1 1 -10 0 Q-1 -1 0 -10"
        )

    def _ink(self, colour: str) -> str:
        return mix(colour, self.veil, self.fade) if self.veil else colour

    def _pixel(self, point: complex) -> tuple[float, float]:
        pixel = self.origin + self.unit * (-point.conjugate() if self.mirrored else point)
        return pixel.real, pixel.imag


@cache
def _flatten(path: str) -> list[list[complex]]:
    outlines: list[list[complex]] = []
    for command, arguments in re.findall("([MLQC])([^MLQC]+)", path):
        numbers = [float(number) for number in arguments.split()]
        points = [complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
        if command == "M":
            outlines.append(points)
        elif command == "L":
            outlines[-1] += points
        else:
            outlines[-1] += _bezier([outlines[-1][-1], *points])
    return outlines


def _bezier(controls: list[complex]) -> Iterator[complex]:
    for step in range(1, _STEPS_PER_CURVE + 1):
        points = controls
        while len(points) > 1:
            points = [a + (b - a) * step / _STEPS_PER_CURVE for a, b in pairwise(points)]
        yield points[0]
