"""A league's standings, with each player's result against each other."""

from collections.abc import Sequence

from bot.render.canvas import BLACK, FELT, LIME, MINT, SEAM, SHADOW, WHITE, WIDTH, Canvas, png
from bot.render.ranking import EDGE, MEDALS, TOP, Row, heading

OWN_CELL = "×"
NAME_ROOM = 140  # with twelve players
_PITCH, _GAP, _HEADS = 44, 4, 26
_NAMES_LEFT, _CELLS_RIGHT = EDGE + 42, WIDTH - EDGE - 56
_NARROWEST, _WIDEST = 27, 44  # of a cell


def draw_cross_table(
    title: str, subtitle: str, rows: Sequence[Row], cells: Sequence[Sequence[str]]
) -> bytes:
    """The columns are in the rows' order, and each is headed by its row's place."""
    canvas = Canvas(WIDTH, TOP + _HEADS + len(rows) * _PITCH - _GAP + EDGE, FELT, scale=2)
    heading(canvas, title, subtitle)
    width = min(_WIDEST, max(_NARROWEST, (_CELLS_RIGHT - _NAMES_LEFT - NAME_ROOM) // len(rows)))
    left = _CELLS_RIGHT - width * len(rows)
    columns = [left + (number + 0.5) * width for number in range(len(rows))]
    for number, (row, own) in enumerate(zip(rows, cells, strict=True)):
        canvas.text(columns[number], TOP + 8, str(row.rank), 18, MINT)
        top = TOP + _HEADS + number * _PITCH
        bottom, y = top + _PITCH - _GAP, top + (_PITCH - _GAP) / 2
        if row.is_outlined:
            canvas.box((EDGE - 3, top - 3, WIDTH - EDGE + 3, bottom + 3), 13, WHITE)
        canvas.box((EDGE, top, WIDTH - EDGE, bottom), 10, SHADOW)
        if row.has_medal:
            canvas.disc(EDGE + 21, y, 15, MEDALS[row.rank])
        canvas.text(EDGE + 21, y, str(row.rank), 18, BLACK if row.has_medal else MINT)
        ink = MINT if row.note else WHITE
        canvas.text(_NAMES_LEFT, y, row.name, 24, ink, "l", room=left - _NAMES_LEFT - 4)
        for x, cell in zip(columns, own, strict=True):
            if cell == OWN_CELL:
                canvas.box((x - 11, y - 11, x + 11, y + 11), 5, SEAM)
            else:
                canvas.text(x, y, cell or "·", 20, LIME if cell == "1" else MINT)
        canvas.text(WIDTH - EDGE - 8, y, row.figure, 24, ink, "r", room=46)
    return png(canvas.sprite())
