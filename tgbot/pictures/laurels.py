"""The end of a game: every role round the circle, and the winners' emblem in a wreath."""

import cmath
import math
from dataclasses import replace

from PIL import Image

from tgbot.pictures import scenery
from tgbot.pictures.canvas import Canvas, glow
from tgbot.pictures.circle import SIDE
from tgbot.pictures.emblems import EMBLEMS, emblem_of
from tgbot.pictures.finale import Finale, Seat
from tgbot.pictures.palette import BRASS, DUSK, GOLD, INK, IVORY, NIGHT, SILVER, WINE, mix
from tgbot.pictures.pen import Pen

# The margin leaves room for the top seat's crown.
_REACH = SIDE / 2 - 56
_LARGEST_SEAT = 132


def draw_finale(finale: Finale) -> Image.Image:
    step = math.tau / len(finale.seats)
    snug = 0.8 * math.sin(step / 2)
    radius = min(_REACH * snug / (1 + snug), _LARGEST_SEAT)
    track = _REACH - radius
    sky = mix(BRASS, DUSK, 0.25) if finale.is_bright else WINE if finale.emblem else DUSK
    canvas = Canvas(glow((SIDE, SIDE), int(SIDE * 0.62), sky, NIGHT), oversampling=2)
    pen = canvas.pen
    scenery.stars(pen, SIDE, SIDE, count=160)
    pen.ring(mix(GOLD, NIGHT, 0.55), 0, 0, track + 2, 4)
    _wreath(pen.at(0, 0, min((track - 1.3 * radius) / 150, 2.3)), finale, mix(sky, GOLD, 0.3))
    for place, seat in enumerate(finale.seats):
        centre = cmath.rect(track, place * step - math.pi / 2)
        _seat(pen.at(centre.real, centre.imag, radius / 100), place + 1, seat)
    return canvas.finish()


def _wreath(pen: Pen, finale: Finale, light: str) -> None:
    if not finale.emblem:
        EMBLEMS["moon-new"].medallion(pen)
        return
    for turn in range(0, 360, 15):
        pen.at(0, 0, turn=turn).fill(light, "M-4 -100 L0 -146 4 -100")
    for side in pen.sides():
        for turn in range(8, 140, 13):
            twig = side.at(0, 0, turn=-turn).at(0, 117)
            for lean, colour in ((-38, BRASS), (24, GOLD)):
                twig.at(0, 0, turn=lean).fill(colour, "M0 0 Q12 -9 29 0 Q12 9 0 0")
    emblem_of(finale.emblem).medallion(pen)


def _seat(pen: Pen, number: int, seat: Seat) -> None:
    if seat.won:
        pen.disc(mix(GOLD, IVORY, 0.5), 0, 0, 107)
    emblem_of(seat.role).medallion(pen if seat.won else replace(pen, veil=NIGHT, fade=0.35))
    if seat.won:
        crown = pen.at(0, -104)
        crown.stroke(INK, 7, "M-30 14 L-36 -18 -16 -2 0 -26 16 -2 36 -18 30 14 -30 14")
        crown.fill(GOLD, "M-30 14 L-36 -18 -16 -2 0 -26 16 -2 36 -18 30 14")
    if seat.dead:
        stone = pen.at(70, 66)
        stone.fill(INK, "M-24 30 L-24 -8 C-24 -40 24 -40 24 -8 L24 30")
        stone.fill(SILVER, "M-19 25 L-19 -8 C-19 -33 19 -33 19 -8 L19 25")
        stone.stroke(INK, 5, "M0 -14 L0 14 M-9 -4 L9 -4")
    pen.disc(INK, -70, 70, 33)
    pen.disc(GOLD if seat.won else SILVER, -70, 70, 29)
    pen.number(INK, -70, 70, 40, number)
