"""The public board, and a player's side of the table, as pictures."""

from collections.abc import Sequence
from functools import cache, lru_cache, partial

from PIL import Image

from bot.game.board import SEATS
from bot.game.cards import Card
from bot.game.effects import just_gained
from bot.game.outlook import Outlook, outlooks
from bot.game.score import result, score_shown
from bot.game.view import PublicView, SeatView
from bot.render import hand, spaces
from bot.render.canvas import (
    FELT,
    FILL,
    INK,
    MINT,
    SHADOW,
    WHITE,
    WIDTH,
    Canvas,
    Strip,
    blank,
    palette,
    stacked,
    strip,
)
from bot.render.names import drawable, is_recognisable
from bot.render.sprites import NAMES_KEPT, name, paste, put, writing
from bot.text.catalogue import _, language, ngettext
from bot.text.names import colour
from bot.text.results import points_text

Names = Sequence[str | None]
_PLATES_HEIGHT, _PLATE_WIDTH = 68, 282
HEIGHT = _PLATES_HEIGHT + spaces.HEIGHT


def draw_board(view: PublicView, names: Names = (None, None)) -> bytes:
    """A PNG."""
    plates = strip(_PLATES_HEIGHT, FELT, partial(_plates, view, names, None))
    return stacked([plates, _spaces(view, (), language())])


def draw_table(view: SeatView, names: Names = (None, None), wild: Card | None = None) -> bytes:
    """With `wild`, that card's number is on each space that it can go on."""
    strips = [
        strip(_PLATES_HEIGHT, FELT, partial(_plates, view.public, names, view.seat)),
        _spaces(view.public, tuple(outlooks(view)[wild]) if wild else (), language()),
    ]
    if view.hand:
        strips.append(strip(hand.HEIGHT, SHADOW, partial(hand.draw_hand, view, wild)))
    return stacked(strips)


def board_image(view: PublicView, names: Names, reader: int | None = None) -> Image.Image:
    picture, lower = blank(WIDTH, HEIGHT, FELT), blank(WIDTH, spaces.HEIGHT, FELT)
    picture.putpalette(palette())
    _plates(view, names, reader, picture)
    spaces.draw_spaces(view, (), lower)
    paste(picture, lower, 0, _PLATES_HEIGHT)
    return picture


def drawn_name(seat: int, names: Names, reader: int | None) -> str:
    """A player goes by their colour if the font can't draw their name, or can't tell it apart."""
    if seat == reader:
        return _("You")
    own, other = _legible(names[seat]), _legible(names[1 - seat])
    return own if own and (own != other or reader is not None) else colour(seat)


@lru_cache(maxsize=NAMES_KEPT)
def _legible(name: str | None) -> str:
    return drawable(name) if name and is_recognisable(name) else ""


@lru_cache(maxsize=8)
def _spaces(view: PublicView, offered: tuple[Outlook, ...], in_language: str) -> Strip:
    """A move's board and its two tables share these rows."""
    return strip(spaces.HEIGHT, FELT, partial(spaces.draw_spaces, view, offered))


def _plates(view: PublicView, names: Names, reader: int | None, picture: Image.Image) -> None:
    lit = result(view).winner if view.over else view.to_move
    for seat in SEATS:
        x = 12 if seat == (reader or 0) else WIDTH - 12 - _PLATE_WIDTH
        inks = (INK[seat], FILL[seat]) if seat == lit else (WHITE, SHADOW)
        paste(picture, _plate(seat, seat == lit), x, 8)
        status = _status(view, seat, seat == lit)
        who = name(drawn_name(seat, names, reader), 23, inks, 160)
        put(picture, who, x + 40, 26 if status else 37, "l")
        if status:
            faint = inks if seat == lit else (MINT, SHADOW)
            put(picture, writing(status, 19, faint, 160), x + 40, 51, "l")
        total = points_text(score_shown(view, seat).total)
        put(picture, writing(total, 42, inks, 72), x + _PLATE_WIDTH - 12, 37, "r")


def _status(view: PublicView, seat: int, is_lit: bool) -> str:
    if is_lit:
        # Translators: drawn under a player's name, or under "You", in 15 characters.
        return _("winner") if view.over else _("to play")
    if gained := just_gained(view, seat):
        # Translators: points just won. It is drawn under a name, or "You", in 15 characters.
        return _("gained {points}", points=gained)
    if view.deck_size or not (held := view.hand_sizes[seat]):
        return ""
    return ngettext("{count} card", "{count} cards", held)


@cache
def _plate(seat: int, is_lit: bool) -> Image.Image:
    canvas = Canvas(_PLATE_WIDTH, 58, FELT)
    canvas.box((0, 0, _PLATE_WIDTH, 58), 12, FILL[seat])
    if not is_lit:
        canvas.box((2, 2, _PLATE_WIDTH - 2, 56), 10, SHADOW)
    canvas.mark(22, 29, 10, seat, INK[seat] if is_lit else FILL[seat])
    return canvas.sprite()
