"""A knockout's bracket."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.render import names
from bot.render.canvas import BLACK, FELT, GOLD, MINT, SHADOW, WHITE, WIDTH, Canvas, png
from bot.render.lettering import fitted
from bot.render.ranking import EDGE, TOP, heading, results

MOST_IN_COLUMNS = 8  # More names than this would be too small to read on a phone.
_GAP = 16
_AROUND_A_NAME = 42  # in its row, for margins and the result


class Slot(NamedTuple):
    name: str  # empty if nobody is there yet
    won: bool = False
    lost: bool = False
    is_bye: bool = False


def name_room(size: int) -> float:
    """In a bracket whose first round has that many slots."""
    return _width(size) - _AROUND_A_NAME


def _width(size: int) -> float:
    if size <= MOST_IN_COLUMNS:
        return (WIDTH - 2 * EDGE + _GAP) / (size.bit_length() - 1) - _GAP
    return 226 if size <= 32 else 176  # which leaves room for more lines, and keeps the file small


def draw_bracket(rounds: Sequence[Sequence[Slot]], titles: Sequence[str]) -> bytes:
    """Each round is half as long as the one before. A long one is drawn alone, down both sides."""
    size = len(rounds[0])
    rows = size if size <= MOST_IN_COLUMNS else size // 2
    pitch = 54 if rows <= 8 else 42 if rows <= 16 else 32
    canvas = Canvas(WIDTH, TOP + rows * pitch + EDGE, FELT, scale=2)
    if size <= MOST_IN_COLUMNS:
        _columns(canvas, rounds, titles, pitch)
    else:
        heading(canvas, titles[0])
        _wing(canvas, rounds[0][:rows], pitch, EDGE, 1)
        _wing(canvas, rounds[0][rows:], pitch, WIDTH - EDGE, -1)
        canvas.star(WIDTH / 2, TOP + rows * pitch / 2, 16, GOLD)
    return png(canvas.sprite())


def _columns(
    canvas: Canvas, rounds: Sequence[Sequence[Slot]], titles: Sequence[str], pitch: int
) -> None:
    width = _width(len(rounds[0]))
    for column, (slots, title) in enumerate(zip(rounds, titles, strict=True)):
        left, step = EDGE + column * (width + _GAP), pitch * 2**column
        is_final = column == len(rounds) - 1
        canvas.text(left + width / 2, 39, title, 24, WHITE, room=width)
        if not is_final:
            _join(canvas, len(slots), step, left + width, _GAP)
        for row, slot in enumerate(slots):
            _name(canvas, slot, left, width, TOP + (row + 0.5) * step, pitch, is_final)


def _wing(canvas: Canvas, slots: Sequence[Slot], pitch: int, edge: int, inward: int) -> None:
    width = _width(2 * len(slots))
    levels, inner = len(slots).bit_length() - 1, edge + inward * width
    reach = inward * (WIDTH / 2 - EDGE - width - 14) / levels
    for level in range(levels):
        _join(canvas, len(slots) >> level, pitch << level, inner + level * reach, reach)
    for row, slot in enumerate(slots):
        y = TOP + (row + 0.5) * pitch
        _name(canvas, slot, min(edge, inner), width, y, pitch, is_final=False)


def _join(canvas: Canvas, count: int, step: float, x: float, reach: float) -> None:
    for pair in range(count // 2):
        upper, bend = TOP + (2 * pair + 0.5) * step, x + reach / 2
        canvas.line([(x, upper), (bend, upper), (bend, upper + step), (x, upper + step)], 2, MINT)
        canvas.line([(bend, upper + step / 2), (x + reach, upper + step / 2)], 2, MINT)


def _name(
    canvas: Canvas, slot: Slot, left: float, width: float, y: float, pitch: int, is_final: bool
) -> None:
    half, right, is_champion = pitch / 2 - pitch // 16, left + width, slot.won and is_final
    if not slot.is_bye:
        canvas.box((left, y - half, right, y + half), 10, GOLD if is_champion else SHADOW)
    ink = BLACK if is_champion else MINT if slot.lost or slot.is_bye else WHITE
    name, size = fitted(slot.name, names.SIZE, width - _AROUND_A_NAME)
    canvas.text(left + 11, y, name, min(size, pitch - 14), ink, "l")
    if is_champion:
        canvas.star(right - 18, y, 12, BLACK)
    elif slot.won or slot.lost:
        results(canvas, right - 10, y, "W" if slot.won else "L")
