"""Smooth drawing onto one fixed palette.

Sprites are drawn large once, shrunk, and reduced to the palette. A picture is then only pasted
bytes, and encodes several times faster and smaller than RGB.
"""

import math
import struct
import threading
from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple, cast

from isal import isal_zlib
from PIL import Image, ImageDraw

from bot.render.lettering import fitted, font

Colour = tuple[int, int, int]
Point = tuple[float, float]
Box = tuple[float, float, float, float]

FELT, SHADOW, SEAM = (17, 58, 50), (10, 42, 36), (52, 112, 98)
MINT = (166, 214, 198)  # for writing that matters less
WHITE, BLACK = (255, 255, 255), (24, 26, 32)
PAPER, SAND, RED = (251, 248, 240), (228, 222, 205), (200, 24, 52)  # a card
WINE = (140, 38, 56)  # a card's back
GREEN, LIME, GOLD = (22, 126, 66), (92, 218, 142), (255, 214, 64)
# Blue is dark with white ink, and orange light with black ink, so they differ in greyscale.
BLUE, ORANGE = (37, 99, 235), (255, 167, 64)
FILL, INK = (BLUE, ORANGE), (WHITE, BLACK)

WIDTH = 600  # twice a phone's column, so 18 pixels here are 9 there
_SCALE = 3
# Each pair of colours that meet at an edge. Any other pair gets the nearest of their blends.
_EDGES = [
    *((FELT, it) for it in (SHADOW, SEAM, MINT, WHITE, GOLD, LIME, BLUE, ORANGE, WINE)),
    *((SHADOW, it) for it in (SEAM, MINT, WHITE, PAPER, GOLD, LIME, BLUE, ORANGE)),
    *((BLACK, it) for it in (WHITE, PAPER, SAND, GOLD, ORANGE)),
    *((WHITE, it) for it in (BLUE, ORANGE, GREEN, WINE)),
    *((PAPER, it) for it in (RED, SAND, GREEN, GOLD)),
    (SAND, RED),
    (BLUE, GOLD),
    (BLUE, ORANGE),
]


@cache
def _palette() -> Image.Image:
    blends = {
        tuple(round(a + (b - a) * step / 3) for a, b in zip(start, end, strict=True)): None
        for start, end in _EDGES
        for step in range(4)
    }
    palette = Image.new("P", (1, 1))
    palette.putpalette([channel for colour in blends for channel in colour])
    return palette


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
        self,
        x: float,
        y: float,
        text: str,
        size: int,
        colour: Colour,
        align: str = "m",
        room: float | None = None,
    ) -> None:
        """`y` is the middle of the capitals; `align` is l, m or r."""
        if room:
            text, size = fitted(text, size, room)
        baseline = self._big([(x, y + 0.364 * size)])[0]
        self._draw.text(baseline, text, colour, font(size * self._scale), align + "s")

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
        self.box((x - 7, y - 11, x + 7, y + 6), 7, colour)
        self.box((x - 4, y - 8, x + 4, y + 3), 4, ground)
        self.box((x - 10, y - 2, x + 10, y + 11), 3, colour)
        self.disc(x, y + 4, 2.2, ground)

    def sprite(self) -> Image.Image:
        small = self._image.reduce(self._scale)
        return small.quantize(palette=_palette(), dither=Image.Dither.NONE)


def blank(width: int, height: int, ground: Colour) -> Image.Image:
    """To paste sprites on. Its pixels are places in `palette`."""
    return Image.new("P", (width, height), _index(ground))


@cache
def _index(colour: Colour) -> int:
    return Canvas(1, 1, colour).sprite().tobytes()[0]


@cache
def palette() -> bytes:
    return bytes(_palette().getpalette() or ())


class Strip(NamedTuple):
    """Whole rows of a picture, compressed by themselves so that several pictures can share them."""

    width: int
    height: int
    chunk: bytes
    checksum: int


def strip(height: int, ground: Colour, draw: Callable[[Image.Image], None]) -> Strip:
    """What `draw` pastes, with `sprites.paste`, goes straight into a PNG's rows."""
    picture, rows = _sheet(height, threading.get_ident())
    picture.im.paste(_index(ground), (0, 0, WIDTH, height))
    draw(picture)
    return _packed(WIDTH, height, rows)


@cache
def _sheet(height: int, for_thread: int) -> tuple[Image.Image, memoryview]:
    """A picture over bytes of our own, in which a zero starts each row. Copying out is slow."""
    rows = memoryview(bytearray((WIDTH + 1) * height + 1))
    pixels = cast(bytes, rows[1:])
    return Image.frombuffer("P", (WIDTH, height), pixels, "raw", "P", WIDTH + 1, 1), rows[:-1]


def _packed(width: int, height: int, rows: bytes | memoryview) -> Strip:
    packer = isal_zlib.compressobj(1, wbits=-15)
    packed = packer.compress(rows) + packer.flush(isal_zlib.Z_SYNC_FLUSH)
    return Strip(width, height, _chunk(b"IDAT" + packed), isal_zlib.adler32(rows))


def png(picture: Image.Image) -> bytes:
    """Pillow's own encoder takes several times as long."""
    width, height = picture.size
    return stacked([_packed(width, height, picture.crop((-1, 0, width, height)).tobytes())])


def stacked(strips: Sequence[Strip]) -> bytes:
    """One PNG, from the top down."""
    low, high = 1, 0  # Adler-32's two sums, joined as zlib's adler32_combine joins them.
    for part in strips:
        high += (part.checksum >> 16) + (part.width + 1) * part.height * (low - 1)
        low += (part.checksum & 0xFFFF) - 1
    end = b"\x03\x00" + struct.pack(">HH", high % 65521, low % 65521)  # an empty last block
    head = _head(strips[0].width, sum(it.height for it in strips))
    return b"".join([head, *(it.chunk for it in strips), _chunk(b"IDAT" + end), _chunk(b"IEND")])


@cache
def _head(width: int, height: int) -> bytes:
    shape = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 3, 0, 0, 0)
    chunks = (shape, b"PLTE" + palette(), b"IDAT\x78\x01")
    return b"\x89PNG\r\n\x1a\n" + b"".join(map(_chunk, chunks))


def _chunk(named: bytes) -> bytes:
    return (len(named) - 4).to_bytes(4) + named + isal_zlib.crc32(named).to_bytes(4)
