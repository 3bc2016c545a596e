"""The buttons of a member's settings and data."""

from bot.model.people import Setting
from bot.ui.kit.routes import Routes

ROUTES = Routes()


@ROUTES.verb("set")
def choose(setting: Setting, on: bool, /) -> None:
    """Change one setting."""


@ROUTES.verb("language")
def language(code: str = "", /) -> None:
    """Choose one; with any other code, follow Discord's."""


@ROUTES.verb("blocked")
def blocked(page: int, /) -> None:
    """A page of those whom the tapper has blocked."""


@ROUTES.verb("unblock")
def unblock(user_id: int, page: int, /) -> None:
    """Undo a block, and show that page again."""


@ROUTES.verb("away")
def away(days: int, /) -> None:
    """Be away for that long from now; with 0, be back."""


@ROUTES.verb("export")
def export() -> None:
    """Send a copy of all that is stored."""


@ROUTES.verb("ask-forget")
def ask_forget() -> None:
    """Ask before deleting it."""


@ROUTES.verb("forget")
def forget() -> None:
    """Delete it."""
