"""A knockout's bracket."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.render.canvas import BLUE, FELT, GOLD, MINT, SEAM, SHADOW, WHITE, Canvas, png

WIDTH, TOP, EDGE = 800, 76, 14
MOST_IN_COLUMNS = 8  # More names than this would be too small to read on a phone.


class Slot(NamedTuple):
    name: str  # empty if nobody is there, or not yet
    won: bool = False
    lost: bool = False


def draw_bracket(rounds: Sequence[Sequence[Slot]], titles: Sequence[str]) -> bytes:
    """Each round is half as long as the one before. A long one is drawn alone, down both sides."""
    size = len(rounds[0])
    rows = size if size <= MOST_IN_COLUMNS else size // 2
    pitch = 62 if rows <= 8 else 46 if rows <= 16 else 32
    canvas = Canvas(WIDTH, TOP + rows * pitch + EDGE, SHADOW, scale=2)
    canvas.box((4, 4, WIDTH - 4, TOP + rows * pitch + EDGE - 4), 14, FELT)
    if size <= MOST_IN_COLUMNS:
        _columns(canvas, rounds, titles, pitch)
    else:
        canvas.text(WIDTH / 2, 40, titles[0], 34, WHITE)
        _wing(canvas, rounds[0][:rows], pitch, EDGE, 1)
        _wing(canvas, rounds[0][rows:], pitch, WIDTH - EDGE, -1)
        canvas.star(WIDTH / 2, TOP + rows * pitch / 2, 20, GOLD)
    return png(canvas.sprite())


def _columns(
    canvas: Canvas, rounds: Sequence[Sequence[Slot]], titles: Sequence[str], pitch: int
) -> None:
    gap = 26
    width = (WIDTH - 2 * EDGE + gap) / len(rounds) - gap
    for column, (slots, title) in enumerate(zip(rounds, titles, strict=True)):
        left, step = EDGE + column * (width + gap), pitch * 2**column
        canvas.text(left + width / 2, 40, title, 32, WHITE, room=width)
        if column < len(rounds) - 1:
            _join(canvas, len(slots), step, left + width, gap)
        for row, slot in enumerate(slots):
            is_final = column == len(rounds) - 1
            _name(canvas, slot, left, width, TOP + (row + 0.5) * step, pitch, is_final)


def _wing(canvas: Canvas, slots: Sequence[Slot], pitch: int, edge: int, inward: int) -> None:
    width, levels = 280, len(slots).bit_length() - 1
    reach = inward * (WIDTH / 2 - EDGE - width - 18) / levels
    for level in range(levels):
        _join(
            canvas,
            len(slots) >> level,
            pitch << level,
            edge + inward * width + level * reach,
            reach,
        )
    for row, slot in enumerate(slots):
        left = min(edge, edge + inward * width)
        _name(canvas, slot, left, width, TOP + (row + 0.5) * pitch, pitch, is_final=False)


def _join(canvas: Canvas, count: int, step: float, x: float, reach: float) -> None:
    for pair in range(count // 2):
        upper, bend = TOP + (2 * pair + 0.5) * step, x + reach / 2
        canvas.line([(x, upper), (bend, upper), (bend, upper + step), (x, upper + step)], 3, MINT)
        canvas.line([(bend, upper + step / 2), (x + reach, upper + step / 2)], 3, MINT)


def _name(
    canvas: Canvas, slot: Slot, left: float, width: float, y: float, pitch: int, is_final: bool
) -> None:
    half, is_champion = pitch / 2 - pitch / 16, slot.won and is_final
    fill = GOLD if is_champion else BLUE if slot.won else SHADOW if slot.lost else SEAM
    canvas.box((left, y - half, left + width, y + half), 8, fill)
    ink = SHADOW if is_champion else MINT if slot.lost else WHITE
    canvas.text(left + 10, y, slot.name, min(34, pitch - 8), ink, "l", room=width - 20)
