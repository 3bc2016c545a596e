"""A player's games: the list, and the question of which one they mean."""

from collections.abc import Sequence

from bot.game.score import score
from bot.service.games import Sitting
from bot.ui.screen import Button, Screen, Style, button_id, in_rows, lines
from bot.ui.words import bare, names, when

_DETAILED = 10  # More lines than this could pass a message's length.


def game_label(sitting: Sitting) -> str:
    game, view = sitting
    return f"Game {game.id} against {bare(game.players[1 - view.seat].name)}"


def which_game(buttons: Sequence[Button]) -> Screen:
    return Screen("**Which game?**", _packed(buttons))


def my_games(sittings: Sequence[Sitting]) -> Screen:
    if not sittings:
        return Screen("You have no games going. Start one with `/challenge` or `/practice`.")
    buttons = [
        Button(
            game_label((game, view)),
            button_id("hand", game.id),
            Style.BLUE if view.on_turn else Style.GREY,
        )
        for game, view in sittings
    ]
    more = f"…and {len(sittings) - _DETAILED} more." if len(sittings) > _DETAILED else None
    return Screen(
        lines("**Your games**", *map(_line, sittings[:_DETAILED]), more), _packed(buttons)
    )


def _packed(buttons: Sequence[Button]) -> list[Sequence[Button]]:
    return in_rows(buttons[:25], min(5, (len(buttons) + 4) // 5))


def _line(sitting: Sitting) -> str:
    game, view = sitting
    mine, theirs = (score(view.public, seat).total for seat in (view.seat, 1 - view.seat))
    where = f"in <#{game.venue.channel_id}> · move due {when(game.clock.deadline)}"
    return (
        f"- {'**Your turn**' if view.on_turn else 'Waiting'}: game {game.id} against "
        f"{names(game)[1 - view.seat]}, {mine} to {theirs}, "
        + (f"on {game.level}" if game.is_practice else where)
    )
