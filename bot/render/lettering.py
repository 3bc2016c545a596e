"""The bundled font: Inter Bold, cut down to Latin, Greek and Cyrillic."""

import io
from functools import cache, lru_cache
from importlib.resources import files

from PIL import ImageFont

SMALLEST = 18  # 9 pixels on a phone
_NO_CHARACTER = "\uffff"


@cache
def _file() -> bytes:
    return files("bot.render").joinpath("fonts/Inter-Bold.otf").read_bytes()


@lru_cache(maxsize=8)
def font(size: int) -> ImageFont.FreeTypeFont:
    """Basic layout, so that a picture is the same with or without the host's text shaper."""
    return ImageFont.truetype(io.BytesIO(_file()), size, layout_engine=ImageFont.Layout.BASIC)


def can_draw(text: str) -> bool:
    return bool(text.strip()) and all(map(_has_glyph, text))


@lru_cache(maxsize=2048)
def _has_glyph(character: str) -> bool:
    """One that the font lacks is drawn as the same box as any other."""
    return bytes(font(100).getmask(character)) != bytes(font(100).getmask(_NO_CHARACTER))


def width_of(text: str, size: int) -> float:
    return font(100).getlength(text) * size / 100


def fitted(text: str, size: int, room: float) -> tuple[str, int]:
    """The text and size that fit: up to a quarter smaller while legible, then cut short."""
    smallest = min(size, max(SMALLEST, size * 3 // 4))
    size = max(smallest, min(size, int(size * room / max(1, width_of(text, size)))))
    while len(text) > 2 and width_of(text, size) > room:
        text = text[:-2].rstrip() + "…"
    return text, size
