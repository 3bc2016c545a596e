"""The buttons of the leaderboard, a profile and a replay. Only a DM needs a `server`."""

from bot.model.leaderboard import Form
from bot.ui.kit.routes import Routes

ROUTES = Routes()


@ROUTES.verb("top")
def page(
    caller_id: int, season: int, page: int, form: Form = Form.USUAL, server: int = 0, /
) -> None:
    """A page of the leaderboard that `caller_id` posted."""


@ROUTES.verb("profile")
def profile(user_id: int, form: Form, server: int = 0, /) -> None:
    """A member's profile."""


@ROUTES.verb("history")
def history(user_id: int, page: int, server: int = 0, /) -> None:
    """A page of a member's finished games."""


@ROUTES.verb("practised")
def practised(page: int, /) -> None:
    """A page of the tapper's own practice games."""


@ROUTES.verb("replay")
def replay(game_id: int, /) -> None:
    """Open a replay, on a GIF of the whole game."""


@ROUTES.verb("share-replay")
def share(game_id: int, /) -> None:
    """Post that GIF for everyone to see."""


@ROUTES.verb("step")
def step(game_id: int, number: int, key: str, /) -> None:
    """Turn a replay to a move. `key` only tells apart two buttons that lead to the same one."""


@ROUTES.verb("download")
def download(game_id: int, /) -> None:
    """The game's record, as a file."""
