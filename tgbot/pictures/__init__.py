"""The bot's pictures, drawn by code. A key names a picture completely, so it can be cached."""

from tgbot.pictures import finale, qr
from tgbot.pictures.emblems import EMBLEMS
from tgbot.pictures.seating import Figure, circle_key, read_circle_key

__all__ = ["Figure", "circle_key", "draw", "has"]


def has(key: str) -> bool:
    return (
        key in EMBLEMS
        or key.startswith((qr.PREFIX, finale.PREFIX))
        or read_circle_key(key) is not None
    )


def draw(key: str) -> bytes:
    """The picture as a JPEG or PNG. Raises KeyError unless `has(key)`."""
    if key.startswith(qr.PREFIX):
        return qr.png(key.removeprefix(qr.PREFIX))
    # Imported here so that a bot with pictures off never loads Pillow.
    from tgbot.pictures import banner, canvas, circle, laurels

    if key.startswith(finale.PREFIX):
        return canvas.encode(laurels.draw_finale(finale.read_key(key)))
    if seats := read_circle_key(key):
        return canvas.encode(circle.draw_circle(seats))
    return canvas.encode(banner.draw_banner(EMBLEMS[key]))
