"""Charts: a line for winning chances and ratings, and bars for a server's weeks."""

from collections.abc import Mapping, Sequence
from string import ascii_lowercase
from typing import NamedTuple

from bot.render.canvas import (
    FELT,
    GOLD,
    LIME,
    MINT,
    SEAM,
    SHADOW,
    WHITE,
    WIDTH,
    Canvas,
    Point,
    png,
)
from bot.render.lettering import width_of
from bot.render.ranking import EDGE, TOP, heading

_STRIP = 148  # the height of one set of bars


class Line(NamedTuple):
    points: Sequence[Point]
    levels: Mapping[float, str]  # They label the grid and bound it.
    ends: tuple[str, str]
    marks: Sequence[Point] = ()  # numbered from 1
    swings: Sequence[Point] = ()  # lettered from a


def draw_chart(
    title: str,
    points: Sequence[Point],
    levels: Mapping[float, str],
    ends: tuple[str, str],
    marks: Sequence[Point] = (),
    swings: Sequence[Point] = (),
) -> bytes:
    canvas = Canvas(WIDTH, 360, FELT, scale=2)
    heading(canvas, title)
    plot(canvas, TOP, 360 - EDGE, Line(points, levels, ends, marks, swings))
    return png(canvas.sprite())


def plot(canvas: Canvas, top: int, bottom: int, line: Line) -> None:
    """On a dark panel across the picture."""
    points, levels, ends, marks, swings = line
    left = 2 * EDGE + 16 + max(width_of(label, 20) for label in levels.values())
    right, floor, ceiling = WIDTH - EDGE - 24, bottom - 54, top + 28
    first, low = points[0][0], min(levels)
    across, up = max(points[-1][0] - first, 1), max(levels) - low

    def at(x: float, y: float) -> Point:
        along, risen = (x - first) / across, (y - low) / up
        return left + along * (right - left), floor - risen * (floor - ceiling)

    canvas.box((EDGE, top, WIDTH - EDGE, bottom), 12, SHADOW)
    for level, label in levels.items():
        y = at(first, level)[1]
        canvas.line([(left, y), (right, y)], 2, SEAM)
        canvas.text(left - 16, y, label, 20, MINT, "r")
    canvas.text(left, bottom - 22, ends[0], 20, MINT, "l")
    canvas.text(right, bottom - 22, ends[1], 20, MINT, "r")
    path = [at(*point) for point in points]
    canvas.line(path, 5, LIME)
    canvas.disc(*path[-1], 8, LIME)
    for letter, swing in zip(ascii_lowercase, swings, strict=False):
        x, y = at(*swing)
        canvas.disc(x, y, 15, WHITE)
        canvas.disc(x, y, 13, SHADOW)
        canvas.text(x, y - 1, letter, 20, WHITE)
    for number, mark in reversed(list(enumerate(marks, 1))):
        canvas.disc(*at(*mark), 20, SHADOW)
        canvas.disc(*at(*mark), 17, GOLD)
        canvas.text(*at(*mark), str(number), 22, SHADOW)


def draw_bars(series: Mapping[str, Sequence[int]], ends: tuple[str, str]) -> bytes:
    """A strip of bars for each title, each to its own scale. The last bar stands out."""
    height, room = EDGE + _STRIP * len(series) + 38, WIDTH - 4 * EDGE
    canvas = Canvas(WIDTH, height, FELT, scale=2)
    for row, (title, values) in enumerate(series.items()):
        top, pitch = EDGE + _STRIP * row, room / len(values)
        base = top + _STRIP - 20
        canvas.box((EDGE, top, WIDTH - EDGE, top + _STRIP - 6), 12, SHADOW)
        canvas.text(2 * EDGE, top + 26, title, 24, WHITE, "l", room=room)
        for column, value in enumerate(values):
            left, peak = 2 * EDGE + pitch * column, base - 3 - 50 * value / max(1, *values)
            bar, ink = (LIME, WHITE) if column == len(values) - 1 else (SEAM, MINT)
            canvas.box((left + 4, peak, left + pitch - 4, base), 1, bar)
            canvas.text(left + pitch / 2, peak - 15, str(value), 24, ink, room=pitch - 4)
    canvas.text(2 * EDGE, height - 23, ends[0], 20, MINT, "l")
    canvas.text(WIDTH - 2 * EDGE, height - 23, ends[1], 20, MINT, "r")
    return png(canvas.sprite())
