"""The parts of the board picture, each drawn once for the words that it is given."""

from functools import cache, lru_cache

from PIL import Image

from bot.game.board import LOCK_DEPTH, Stack
from bot.game.cards import RANKS, Card
from bot.render.canvas import (
    FILL,
    GOLD,
    GREY,
    INK,
    NIGHT,
    PANEL,
    RED,
    SHADE,
    SLATE,
    VIOLET,
    WHITE,
    Canvas,
    Colour,
)
from bot.text.catalogue import _

PITCH = 138
TILE_HEIGHT = 216
ZONE_WIDTH = 3 * PITCH + 14


def paste_space(
    picture: Image.Image, x: int, y: int, space: int, stack: Stack, last: bool = False
) -> None:
    badge = _("LAST") if last else ""
    picture.paste(_tile(space, stack.owner, len(stack.cards), badge), (x, y))
    if stack.owner is not None:
        top = stack.cards[-1]
        picture.paste(_top_card(top, stack.owner, top.rank != space), (x + 18, y + 106))


@cache
def _tile(space: int, owner: int | None, depth: int, badge: str) -> Image.Image:
    canvas = Canvas(PITCH, TILE_HEIGHT, PANEL)
    middle, pips = PITCH / 2, [28.5 + 27 * pip for pip in range(LOCK_DEPTH)]
    if badge:
        canvas.box((0, 9, PITCH, TILE_HEIGHT), 21, WHITE)
        canvas.box((4, 13, PITCH - 4, TILE_HEIGHT - 4), 17, PANEL)
    face = (6, 15, PITCH - 6, TILE_HEIGHT - 6)
    if owner is None:
        canvas.box(face, 15, SLATE)
        canvas.text(middle, 66, RANKS[space], 72, GREY)
        for x in pips:
            canvas.disc(x, 186, 7, PANEL)
        return canvas.sprite()

    if depth == LOCK_DEPTH:
        canvas.box(face, 15, GOLD)
        canvas.box((13, 22, PITCH - 13, 162), 9, FILL[owner])
        canvas.mark(middle - 24, 188, 12, owner, NIGHT)
        canvas.padlock(middle + 18, 185, NIGHT, GOLD)
    else:
        canvas.box(face, 15, SHADE[owner])
        canvas.box((6, 15, PITCH - 6, 150), 15, FILL[owner])
        canvas.box((6, 120, PITCH - 6, 163), 0, FILL[owner])
        for pip, x in enumerate(pips):
            if pip < depth:
                canvas.mark(x, 186, 11.5, owner, INK[owner])
            else:
                canvas.mark(x, 186, 7, owner, FILL[owner])
    canvas.text(middle, 66, RANKS[space], 72, INK[owner])
    if badge:
        canvas.box((27, 0, PITCH - 27, 29), 12, WHITE)
        canvas.text(middle, 15, badge, 25, NIGHT)
    return canvas.sprite()


@cache
def _top_card(card: Card, owner: int, wild: bool) -> Image.Image:
    canvas = Canvas(102, 50, FILL[owner])
    canvas.box((0, 0, 102, 50), 9, VIOLET if wild else WHITE)
    ink = WHITE if wild else RED if card.suit in "HD" else NIGHT
    shift = 7 if len(RANKS[card.rank]) > 1 else 0
    canvas.text(48 + shift, 25, RANKS[card.rank], 38, ink, "r")
    canvas.suit(69 + shift, 25, 16, card.suit, ink)
    return canvas.sprite()


def _colours(seat: int | None) -> tuple[Colour, Colour]:
    return (PANEL, GREY) if seat is None else (FILL[seat], INK[seat])


@cache
def plate(seat: int, lit: bool, name: str, status: str) -> Image.Image:
    """A player's colour and state. It is lit on their turn, and when they have won."""
    canvas = Canvas(380, 104, NIGHT)
    ground, ink = _colours(seat) if lit else (PANEL, WHITE)
    canvas.box((0, 0, 380, 104), 20, FILL[seat])
    canvas.box((4, 4, 376, 100), 16, ground)
    canvas.mark(42, 52, 20, seat, ink if lit else FILL[seat])
    canvas.text(76, 33, name, 38, ink, "l")
    canvas.text(76, 75, status, 28, ink if lit else GREY, "l")
    return canvas.sprite()


@lru_cache(maxsize=256)
def points(total: int, lit_seat: int | None) -> Image.Image:
    ground, ink = (PANEL, WHITE) if lit_seat is None else _colours(lit_seat)
    canvas = Canvas(132, 76, ground)
    canvas.text(130, 38, str(total).replace("-", "−"), 68, ink, "r")
    return canvas.sprite()


@cache
def deck(size: int, title: str) -> Image.Image:
    canvas = Canvas(200, 104, NIGHT)
    ink = WHITE if size > 4 else GOLD
    for layer in range(3, 0, -1):
        if size > 4 * (layer - 1):
            x, y = 14 + 6 * layer, 27 - 6 * layer
            canvas.box((x - 3, y - 3, x + 55, y + 77), 11, NIGHT)
            canvas.box((x, y, x + 52, y + 74), 8, ink if layer == 1 else GREY)
    canvas.box((24, 25, 68, 91), 5, VIOLET if size else PANEL)
    if size:
        canvas.padlock(46, 58, WHITE, VIOLET)
    canvas.text(142, 27, title, 28, GREY)
    canvas.text(142, 72, str(size), 54, ink)
    return canvas.sprite()


@cache
def zone_band(name: str, power: str, width: int, held_by: int | None) -> Image.Image:
    """A zone's name and what it gives, in its holder's colour."""
    canvas = Canvas(width, 50, NIGHT)
    ground, ink = _colours(held_by)
    canvas.box((0, 0, width, 90), 18, ground)
    if held_by is not None:
        canvas.mark(28, 26, 12, held_by, ink)
    left, name_ink = (16, WHITE) if held_by is None else (48, ink)
    canvas.text(left, 26, name, 31, name_ink, "l")
    canvas.text(width - 16, 27, power, 29, ink, "r")
    return canvas.sprite()


@cache
def wilds_badge(on: bool, title: str, state: str) -> Image.Image:
    canvas = Canvas(108, 150, NIGHT)
    ink = WHITE if on else GREY
    if on:
        canvas.box((0, 0, 108, 150), 16, VIOLET)
    canvas.star(54, 42, 28, GOLD if on else SLATE)
    canvas.text(54, 90, title, 27, ink)
    canvas.text(54, 123, state, 31, ink)
    return canvas.sprite()


@cache
def run_bar(seat: int, label: str) -> Image.Image:
    width = 3 * PITCH - 12
    canvas = Canvas(width, 40, PANEL)
    canvas.box((0, 0, width, 40), 12, FILL[seat])
    canvas.mark(width / 2 - 78, 20, 11, seat, INK[seat])
    canvas.text(width / 2 - 56, 20, label, 30, INK[seat], "l")
    return canvas.sprite()
