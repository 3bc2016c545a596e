"""Players in order, on felt: the leaderboard, and a tournament's standings."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.render import names
from bot.render.canvas import (
    BLACK,
    FELT,
    GOLD,
    LIME,
    MINT,
    ORANGE,
    PAPER,
    SHADOW,
    WHITE,
    WIDTH,
    Canvas,
    Colour,
    png,
)
from bot.render.lettering import fitted, width_of

EDGE, TOP = 14, 70
NAME_ROOM = 240  # the least that a row leaves
_PITCH, _GAP = 60, 6
_FORM_LEFT, _FORM_RIGHT, _NOTE_ROOM = 362, 470, 155
MEDALS = {1: GOLD, 2: PAPER, 3: ORANGE}


class Row(NamedTuple):
    rank: int
    name: str
    figure: str
    form: str  # W, L or D for each of up to five games, oldest first
    has_medal: bool
    is_outlined: bool = False
    is_champion: bool = False
    note: str = ""  # in place of the form


def draw_ranking(title: str, subtitle: str, rows: Sequence[Row]) -> bytes:
    canvas = Canvas(WIDTH, TOP + len(rows) * _PITCH - _GAP + EDGE, FELT, scale=2)
    heading(canvas, title, subtitle)
    ranks = max(36, *(width_of(str(row.rank), 20) for row in rows))
    for number, row in enumerate(rows):
        _row(canvas, row, TOP + number * _PITCH, ranks)
    return png(canvas.sprite())


def heading(canvas: Canvas, title: str, subtitle: str = "") -> None:
    room = WIDTH - 4 * EDGE - (width_of(subtitle, 20) + EDGE if subtitle else 0)
    canvas.text(2 * EDGE, 37, title, 32, WHITE, "l", room=room)
    canvas.text(WIDTH - 2 * EDGE, 41, subtitle, 20, MINT, "r")


def results(canvas: Canvas, right: float, y: float, form: str, ground: Colour = SHADOW) -> None:
    """A disc for a win, a ring for a loss, and a dash for a draw."""
    for back, result in enumerate(reversed(form)):
        x = right - 8 - 22 * back
        if result == "W":
            canvas.disc(x, y, 8, LIME)
        elif result == "L":
            canvas.disc(x, y, 8, MINT)
            canvas.disc(x, y, 6, ground)
        else:
            canvas.box((x - 8, y - 2, x + 8, y + 2), 2, MINT)


def _row(canvas: Canvas, row: Row, top: int, ranks: float) -> None:
    bottom = top + _PITCH - _GAP
    y, x = (top + bottom) / 2, EDGE + 12 + ranks / 2
    if row.is_outlined:
        canvas.box((EDGE - 3, top - 3, WIDTH - EDGE + 3, bottom + 3), 15, WHITE)
    canvas.box((EDGE, top, WIDTH - EDGE, bottom), 12, SHADOW)
    if row.has_medal:
        canvas.disc(x, y, 18, MEDALS[row.rank])
    canvas.text(x, y, str(row.rank), 20, BLACK if row.has_medal else MINT)
    left = EDGE + 26 + ranks
    if row.is_champion:
        canvas.star(left + 12, y, 14, GOLD)
        left += 32
    ink = MINT if row.note else WHITE
    canvas.text(left, y, row.name, names.SIZE + 1, ink, "l", room=_FORM_LEFT - 6 - left)
    if row.note:
        note, size = fitted(row.note, 24, _NOTE_ROOM)
        canvas.text(_FORM_LEFT, y, note, min(20, size), MINT, "l")
    else:
        results(canvas, _FORM_RIGHT, y, row.form)
    canvas.text(WIDTH - 2 * EDGE, y, row.figure, 30, ink, "r")
