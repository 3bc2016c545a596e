"""The parts of the board picture, each drawn once for the words that it is given."""

import zlib
from collections.abc import Sequence
from functools import cache, lru_cache

from PIL import Image

from bot.game.board import LOCK_DEPTH, Stack
from bot.game.cards import RANKS
from bot.render.canvas import (
    BLUE,
    FELT,
    FILL,
    GOLD,
    INK,
    MINT,
    SEAM,
    SHADOW,
    WHITE,
    WINE,
    Canvas,
    Colour,
)
from bot.render.lettering import width_of
from bot.text.catalogue import _, ngettext

PITCH, TILE_HEIGHT = 112, 128
BAND_HEIGHT = 40
PLATE_WIDTH = 340
NAMES_KEPT = 4000  # each of 2,000 players', lit and unlit: about 4 MB
_NAME = (186, 42)


def paste_space(
    picture: Image.Image,
    x: int,
    y: int,
    space: int,
    stack: Stack,
    last: bool = False,
    left: int | None = None,
) -> None:
    """With `left`, it says how many cards of its rank are unplayed."""
    picture.paste(_tile(space, stack.owner, len(stack.cards), _("LAST") if last else ""), (x, y))
    if left is not None:
        note = ngettext("{count} left", "{count} left", left)
        picture.paste(_note(note, stack.owner), (x + 13, y + 70))


@cache
def _tile(space: int, owner: int | None, depth: int, badge: str) -> Image.Image:
    canvas = Canvas(PITCH, TILE_HEIGHT, FELT)
    middle, pips = PITCH / 2, [21.5 + 23 * pip for pip in range(LOCK_DEPTH)]
    if badge:
        canvas.box((0, 3, PITCH, TILE_HEIGHT), 16, WHITE)
    face, pips_at = (4, 7, PITCH - 4, TILE_HEIGHT - 4), 109
    if owner is None:
        canvas.box(face, 12, SEAM)
        for x in pips:
            canvas.disc(x, pips_at, 6, FELT)
    elif depth == LOCK_DEPTH:
        canvas.box(face, 12, GOLD)
        canvas.box((10, 13, PITCH - 10, 94), 7, FILL[owner])
        canvas.mark(middle - 20, pips_at, 10, owner, (BLUE, SHADOW)[owner])
        canvas.padlock(middle + 15, pips_at, SHADOW, GOLD)
    else:
        canvas.box(face, 12, FILL[owner])
        canvas.box((4, 7, PITCH - 4, 90), 12, FILL[owner])
        canvas.box((4, 70, PITCH - 4, 95), 0, FILL[owner])
        for pip, x in enumerate(pips):
            size, ink = (10, INK[owner]) if pip < depth else (6, FILL[owner])
            canvas.mark(x, pips_at, size, owner, ink)
    canvas.text(middle, 46, RANKS[space], 54, MINT if owner is None else INK[owner])
    if badge:
        canvas.box((20, 0, PITCH - 20, 24), 9, WHITE)
        canvas.text(middle, 12, badge, 22, SHADOW, room=68)
    return canvas.sprite()


@cache
def _note(text: str, owner: int | None) -> Image.Image:
    ground, ink = (SEAM, MINT) if owner is None else _colours(owner)
    canvas = Canvas(86, 23, ground)
    canvas.text(43, 12, text, 26, ink, room=86)
    return canvas.sprite()


def _colours(seat: int | None) -> tuple[Colour, Colour]:
    return (FELT, WHITE) if seat is None else (FILL[seat], INK[seat])


def paste_player(
    picture: Image.Image, x: int, y: int, seat: int, lit: bool, name: str, status: str, total: int
) -> None:
    """A plate is lit on its player's turn, and when they have won."""
    lit_seat = seat if lit else None
    picture.paste(_plate(seat, lit, status), (x, y))
    lettered = Image.frombytes("P", _NAME, zlib.decompress(_name(name, lit_seat)))
    picture.paste(lettered, (x + 52, y + 6))
    picture.paste(_points(total, lit_seat), (x + 238, y + 14))


