"""The buttons of a challenge."""

from bot.ui.kit.routes import Routes

ROUTES = Routes()


@ROUTES.verb("accept")
def accept(challenge_id: int, unrated: bool = False, /) -> None:
    """With `unrated`, the player has been told that it will be."""


@ROUTES.verb("decline")
def decline(challenge_id: int, /) -> None:
    """For the member who is challenged."""


@ROUTES.verb("cancel")
def cancel(challenge_id: int, /) -> None:
    """For the challenger."""


@ROUTES.verb("rematch")
def rematch(game_id: int, unrated: bool = False, /) -> None:
    """Offer a rematch, or accept the other player's offer."""
