"""A whole game as a GIF."""

import io
from collections.abc import Sequence

from bot.game.view import PublicView
from bot.render.board import Names, board_image
from bot.render.canvas import palette

MOVE_MS, ENDING_MS = 700, 5000


def draw_film(
    views: Sequence[PublicView], names: Names, reader: int | None = None, move_ms: int = MOVE_MS
) -> bytes:
    """It loops, with a frame for each view."""
    frames, file = (board_image(view, names, reader) for view in views), io.BytesIO()
    next(frames).save(
        file,
        "GIF",
        save_all=True,
        append_images=frames,
        duration=[*[move_ms] * (len(views) - 1), ENDING_MS],
        loop=0,
        palette=palette(),
        optimize=True,  # A frame holds only what has changed, which is a third of the size.
    )
    return file.getvalue()
