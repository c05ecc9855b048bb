"""Stars, firs and cottages for the backgrounds."""

from random import Random

from tgbot.pictures.palette import GOLD, SILVER, SLATE
from tgbot.pictures.pen import Pen


def stars(pen: Pen, width: float, height: float, count: int) -> None:
    """The same sky every time, centred on the pen."""
    sky = Random(7)
    for star in range(count):
        x, y = (sky.random() - 0.5) * width, (sky.random() - 0.5) * height
        if star % 9 == 0:
            pen.sparkle(SILVER, x, y, 4 + 4 * sky.random())
        else:
            pen.disc(SLATE if star % 2 else SILVER, x, y, 0.7 + sky.random())


def fir(pen: Pen, colour: str) -> None:
    """A tree 100 high, standing on the pen's origin."""
    pen.halves(colour, colour, "M0 -100 L13 -70 7 -71 21 -42 12 -44 29 -12 4 -15 4 12 0 12")


def cottage(pen: Pen, colour: str) -> None:
    """A house 60 high with its lamps lit, standing on the pen's origin."""
    pen.halves(colour, colour, "M0 -60 L34 -26 26 -26 26 12 0 12")
    pen.fill(colour, "M12 -58 L20 -58 20 -30 12 -30")
    for side in pen.sides():
        side.fill(GOLD, "M6 -22 L15 -22 15 -10 6 -10")
