"""The board as a picture. It holds no names: a small font would draw most scripts as boxes."""

from functools import cache

from PIL import Image

from bot.game.actions import Play
from bot.game.board import SEATS, all_locked, holder
from bot.game.cards import POINT, TEMPO, WILD
from bot.game.effects import recent_moves
from bot.game.score import result, runs, score_shown
from bot.game.view import PublicView
from bot.render import sprites
from bot.render.canvas import NIGHT, PANEL, Canvas, png
from bot.render.sprites import PITCH, ZONE_WIDTH
from bot.text.catalogue import _, ngettext
from bot.text.names import colour

WIDTH, HEIGHT = 1000, 750
_CORNERS = {TEMPO: (10, 128), WILD: (562, 128), POINT: (10, 416)}


@cache
def _ground() -> Image.Image:
    canvas = Canvas(WIDTH, HEIGHT, NIGHT, scale=2)
    for zone, (x, y) in _CORNERS.items():
        canvas.box(
            (x, y, x + len(zone) * PITCH + 14, y + (324 if zone is POINT else 276)), 18, PANEL
        )
    return canvas.sprite()


def draw_board(view: PublicView) -> bytes:
    """A 1000 by 750 PNG."""
    picture, board = _ground().copy(), view.board
    lit = result(view).winner if view.over else view.to_move
    for seat, x in zip(SEATS, (10, 610), strict=True):
        status = ngettext("{count} card", "{count} cards", view.hand_sizes[seat])
        if seat == lit:
            status = _("WINS") if view.over else _("TO PLAY")
        picture.paste(sprites.plate(seat, seat == lit, colour(seat), status), (x, 12))
        total = score_shown(view, seat).total
        picture.paste(sprites.points(total, seat if seat == lit else None), (x + 230, 26))
    picture.paste(sprites.deck(view.deck_size, _("DECK")), (400, 12))
    wilds = _("ON") if view.wilds_on else _("OFF")
    picture.paste(sprites.wilds_badge(view.wilds_on, _("WILDS"), wilds), (446, 214))

    tempo = holder(board, TEMPO)
    bonus = tempo is not None and all_locked(board, TEMPO)
    bands = {
        TEMPO: (_("TEMPO"), _("+10 · play 2") if bonus else _("2 cards a turn"), ZONE_WIDTH, tempo),
        WILD: (_("WILD"), _("+10 · hand of 6"), ZONE_WIDTH, holder(board, WILD)),
        POINT: (_("POINT"), _("3 in a row is a run: +5 or more"), WIDTH - 20, None),
    }
    played = {move.action.space for move in recent_moves(view) if isinstance(move.action, Play)}
    for zone, (x, y) in _CORNERS.items():
        picture.paste(sprites.zone_band(*bands[zone]), (x, y))
        for column, space in enumerate(zone):
            left = x + 7 + column * PITCH
            sprites.paste_space(picture, left, y + 52, space, board[space], space in played)

    for seat in SEATS:
        for run in runs(board, seat):
            left = 23 + (run.spaces.start - POINT.start) * PITCH
            label = _("RUN +{points}", points=run.points)
            picture.paste(sprites.run_bar(seat, label), (left, 690))
    return png(picture)
