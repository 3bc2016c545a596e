"""The buttons of a game."""

from bot.game.actions import Action
from bot.model.steps import Panel, Step
from bot.ui.kit.routes import Routes

ROUTES = Routes()


@ROUTES.verb("hand")
def hand(game_id: int, step: Step = Panel.MAIN, /) -> None:
    """Bring up the tapper's table."""


@ROUTES.verb("open")
def open_step(game_id: int, step: Step = Panel.MAIN, /) -> None:
    """Turn a table to one of its steps."""


@ROUTES.verb("move")
def move(game_id: int, number: int, action: Action, /) -> None:
    """Take the game's action `number`."""


@ROUTES.verb("resign")
def resign(game_id: int, /) -> None:
    """Give up, once that has been confirmed."""


@ROUTES.verb("leave")
def leave(game_id: int, ask_first: bool = False, /) -> None:
    """Walk out. Once both have played a card, or with `ask_first`, this only opens End game."""


@ROUTES.verb("off")
def call_off(game_id: int, agreeing: bool, /) -> None:
    """Offer to call the game off, or agree to the other player's offer."""


@ROUTES.verb("next")
def next_game(game_id: int, /) -> None:
    """Open the most pressing game, apart from this one, that is waiting on the tapper."""


@ROUTES.verb("claim")
def claim(game_id: int, number: int, /) -> None:
    """Take the win, or the point, from a player who is late with action `number`."""


@ROUTES.verb("gg")
def good_game(game_id: int, /) -> None:
    """Say so to the opponent, once."""


@ROUTES.verb("board")
def board(game_id: int, /) -> None:
    """Bring the board to the end of the channel."""


@ROUTES.verb("games")
def games(page: int, /) -> None:
    """A page of the tapper's live games."""
