"""The board as a picture."""

from collections.abc import Sequence
from functools import cache

from PIL import Image

from bot.game.actions import Play
from bot.game.board import SEATS, all_locked, holder
from bot.game.cards import POINT, RANKS, TEMPO, WILD
from bot.game.effects import recent_moves
from bot.game.score import result, runs, score_shown
from bot.game.view import PublicView
from bot.render import sprites
from bot.render.canvas import FELT, SHADOW, Canvas, png
from bot.render.lettering import can_draw
from bot.render.sprites import BAND_HEIGHT, PITCH, PLATE_WIDTH, TILE_HEIGHT
from bot.text.board import left_to_note
from bot.text.catalogue import _, ngettext
from bot.text.names import colour

WIDTH, HEIGHT = 800, 480
_CORNERS = {TEMPO: (4, 94), WILD: (452, 94), POINT: (4, 270)}
_DISCARDS_AT = (4, 444)


def draw_board(view: PublicView, names: Sequence[str | None] = (None, None)) -> bytes:
    """A PNG. A player whose name the font can't draw goes by their colour."""
    picture = _ground().copy()
    _players(picture, view, names)
    _zones(picture, view)
    _spaces(picture, view)
    _discards(picture, view)
    return png(picture)


def _width(zone: range) -> int:
    return len(zone) * PITCH + 8


@cache
def _ground() -> Image.Image:
    canvas = Canvas(WIDTH, HEIGHT, SHADOW, scale=2)
    for zone, (x, y) in _CORNERS.items():
        canvas.box((x, y, x + _width(zone), y + BAND_HEIGHT + TILE_HEIGHT + 4), 14, FELT)
    return canvas.sprite()


def _players(picture: Image.Image, view: PublicView, names: Sequence[str | None]) -> None:
    lit = result(view).winner if view.over else view.to_move
    for seat, name, x in zip(SEATS, names, (4, WIDTH - 4 - PLATE_WIDTH), strict=True):
        status = ngettext("{count} card", "{count} cards", view.hand_sizes[seat])
        if seat == lit:
            status = _("WINS") if view.over else _("TO PLAY")
        name = name if name and can_draw(name) else colour(seat)
        total = score_shown(view, seat).total
        sprites.paste_player(picture, x, 4, seat, seat == lit, name, status, total)
    picture.paste(sprites.deck(view.deck_size, _("DECK")), (_CORNERS[WILD][0] - 104, 4))


def _zones(picture: Image.Image, view: PublicView) -> None:
    board = view.board
    made = [(seat, run) for seat in SEATS for run in runs(board, seat)]
    tempo, wild = holder(board, TEMPO), holder(board, WILD)
    if tempo is None:
        tempo_gives = _("all 3: play twice")
    else:
        tempo_gives = _("+10 · play twice") if all_locked(board, TEMPO) else _("play twice")
    bands = {
        TEMPO: (_("TEMPO"), tempo_gives, tempo),
        WILD: (_("WILD"), _("all 3: +10") if wild is None else _("+10 · hand of 6"), wild),
        POINT: ("", "", None) if made else (_("RUN"), _("3 in a row: +5 or more"), None),
    }
    for zone, corner in _CORNERS.items():
        picture.paste(sprites.zone_band(_width(zone), *bands[zone]), corner)
    x, y = _CORNERS[POINT]
    for seat, run in made:
        left = x + 8 + (run.spaces.start - POINT.start) * PITCH
        picture.paste(sprites.run_bar(seat, _("RUN +{points}", points=run.points)), (left, y + 4))
    wilds = _("ON") if view.wilds_on else _("OFF")
    picture.paste(sprites.wilds_badge(view.wilds_on, _("WILDS"), wilds), (352, 124))


def _spaces(picture: Image.Image, view: PublicView) -> None:
    played = {move.action.space for move in recent_moves(view) if isinstance(move.action, Play)}
    noted = left_to_note(view)
    for zone, (x, y) in _CORNERS.items():
        for column, space in enumerate(zone):
            at = (x + 4 + column * PITCH, y + BAND_HEIGHT)
            sprites.paste_space(
                picture, *at, space, view.board[space], space in played, noted.get(space)
            )


def _discards(picture: Image.Image, view: PublicView) -> None:
    ranks = sorted(card.rank for pile in view.discards for card in pile)
    counted = [
        RANKS[rank] + (f"×{ranks.count(rank)}" if ranks.count(rank) > 1 else "")
        for rank in dict.fromkeys(ranks)
    ]
    title = _("DISCARDED") if ranks else _("NO DISCARDS")
    sprites.paste_discards(picture, *_DISCARDS_AT, title, counted)
