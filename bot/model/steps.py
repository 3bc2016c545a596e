"""What a player's table is showing. Its text is stored, and is in button ids."""

from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum

from bot.game.actions import Action, parse_action
from bot.game.cards import Card, parse_card


class Panel(StrEnum):
    MAIN = "main"
    MOVES = "moves"
    END = "resign"
    DISCARD = "discard"
    MORE = "more"


@dataclass(frozen=True, slots=True)
class WildChoice:
    card: Card

    def __str__(self) -> str:
        return f"wild-{self.card}"


@dataclass(frozen=True, slots=True)
class Hint:
    number: int  # of the action that it is for
    action: Action
    then: Action | None = None

    def __str__(self) -> str:
        return f"hint {self.number} {self.action}" + (f", {self.then}" if self.then else "")


@dataclass(frozen=True, slots=True)
class Confirm:
    number: int
    action: Action

    def __str__(self) -> str:
        return f"confirm {self.number} {self.action}"


Step = Panel | WildChoice | Hint | Confirm
_ON_POSTED_BUTTONS = {"call-off": Panel.END, "seen": Panel.MORE}


def parse_step(text: str) -> Step:
    """Anything unknown is the hand itself."""
    with suppress(ValueError):
        if text.startswith("wild-"):
            return WildChoice(parse_card(text.removeprefix("wild-")))
        if text.startswith(("hint ", "confirm ")):
            kind, number, actions = text.split(" ", 2)
            first, *then = map(parse_action, actions.split(","))
            return (
                Hint(int(number), first, *then[:1])
                if kind == "hint"
                else Confirm(int(number), first)
            )
        return _ON_POSTED_BUTTONS.get(text) or Panel(text)
    return Panel.MAIN
