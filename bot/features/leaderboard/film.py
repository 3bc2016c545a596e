"""A finished game as a GIF: where a replay opens, and what a player shares."""

from bot.features.leaderboard import routes
from bot.features.leaderboard.replay import look_closer
from bot.features.leaderboard.service.replays import can_be_shared
from bot.render.film import draw_film
from bot.service.games import Finished
from bot.text.board import MAX_ALT, board_alt, spaces_text
from bot.text.catalogue import _
from bot.text.names import names
from bot.ui.message.screen import Button, Picture, Screen, Style, lines
from bot.ui.play.pictures import players
from bot.ui.play.result import headline


def film(finished: Finished, viewer: int | None = None) -> Screen:
    """With no `viewer`, it is for a channel."""
    game, who = finished.game, names(finished.game)
    head = _(
        "**Replay** of game {game}, {first} against {second}.",
        game=game.id,
        first=who[0],
        second=who[1],
    )
    # Translators: a button beside Share, of at most 20 characters.
    buttons = [Button(_("Move by move"), routes.step(game.id, 0, "Start"))]
    if viewer and game.seat_of(viewer) is not None and can_be_shared(game):
        buttons.append(Button(_("Share"), routes.share(game.id), Style.GREEN))
    rows = [buttons, look_closer(game) if viewer else []]
    return Screen(lines(head, headline(game)), rows, _picture(finished))


def _picture(finished: Finished) -> Picture:
    game, drawn_as = finished.game, players(finished.game)

    def alt() -> str:
        intro = _("The board, move by move. This is how it ends.")
        text = lines(intro, board_alt(finished.positions()[-1].public, drawn_as))
        return text if len(text) <= MAX_ALT else text[: text.rindex("\n", 0, MAX_ALT)]

    return Picture(
        game.id,
        version=drawn_as,
        draw=lambda: draw_film([it.public for it in finished.positions()], drawn_as),
        alt=alt,
        instead=lambda: spaces_text(finished.positions()[-1].public, names(game)),
        is_film=True,
    )
