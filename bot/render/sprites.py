"""Writing and small signs, each drawn once for the flat ground that it is pasted on."""

import math
import zlib
from enum import Enum, auto
from functools import cache, lru_cache

from PIL import Image

from bot.game.outlook import Outlook
from bot.render.canvas import BLACK, GOLD, GREEN, PAPER, RED, SAND, WHITE, Canvas, Colour
from bot.render.lettering import fitted, width_of
from bot.text.phrases import signed

NAMES_KEPT = 4000  # each of 2,000 players', lit and unlit: about 3 MB
Inks = tuple[Colour, Colour]  # the writing, and its ground


class Sign(Enum):
    CIRCLE = auto()  # Blue's
    SQUARE = auto()  # Orange's
    LOCK = auto()
    WARNING = auto()
    STAR = auto()


SHAPES = (Sign.CIRCLE, Sign.SQUARE)


def put(picture: Image.Image, sprite: Image.Image, x: int, y: int, align: str = "m") -> int:
    """`y` is the sprite's middle, and `align` is l, m or r. Returns its right edge."""
    pixels = sprite.im
    width, height = pixels.size
    left, top = x - width * "lmr".index(align) // 2, y - height // 2
    picture.im.paste(pixels, (left, top, left + width, top + height))
    return int(left + width)


def paste(picture: Image.Image, sprite: Image.Image, x: int, y: int) -> None:
    """Image.paste spends longer on its checks than on the pixels, and a move has a hundred."""
    pixels = sprite.im
    width, height = pixels.size
    picture.im.paste(pixels, (x, y, x + width, y + height))


@lru_cache(maxsize=1024)
def writing(text: str, size: int, inks: Inks, room: int = 560) -> Image.Image:
    text, size = fitted(text, size, room)
    # Only as tall as it must be, or its ground would cover its neighbours.
    is_flat = text.lstrip("+−").isdigit() or text in "AJK"
    height = math.ceil(size * (0.82 if is_flat else 0.96 if text == "Q" else 1.22))
    canvas = Canvas(math.ceil(width_of(text, size)) + 2, height, inks[1], scale=2)
    canvas.text(1, height / 2, text, size, inks[0], "l")
    return canvas.sprite()


@lru_cache(maxsize=32)
def name(text: str, size: int, inks: Inks, room: int) -> Image.Image:
    shape, pixels = _packed_name(text, size, inks, room)
    return Image.frombytes("P", shape, zlib.decompress(pixels))


@lru_cache(maxsize=NAMES_KEPT)
def _packed_name(text: str, size: int, inks: Inks, room: int) -> tuple[tuple[int, int], bytes]:
    """There are too many names to keep as sprites."""
    sprite = writing.__wrapped__(text, size, inks, room)
    return sprite.size, zlib.compress(sprite.tobytes())


@cache
def sign(which: Sign, inks: Inks) -> Image.Image:
    ink, ground = inks
    canvas = Canvas(22, 22, ground)
    if which is Sign.LOCK:
        canvas.padlock(11, 11, ink, ground)
    elif which is Sign.STAR:
        canvas.star(11, 12, 11, ink)
    elif which is Sign.WARNING:
        canvas.shape([(11, 0.5), (22, 21), (0, 21)], GOLD)
        canvas.box((9.6, 7, 12.4, 15), 1, BLACK)
        canvas.disc(11, 18, 1.5, BLACK)
    else:
        canvas.mark(11, 11, 8, SHAPES.index(which), ink)
    return canvas.sprite()


@cache
def suit(letter: str, size: int, ground: Colour) -> Image.Image:
    """The font has none."""
    canvas, ink = Canvas(size, size, ground), RED if letter in "HD" else BLACK
    heart = [
        (
            0.5 + 0.49 * math.sin(t) ** 3,
            0.42 - (13 * math.cos(t) - 5 * math.cos(2 * t) - 2 * math.cos(3 * t)) / 30,
        )
        for t in (step * math.pi / 30 for step in range(60))
    ]
    stem = [(0.5, 0.5), (0.57, 0.85), (0.7, 1), (0.3, 1), (0.43, 0.85)]
    shapes = {
        "H": [heart],
        "D": [[(0.5, 0), (0.9, 0.5), (0.5, 1), (0.1, 0.5)]],
        "S": [[(0.04 + 0.92 * x, 0.82 * (1 - y)) for x, y in heart], stem],
        "C": [stem, [(0.5, 0.3), (0.7, 0.62), (0.3, 0.62)]],
    }
    for shape in shapes[letter]:
        canvas.shape([(x * size, y * size) for x, y in shape], ink)
    for x, y in ((0.5, 0.24), (0.24, 0.6), (0.76, 0.6)) if letter == "C" else ():
        canvas.disc(x * size, y * size, 0.22 * size, ink)
    return canvas.sprite()


def inks_for(outlook: Outlook | None) -> Inks:
    """A lock is green and a danger is dark. Each has its sign too."""
    if outlook is None:
        return BLACK, PAPER
    return (
        (WHITE, GREEN) if outlook.locks else (WHITE, BLACK) if outlook.is_risky else (BLACK, SAND)
    )


def put_worth(picture: Image.Image, outlook: Outlook, x: int, y: int, size: int) -> None:
    """A play's number, and its sign."""
    inks = inks_for(outlook)
    number = writing(signed(outlook.points), size, inks)
    if outlook.locks or outlook.is_risky:
        right = put(picture, number, x - 12, y)
        put(picture, sign(Sign.LOCK if outlook.locks else Sign.WARNING, inks), right + 1, y, "l")
    else:
        put(picture, number, x, y)
