"""Pillow behind the pen. Pillow's shapes have jagged edges, so they are drawn large and shrunk."""

from io import BytesIO

from PIL import Image, ImageDraw, ImageFont, ImageOps

from tgbot.pictures.pen import Pen, Pixels


class Canvas:
    """A picture in progress. Its pen starts at the centre and counts in final pixels."""

    def __init__(self, background: Image.Image, oversampling: int) -> None:
        width, height = (side * oversampling for side in background.size)
        self._image = background.resize((width, height), Image.Resampling.NEAREST)
        self._draw = ImageDraw.Draw(self._image)
        self._oversampling = oversampling

    @property
    def pen(self) -> Pen:
        """Not kept: that would be a cycle, and the pixels would wait for a full collection."""
        return Pen(self, complex(*self._image.size) / 2, self._oversampling)

    def finish(self) -> Image.Image:
        return self._image.reduce(self._oversampling)

    def polygon(self, points: Pixels, colour: str) -> None:
        self._draw.polygon(points, colour)

    def line(self, points: Pixels, colour: str, width: float) -> None:
        self._draw.line(points, colour, max(1, round(width)))
        for x, y in points:
            self.disc(x, y, max(0, width - 1) / 2, colour, None)

    def disc(self, x: float, y: float, radius: float, colour: str, rim: float | None) -> None:
        if rim is None:
            self._draw.circle((x, y), radius, colour)
        else:
            self._draw.circle((x, y), radius, outline=colour, width=max(1, round(rim)))

    def number(self, x: float, y: float, size: float, colour: str, value: int) -> None:
        font = ImageFont.load_default(size)
        # The built-in font has no bold face; an outline in its own colour stands in for one.
        self._draw.text((x, y), str(value), colour, font, "mm", stroke_width=size / 36)


def glow(size: tuple[int, int], radius: int, centre: str, edge: str) -> Image.Image:
    """A background that fades from the centre outwards."""
    shades = ImageOps.colorize(Image.radial_gradient("L"), centre, edge, whitepoint=180)
    image = Image.new("RGB", size, edge)
    corner = (size[0] // 2 - radius, size[1] // 2 - radius)
    image.paste(shades.resize((2 * radius, 2 * radius), Image.Resampling.BILINEAR), corner)
    return image


def encode(image: Image.Image) -> bytes:
    output = BytesIO()
    image.save(output, "JPEG", quality=90, subsampling=0)
    return output.getvalue()
