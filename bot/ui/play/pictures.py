"""A screen with a game's picture, which can also be told in words."""

import re
from collections.abc import Hashable, Sequence
from functools import partial

from bot.game.board import SEATS
from bot.game.score import score_shown
from bot.game.view import PublicView, SeatView
from bot.model.games import Game
from bot.model.steps import Step
from bot.render.board import draw_board, draw_table
from bot.text.board import board_alt, spaces_text, table_alt, table_text
from bot.text.catalogue import _
from bot.text.names import MARKS, as_text, colour, name_of
from bot.text.results import points_text
from bot.ui.message.screen import Picture, Rows, Screen
from bot.ui.play.hand import wild_being_placed

Names = tuple[str | None, ...]


def players(game: Game) -> tuple[str, ...]:
    return tuple(map(name_of, game.players))


def with_board(
    subject: Hashable, view: PublicView, text: str, rows: Rows, who: Names = (None, None)
) -> Screen:
    """As a spectator sees it. A player with no name goes by their colour."""
    picture = Picture(
        subject,
        version=(view, who),
        draw=partial(draw_board, view, who),
        alt=partial(board_alt, view, who),
        instead=lambda: spaces_text(view, _written(who)),
        is_quick=True,
    )
    return Screen(text, rows, picture)


def with_table(
    subject: Hashable,
    view: SeatView,
    text: str,
    rows: Rows,
    who: Names = (None, None),
    step: Step | None = None,
) -> Screen:
    """With a hand, so only for a message that nobody else sees."""
    wild = wild_being_placed(view, step)
    picture = Picture(
        (subject, view.seat),
        version=(view, who, wild),
        draw=partial(draw_table, view, who, wild),
        alt=partial(table_alt, view, who, wild),
        instead=lambda: table_text(view, _written(who), wild),
        is_quick=True,
    )
    return Screen(text, rows, picture)


def scoreline(view: PublicView, who: Sequence[str], reader: int | None = None) -> str:
    """Also in the picture, but a notification has none. A spectator is told who is which colour."""
    points = [points_text(score_shown(view, seat).total) for seat in SEATS]
    if reader is None:
        return ", ".join(f"{MARKS[it]}\u00a0**{who[it]}\u00a0{points[it]}**" for it in SEATS)
    mine, theirs, name = points[reader], points[1 - reader], who[1 - reader]
    said = _("**You {mine}, {name} {theirs}.**", mine=mine, name=name, theirs=theirs)
    return re.sub(r" (?=[−\d])", "\u00a0", said)  # A number stays on its player's line.


def _written(who: Names) -> list[str]:
    return [as_text(name) if name else colour(seat) for seat, name in enumerate(who)]