@cache
def _plate(seat: int, lit: bool, status: str) -> Image.Image:
    canvas = Canvas(PLATE_WIDTH, 86, SHADOW)
    ground, ink = _colours(seat if lit else None)
    canvas.box((0, 0, PLATE_WIDTH, 86), 16, FILL[seat])
    canvas.box((4, 4, PLATE_WIDTH - 4, 82), 12, ground)
    canvas.mark(29, 43, 15, seat, ink if lit else FILL[seat])
    canvas.text(53, 64, status, 26, ink if lit else MINT, "l", room=184)
    return canvas.sprite()


@lru_cache(maxsize=NAMES_KEPT)
def _name(name: str, lit_seat: int | None) -> bytes:
    """Its pixels, packed: there are too many names to keep as sprites."""
    ground, ink = _colours(lit_seat)
    canvas = Canvas(*_NAME, ground)
    canvas.text(1, 21, name, 34, ink, "l", room=_NAME[0] - 4)
    return zlib.compress(canvas.sprite().tobytes())


@lru_cache(maxsize=256)
def _points(total: int, lit_seat: int | None) -> Image.Image:
    ground, ink = _colours(lit_seat)
    canvas = Canvas(90, 58, ground)
    canvas.text(89, 29, str(total).replace("-", "−"), 60, ink, "r", room=88)
    return canvas.sprite()


@cache
def deck(size: int, title: str) -> Image.Image:
    canvas = Canvas(104, 86, SHADOW)
    canvas.text(52, 18, title, 26, MINT, room=100)
    canvas.text(52, 58, str(size), 46, WHITE if size > 4 else GOLD)
    return canvas.sprite()


@cache
def zone_band(width: int, name: str, power: str, held_by: int | None) -> Image.Image:
    """A zone's name and what it gives, in its holder's colour."""
    canvas = Canvas(width, BAND_HEIGHT, SHADOW)
    ground, ink = _colours(held_by)
    canvas.box((0, 0, width, 90), 14, ground)
    left = 12
    if held_by is not None:
        canvas.mark(21, 21, 10, held_by, ink)
        left = 38
    canvas.text(left, 21, name, 27, ink, "l")
    room = width - left - width_of(name, 27) - 24
    canvas.text(width - 12, 21, power, 26, MINT if held_by is None else ink, "r", room)
    return canvas.sprite()


@cache
def wilds_badge(on: bool, title: str, state: str) -> Image.Image:
    canvas = Canvas(96, 130, SHADOW)
    ink = WHITE if on else MINT
    if on:
        canvas.box((0, 0, 96, 130), 14, WINE)
    canvas.star(48, 36, 24, GOLD if on else SEAM)
    canvas.text(48, 78, title, 25, ink, room=88)
    canvas.text(48, 108, state, 28, ink, room=88)
    return canvas.sprite()


@cache
def run_bar(seat: int, label: str) -> Image.Image:
    width = 3 * PITCH - 8
    canvas = Canvas(width, 36, FELT)
    canvas.box((0, 0, width, 36), 10, FILL[seat])
    canvas.mark(20, 18, 10, seat, INK[seat])
    canvas.text(width / 2, 18, label, 28, INK[seat], room=width - 80)
    return canvas.sprite()


def paste_discards(picture: Image.Image, x: int, y: int, title: str, cards: Sequence[str]) -> None:
    picture.paste(heading := _heading(title), (x, y))
    x += heading.width
    for size in (28, 21, 14):  # The smallest has room for all thirteen ranks.
        chips = [_chip(card, size) for card in cards]
        if x + sum(chip.width for chip in chips) <= picture.width:
            break
    for chip in chips:
        picture.paste(chip, (x, y))
        x += chip.width


@cache
def _heading(title: str) -> Image.Image:
    canvas = Canvas(round(width_of(title, 26)) + 24, 34, SHADOW)
    canvas.text(12, 17, title, 26, MINT, "l")
    return canvas.sprite()


@cache
def _chip(card: str, size: int) -> Image.Image:
    width = round(max(width_of(card, size), size * 0.7) + size / 2)
    canvas = Canvas(width + size // 5, 34, SHADOW)
    canvas.box((0, 1, width, 34), 7, MINT)
    canvas.text(width / 2, 17, card, size, SHADOW)
    return canvas.sprite()
