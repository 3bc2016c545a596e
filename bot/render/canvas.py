"""Smooth drawing onto one fixed palette.

Sprites are drawn large once, shrunk, and reduced to the palette. A picture is then only pasted
bytes, and encodes several times faster and smaller than RGB.
"""

import io
import math
import struct
from collections.abc import Sequence
from functools import cache
from importlib.resources import files

from PIL import Image, ImageChops, ImageDraw, ImageFont
from zlib_ng import zlib_ng

Colour = tuple[int, int, int]
Point = tuple[float, float]
Box = tuple[float, float, float, float]

NIGHT = (14, 18, 28)
PANEL = (28, 35, 51)
SLATE = (45, 54, 74)
GREY = (160, 171, 194)
WHITE = (255, 255, 255)
GOLD = (255, 224, 122)
RED = (204, 26, 48)
VIOLET = (112, 52, 204)
# Blue is dark with white ink, and orange light with black ink, so they differ in greyscale.
BLUE, DEEP_BLUE = (29, 92, 222), (16, 54, 142)
ORANGE, DEEP_ORANGE = (255, 163, 64), (214, 122, 28)
FILL, SHADE, INK = (BLUE, ORANGE), (DEEP_BLUE, DEEP_ORANGE), (WHITE, NIGHT)

MAX_BYTES = 40_000
_SCALE = 3
_FILTER_UP = 2
_EDGES = [
    *((PANEL, other) for other in (SLATE, GREY, WHITE, GOLD, BLUE, ORANGE, VIOLET)),
    *((WHITE, other) for other in (NIGHT, RED, VIOLET, BLUE, DEEP_BLUE, ORANGE, GOLD)),
    *((NIGHT, other) for other in (PANEL, GREY, GOLD, BLUE, ORANGE, DEEP_ORANGE)),
    *((BLUE, other) for other in (DEEP_BLUE, GOLD, VIOLET)),
    *((ORANGE, other) for other in (DEEP_ORANGE, GOLD, VIOLET)),
    (SLATE, GREY),
]


@cache
def _palette() -> Image.Image:
    """Each pair of colours that meet at an edge, and the blends between them."""
    blends = {
        tuple(round(a + (b - a) * step / 3) for a, b in zip(start, end, strict=True)): None
        for start, end in _EDGES
        for step in range(4)
    }
    palette = Image.new("P", (1, 1))
    palette.putpalette([channel for colour in blends for channel in colour])
    return palette


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    data = files("bot.render").joinpath("fonts/Inter-Bold.otf").read_bytes()
    return ImageFont.truetype(io.BytesIO(data), size * _SCALE)


class Canvas:
    """Draws in the picture's own pixels."""

    def __init__(self, width: int, height: int, ground: Colour, scale: int = _SCALE) -> None:
        self._scale = scale
        self._image = Image.new("RGB", (width * scale, height * scale), ground)
        self._draw = ImageDraw.Draw(self._image)

    def _big(self, points: Sequence[Point]) -> list[Point]:
        return [(x * self._scale, y * self._scale) for x, y in points]

    def box(self, box: Box, radius: float, colour: Colour) -> None:
        left, top, right, bottom = (round(edge * self._scale) for edge in box)
        self._draw.rounded_rectangle(
            (left, top, right - 1, bottom - 1), radius * self._scale, colour
        )

    def disc(self, x: float, y: float, radius: float, colour: Colour) -> None:
        self._draw.ellipse(self._big([(x - radius, y - radius), (x + radius, y + radius)]), colour)

    def shape(self, points: Sequence[Point], colour: Colour) -> None:
        self._draw.polygon(self._big(points), colour)

    def line(self, points: Sequence[Point], width: int, colour: Colour) -> None:
        self._draw.line(self._big(points), colour, width * self._scale, joint="curve")

    def text(
        self, x: float, y: float, text: str, size: int, colour: Colour, align: str = "m"
    ) -> None:
        """`y` is the middle of the capitals; `align` is l, m or r."""
        baseline = self._big([(x, y + 0.364 * size)])[0]
        self._draw.text(baseline, text, colour, _font(size * self._scale // _SCALE), align + "s")

    def mark(self, x: float, y: float, radius: float, seat: int, colour: Colour) -> None:
        """A seat's shape: a circle for blue, a square for orange."""
        if seat == 0:
            self.disc(x, y, radius, colour)
        else:
            half = radius * 0.9
            self.box((x - half, y - half, x + half, y + half), radius / 6, colour)

    def star(self, x: float, y: float, radius: float, colour: Colour) -> None:
        tips = [(radius * (0.45 if tip % 2 else 1), tip * math.pi / 5) for tip in range(10)]
        self.shape([(x + r * math.sin(a), y - r * math.cos(a)) for r, a in tips], colour)

    def padlock(self, x: float, y: float, colour: Colour, ground: Colour) -> None:
        self.box((x - 11, y - 18, x + 11, y + 10), 11, colour)
        self.box((x - 6, y - 13, x + 6, y + 5), 6, ground)
        self.box((x - 16, y - 4, x + 16, y + 18), 4, colour)
        self.disc(x, y + 6, 3.5, ground)

    def suit(self, x: float, y: float, size: float, suit: str, colour: Colour) -> None:
        def at(*points: Point) -> list[Point]:
            return [(x + dx * size, y + dy * size) for dx, dy in points]

        if suit == "D":
            self.shape(at((0, -1), (0.78, 0), (0, 1), (-0.78, 0)), colour)
            return
        if suit == "C":
            for leaf in at((0, -0.52), (-0.5, 0.16), (0.5, 0.16), (0, 0)):
                self.disc(*leaf, 0.45 * size, colour)
        else:
            flip, lobe = (1, -0.42) if suit == "H" else (-1, 0.2)
            for centre in at((-0.45, lobe), (0.45, lobe)):
                self.disc(*centre, 0.49 * size, colour)
            edge = lobe + 0.29 * flip
            self.shape(at((-0.85, edge), (0, lobe), (0.85, edge), (0, flip)), colour)
        if suit != "H":
            self.shape(at((0, 0), (0.34, 1), (-0.34, 1)), colour)

    def sprite(self) -> Image.Image:
        small = self._image.reduce(self._scale)
        return small.quantize(palette=_palette(), dither=Image.Dither.NONE)


def png(picture: Image.Image) -> bytes:
    """Pillow never filters a palette picture. Against the row above, most of ours is runs of 0."""
    width, height = picture.size
    rows = Image.new("P", (width + 1, height), _FILTER_UP)
    rows.paste(
        ImageChops.subtract_modulo(picture, picture.crop((0, -1, width, height - 1))), (1, 0)
    )
    filtered, packer = rows.tobytes(), zlib_ng.compressobj(memLevel=5, strategy=zlib_ng.Z_RLE)
    pixels = packer.compress(filtered) + packer.flush()
    if len(pixels) > MAX_BYTES - 500:  # Only a crowded late board needs the slower way.
        out = io.BytesIO()
        picture.save(out, "PNG", compress_level=6)
        return out.getvalue()
    chunks = [
        b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 3, 0, 0, 0),
        b"PLTE" + bytes(_palette().getpalette() or ()),
        b"IDAT" + pixels,
        b"IEND",
    ]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        (len(it) - 4).to_bytes(4) + it + zlib_ng.crc32(it).to_bytes(4) for it in chunks
    )
