"""The buttons of a challenge."""

from bot.game.view import Ending
from bot.model.clock import Pace
from bot.ui.kit.routes import Routes

ROUTES = Routes()


@ROUTES.verb("accept")
def accept(challenge_id: int, unrated: bool = False, /) -> None:
    """With `unrated`, the player has been told that it will be."""


@ROUTES.verb("decline")
def decline(challenge_id: int, /) -> None:
    """For its maker, this cancels it."""


@ROUTES.verb("block")
def block(challenge_id: int, /) -> None:
    """Have no more to do with its challenger."""


@ROUTES.verb("block-member")
def block_member(user_id: int, /) -> None:
    """The same, from a message that outlasts any challenge."""


@ROUTES.verb("cancel")
def cancel(challenge_id: int, /) -> None:
    """For the challenger."""


@ROUTES.verb("rematch")
def rematch(game_id: int, unrated: bool = False, /) -> None:
    """Offer a rematch, or accept the other player's offer."""


@ROUTES.verb("queue")
def queue(pace: Pace, alone: bool = False, beside: bool = False, /) -> None:
    """Be paired, or wait. With `alone`, pass over those who could only be played unrated.

    With `beside`, the tapped message holds another place in the queue, and stays.
    """


@ROUTES.verb("take")
def take(challenge_id: int, unrated: bool, /) -> None:
    """Accept a waiting challenge that was offered in private."""


@ROUTES.verb("post")
def post(
    ending: Ending, pace: Pace, rated: bool, best_of: int = 1, is_flexible: bool = False, /
) -> None:
    """Post an open challenge, though others are waiting."""


@ROUTES.verb("withdraw")
def withdraw(challenge_id: int, /) -> None:
    """Leave the queue or cancel a challenge, from a private message anywhere."""


@ROUTES.verb("meanwhile")
def meanwhile() -> None:
    """Play the computer, and keep one's place."""
