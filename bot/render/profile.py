"""A member's profile: their rating, its chart, and their figures."""

from typing import NamedTuple

from bot.render.canvas import FELT, MINT, SHADOW, WHITE, WIDTH, Canvas, png
from bot.render.chart import Line, plot
from bot.render.lettering import width_of
from bot.render.ranking import EDGE, TOP, heading, results

_PITCH, _GAP, _CHART = 52, 6, 210
_LEFT, _RIGHT = 2 * EDGE, WIDTH - 2 * EDGE


class Rated(NamedTuple):
    rating: int
    rank: str
    form: str  # oldest first
    line: Line


def draw_profile(name: str, rated: Rated | None, figures: list[tuple[str, str]]) -> bytes:
    top = 112 + _CHART + _GAP if rated else TOP
    canvas = Canvas(WIDTH, top + len(figures) * _PITCH - _GAP + EDGE, FELT, scale=2)
    if rated:
        canvas.text(_LEFT, 40, name, 38, WHITE, "l", room=390)
        canvas.text(_LEFT, 84, rated.rank, 24, MINT, "l", room=410)
        canvas.text(_RIGHT, 40, str(rated.rating), 50, WHITE, "r", room=140)
        results(canvas, _RIGHT, 84, rated.form, FELT)
        plot(canvas, top - _GAP - _CHART, top - _GAP, rated.line)
    else:
        heading(canvas, name)
    for number, (label, value) in enumerate(figures):
        y, half = top + (number + 0.5) * _PITCH - _GAP / 2, (_PITCH - _GAP) / 2
        canvas.box((EDGE, y - half, WIDTH - EDGE, y + half), 12, SHADOW)
        canvas.text(_LEFT, y, label, 20, MINT, "l")
        room = _RIGHT - _LEFT - width_of(label, 20) - EDGE
        canvas.text(_RIGHT, y, value, 24, WHITE, "r", room=room)
    return png(canvas.sprite())
