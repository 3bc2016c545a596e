"""A finished game: who won, and where the points came from."""

import random
from collections.abc import Sequence
from functools import cache

from PIL import Image

from bot.game.score import Score
from bot.render.canvas import (
    FELT,
    FILL,
    GOLD,
    INK,
    MINT,
    SEAM,
    SHADOW,
    WHITE,
    WIDTH,
    Canvas,
    blank,
    png,
)
from bot.render.sprites import SHAPES, name, put, sign, writing
from bot.text.catalogue import _
from bot.text.results import ITEMS, points_text

_BANNER, _SCORE, _ROW, _FOOT = 128, 84, 34, 50
_MIDDLE = WIDTH // 2


def draw_result(
    headline: str,
    below: str,
    cheered: int | None,
    sides: Sequence[tuple[int, str, Score]],
    foot: str,
) -> bytes:
    """The banner is in the colour of the seat to be `cheered`. A side is a seat, name and score."""
    items = [row for row in zip(ITEMS, *(side[2] for side in sides), strict=True) if any(row[1:])]
    height = _BANNER + _SCORE + _ROW * len(items) + 16
    picture = blank(WIDTH, height + _FOOT * bool(foot), FELT)
    picture.paste(_banner(cheered))
    inks = (WHITE, SHADOW) if cheered is None else (INK[cheered], FILL[cheered])
    put(picture, name(headline, 54, inks, 430), _MIDDLE, 48 if below else _BANNER // 2)
    if below:
        put(picture, name(below, 22, inks, 430), _MIDDLE, 101)
    _score(picture, sides, _BANNER + _SCORE // 2)
    for row, (title, *points) in enumerate(items):
        y = _BANNER + _SCORE + _ROW * row + 24
        put(picture, writing(_(title), 22, (MINT, FELT), 260), _MIDDLE, y)
        for x, worth in zip((_MIDDLE - 180, _MIDDLE + 180), points, strict=True):
            put(picture, writing(points_text(worth) if worth else "–", 25, (WHITE, FELT)), x, y)
    if items:
        picture.paste(blank(WIDTH - 120, 2, SEAM), (60, _BANNER + _SCORE - 2))
    if foot:
        picture.paste(blank(WIDTH, _FOOT, SHADOW), (0, height))
        put(picture, name(foot, 22, (MINT, SHADOW), WIDTH - 24), _MIDDLE, height + _FOOT // 2)
    return png(picture)


def _score(picture: Image.Image, sides: Sequence[tuple[int, str, Score]], y: int) -> None:
    inks = (WHITE, FELT)
    put(picture, writing("–", 44, inks), _MIDDLE, y)
    for (seat, who, points), outward, near, far in zip(sides, (-1, 1), "rl", "lr", strict=True):
        put(
            picture,
            writing(points_text(points.total), 48, inks, 84),
            _MIDDLE + 22 * outward,
            y,
            near,
        )
        put(picture, sign(SHAPES[seat], (FILL[seat], FELT)), _MIDDLE + 268 * outward, y)
        put(picture, name(who, 24, inks, 144), _MIDDLE + 252 * outward, y, far)


@cache
def _banner(cheered: int | None) -> Image.Image:
    if cheered is None:
        return blank(WIDTH, _BANNER, SHADOW)
    canvas, rng = Canvas(WIDTH, _BANNER, FILL[cheered], scale=2), random.Random(4)
    for row, inward in enumerate((22, 60, 28, 64, 20)):  # Stars, clear of the writing.
        for x in (inward, WIDTH - inward):
            ink = (GOLD, WHITE)[row % 2] if cheered == 0 else (WHITE, INK[cheered])[row % 2]
            canvas.star(x + rng.uniform(-5, 5), 18 + 23 * row, rng.uniform(8, 15), ink)
    return canvas.sprite()
