"""The buttons of a puzzle."""

from bot.model.steps import Panel, Step
from bot.ui.kit.routes import Routes

ROUTES = Routes()


@ROUTES.verb("daily")
def today() -> None:
    """Whichever puzzle is today's when it is tapped."""


@ROUTES.verb("puzzle")
def puzzle(number: int, line: str = "", step: Step = Panel.MAIN, /) -> None:
    """A puzzle's whole state: the solver's cards so far, between commas, and the table's step."""


@ROUTES.verb("solution")
def solution(number: int, /) -> None:
    """Begin again, and be shown each move."""


@ROUTES.verb("share")
def share(number: int, /) -> None:
    """Tell the channel that it is solved."""
