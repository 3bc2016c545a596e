"""The buttons of the rules, the tutorial, practice and reviews."""

from bot.game.actions import Action
from bot.game.level import Level
from bot.game.view import Ending
from bot.model.steps import Panel, Step
from bot.ui.kit.routes import Routes

ROUTES = Routes()
OWN_SEAT = -1  # or the first, for a spectator


@ROUTES.verb("rules")
def rules(page: str = "start", /) -> None:
    """A page of the rules."""


@ROUTES.verb("how")
def open_rules() -> None:
    """The rules in a message of their own, so that the tapped table stays."""


@ROUTES.verb("learn")
def lesson(number: int = 0, done: int = 0, tap: Action | Step = Panel.MAIN, /) -> None:
    """The tutorial's whole state: the lesson, how many of its tasks are done, and the tap."""


@ROUTES.verb("teach")
def open_lesson(number: int, /) -> None:
    """A lesson in a message of its own, so that the tapped review stays."""


@ROUTES.verb("practice")
def practice(level: Level, ending: Ending = Ending.PLAY_OUT, /) -> None:
    """Start a game against the computer."""


@ROUTES.verb("hint")
def hint(game_id: int, /) -> None:
    """Ask for the expert's choice."""


@ROUTES.verb("undo")
def undo(game_id: int, number: int, /) -> None:
    """Take back a turn, if the game is still at action `number`."""


@ROUTES.verb("retry")
def retry(game_id: int, number: int, /) -> None:
    """Start a practice game from a finished one, before action `number`."""


@ROUTES.verb("analyse")
def open_review(game_id: int, seat: int = OWN_SEAT, /) -> None:
    """Open a review in a message of its own."""


@ROUTES.verb("review")
def review(game_id: int, seat: int, item: int, /) -> None:
    """Item 0 is the chart, and 1 to 3 are the mistakes."""
