"""A tournament's buttons."""

from enum import StrEnum

from bot.model.leaderboard import Form
from bot.ui.kit.routes import Routes

ROUTES = Routes()


class Field(StrEnum):
    """What can be edited before the start."""

    NAME = "name"
    STARTS = "starts"
    ENDS = "ends"
    ROUNDS = "rounds"
    PACE = "pace"


@ROUTES.verb("tournament")
def show(tournament_id: int, /) -> None:
    """As it stands, in private."""


@ROUTES.verb("enter")
def join(tournament_id: int, /) -> None:
    """Join, check in or rejoin."""


@ROUTES.verb("unenter")
def leave(tournament_id: int, /) -> None:
    """Be paired no more."""


@ROUTES.verb("my-game")
def my_game(tournament_id: int, /) -> None:
    """The tapper's table in this round."""


@ROUTES.verb("places")
def standings(tournament_id: int, page: int, form: Form = Form.USUAL, /) -> None:
    """A page of its standings, or of its entrants until it starts."""


@ROUTES.verb("pairings")
def pairings(tournament_id: int, page: int, /) -> None:
    """A page of its games, latest round first."""


@ROUTES.verb("records")
def download(tournament_id: int, /) -> None:
    """Its standings and its finished games, as files."""


@ROUTES.verb("organise")
def manage(tournament_id: int, /) -> None:
    """All that an organiser can do with it now."""


@ROUTES.verb("ask-edit")
def ask_edit(tournament_id: int, field: Field, /) -> None:
    """A box to type it in."""


@ROUTES.verb("edit")
def edit(tournament_id: int, field: Field, value: str = "", /) -> None:
    """Change its plan."""


@ROUTES.verb("begin")
def start(tournament_id: int, /) -> None:
    """Start it now."""


@ROUTES.verb("ask-abandon")
def ask_cancel(tournament_id: int, /) -> None:
    """Ask before cancelling it."""


@ROUTES.verb("abandon")
def cancel(tournament_id: int, /) -> None:
    """Cancel it."""


@ROUTES.verb("ask-remove")
def ask_remove(tournament_id: int, user_id: int = 0, /) -> None:
    """Ask before removing an entrant."""


@ROUTES.verb("remove")
def remove(tournament_id: int, user_id: int, /) -> None:
    """Take an entrant out for good."""
