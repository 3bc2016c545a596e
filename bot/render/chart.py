"""Charts: a line for winning chances and ratings, and bars for a server's weeks."""

from collections.abc import Mapping, Sequence

from bot.render.canvas import (
    BLUE,
    FELT,
    GOLD,
    MINT,
    ORANGE,
    SEAM,
    SHADOW,
    WHITE,
    Canvas,
    Point,
    png,
)

_LEFT, _RIGHT, _TOP, _BOTTOM = 150, 950, 110, 450


def draw_chart(
    title: str,
    points: Sequence[Point],
    levels: Mapping[float, str],
    ends: tuple[str, str],
    marks: Sequence[Point] = (),
) -> bytes:
    """`levels` label the grid and bound it. `marks` are numbered from 1."""
    first, low = points[0][0], min(levels)
    across, up = max(points[-1][0] - first, 1), max(levels) - low

    def at(x: float, y: float) -> Point:
        return _LEFT + (x - first) / across * (_RIGHT - _LEFT), _BOTTOM - (y - low) / up * (
            _BOTTOM - _TOP
        )

    canvas = Canvas(1000, 540, SHADOW, scale=2)
    canvas.box((10, 10, 990, 530), 18, FELT)
    canvas.text(34, 50, title, 38, WHITE, "l")
    for level, label in levels.items():
        y = at(first, level)[1]
        canvas.line([(_LEFT, y), (_RIGHT, y)], 3, SEAM)
        canvas.text(_LEFT - 22, y, label, 34, MINT, "r")
    canvas.text(_LEFT, 496, ends[0], 32, MINT, "l")
    canvas.text(_RIGHT, 496, ends[1], 32, MINT, "r")
    line = [at(*point) for point in points]
    canvas.line(line, 12, BLUE)
    canvas.line(line, 4, WHITE)
    canvas.disc(*line[-1], 11, WHITE)
    for number, mark in reversed(list(enumerate(marks, 1))):
        canvas.disc(*at(*mark), 25, GOLD)
        canvas.text(*at(*mark), str(number), 34, SHADOW)
    return png(canvas.sprite())


def draw_bars(series: Mapping[str, Sequence[int]], ends: tuple[str, str]) -> bytes:
    """A strip of bars for each title, each to its own scale. The last bar stands out."""
    height = 190 * len(series) + 70
    canvas = Canvas(800, height, SHADOW, scale=2)
    canvas.box((6, 6, 794, height - 6), 18, FELT)
    for row, (title, values) in enumerate(series.items()):
        base, pitch = 190 * (row + 1), 740 / len(values)
        canvas.text(30, base - 148, title, 32, WHITE, "l", room=740)
        for column, value in enumerate(values):
            left, top = 30 + pitch * column, base - 3 - 76 * value / max(1, *values)
            colour = ORANGE if column == len(values) - 1 else BLUE
            canvas.box((left + 6, top, left + pitch - 6, base), 1, colour if value else SEAM)
            canvas.text(left + pitch / 2, top - 20, str(value), 28, MINT, room=pitch)
    canvas.text(36, height - 36, ends[0], 28, MINT, "l")
    canvas.text(764, height - 36, ends[1], 28, MINT, "r")
    return png(canvas.sprite())
