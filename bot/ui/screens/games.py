"""A player's games: the list, and the question of which one they mean."""

from collections.abc import Sequence
from math import ceil

from bot.game.score import score
from bot.service.games import Sitting
from bot.service.pages import page_of
from bot.ui.screen import Button, Screen, Style, button_id, in_rows, lines
from bot.ui.screens.paging import footer, pager
from bot.ui.words import bare, names, when

PAGE_SIZE = 10  # More lines than this could pass a message's length.
MAX_BUTTONS = 25


def game_label(sitting: Sitting) -> str:
    game, view = sitting
    return f"Game {game.id} against {bare(game.players[1 - view.seat].name)}"


def which_game(buttons: Sequence[Button]) -> Screen:
    more = len(buttons) - MAX_BUTTONS
    note = f"{more} more don't fit here. `/games` lists all of yours." if more > 0 else None
    shown = buttons[:MAX_BUTTONS]
    return Screen(lines("**Which game?**", note), in_rows(shown, ceil(len(shown) / 5)))


def my_games(sittings: Sequence[Sitting], wanted: int) -> Screen:
    if not sittings:
        return Screen("You have no games going. Start one with `/challenge` or `/practice`.")
    page = page_of(wanted, len(sittings), PAGE_SIZE)
    sittings = sittings[page.offset :][: page.size]
    buttons = [
        Button(
            game_label((game, view)),
            button_id("hand", game.id),
            Style.BLUE if view.on_turn else Style.GREY,
        )
        for game, view in sittings
    ]
    text = lines("**Your games**", *map(_line, sittings), footer(page) if page.pages > 1 else None)
    return Screen(text, [*in_rows(buttons, ceil(len(buttons) / 4)), pager(page, "games")])


def _line(sitting: Sitting) -> str:
    game, view = sitting
    mine, theirs = (score(view.public, seat).total for seat in (view.seat, 1 - view.seat))
    where = f"in <#{game.venue.channel_id}> · move due {when(game.clock.deadline)}"
    return (
        f"- {'**Your turn**' if view.on_turn else 'Waiting'}: game {game.id} against "
        f"{names(game)[1 - view.seat]}, {mine} to {theirs}, "
        + (f"on {game.level}" if game.is_practice else where)
    )
