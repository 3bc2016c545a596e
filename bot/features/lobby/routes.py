"""The lobby's own buttons."""

from bot.ui.kit.routes import Routes

ROUTES = Routes()


@ROUTES.verb("ping")
def ping(wanted: bool | None = None, /) -> None:
    """Turn Ping me on or off; by default, to whichever it isn't."""


@ROUTES.verb("watch")
def watch(page: int, /) -> None:
    """A page of the games that the tapper may see."""
