"""Moderators' buttons."""

from bot.ui.kit.routes import Routes

ROUTES = Routes()


@ROUTES.verb("live")
def live_games(page: int = 1, /) -> None:
    """A page of the games in progress."""


@ROUTES.verb("ask-end")
def ask_end(game_id: int, /) -> None:
    """Ask before calling a game off."""


@ROUTES.verb("end")
def end(game_id: int, /) -> None:
    """Call it off."""


@ROUTES.verb("void")
def void(game_id: int, /) -> None:
    """Strike out its result."""


@ROUTES.verb("season")
def end_season(number: int, /) -> None:
    """End that season, if it is still the current one."""


@ROUTES.verb("log")
def log(page: int = 1, /) -> None:
    """A page of the moderators' log."""
