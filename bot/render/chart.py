"""A line chart, for winning chances and ratings."""

from collections.abc import Mapping, Sequence

from bot.render.canvas import BLUE, GOLD, GREY, NIGHT, PANEL, SLATE, WHITE, Canvas, Point, png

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

    canvas = Canvas(1000, 540, NIGHT, scale=2)
    canvas.box((10, 10, 990, 530), 18, PANEL)
    canvas.text(34, 50, title, 38, WHITE, "l")
    for level, label in levels.items():
        y = at(first, level)[1]
        canvas.line([(_LEFT, y), (_RIGHT, y)], 3, SLATE)
        canvas.text(_LEFT - 22, y, label, 34, GREY, "r")
    canvas.text(_LEFT, 496, ends[0], 32, GREY, "l")
    canvas.text(_RIGHT, 496, ends[1], 32, GREY, "r")
    line = [at(*point) for point in points]
    canvas.line(line, 12, BLUE)
    canvas.line(line, 4, WHITE)
    canvas.disc(*line[-1], 11, WHITE)
    for number, mark in reversed(list(enumerate(marks, 1))):
        canvas.disc(*at(*mark), 25, GOLD)
        canvas.text(*at(*mark), str(number), 34, NIGHT)
    return png(canvas.sprite())
