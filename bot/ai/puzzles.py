"""The shipped puzzles, and the computer's part in one. It needs no NumPy."""

import json
from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from bot.ai.endgame import WORK, result_after, solve
from bot.game.actions import Action, Pass
from bot.game.legal import legal_actions
from bot.game.position import Position
from bot.game.record import parse_record

FILE = files("bot.ai").joinpath("puzzles.jsonl")


class State(Enum):
    OPEN = auto()
    MISSED = auto()
    SOLVED = auto()


class Progress(NamedTuple):
    state: State
    seat: int  # the solver's
    position: Position  # after the computer's answer, or after a miss the end
    fresh: int  # how many actions have been taken from the solver's last choice on
    refutation: tuple[Position, ...] = ()  # after a miss: from just before it, to the end


@cache
def _lines() -> list[str]:
    return FILE.read_text("utf-8").splitlines()


def start_of(number: int) -> Position:
    """After the last, they begin again. There are whole weeks of them, so the grades hold."""
    return parse_record(json.loads(_lines()[(number - 1) % len(_lines())])).positions()[-1]


def play(number: int, line: Sequence[Action]) -> Progress:
    """The puzzle after the solver's own cards. Raises Illegal."""
    position = start_of(number)
    seat, since = position.public.to_move or 0, len(position.public.moves)
    for action in line:
        before, since = position, len(position.public.moves)
        position = before.after(action)
        if result_after(before.view(seat), action) != 1:
            lost = (before, position, *_best_play(position, lambda it: True))
            return Progress(State.MISSED, seat, lost[-1], len(lost) - 1, lost)
        position = [position, *_best_play(position, lambda it: _needs_no_tap(it, seat))][-1]
    state = State.SOLVED if position.public.over else State.OPEN
    return Progress(state, seat, position, len(position.public.moves) - since)


def _needs_no_tap(position: Position, seat: int) -> bool:
    return position.public.to_move != seat or legal_actions(position.view(seat)) == [Pass()]


def best_move(position: Position, seat: int) -> Action:
    view = position.view(seat)
    return solve(view, legal_actions(view), polish=WORK).action


def _best_play(position: Position, goes_on: Callable[[Position], bool]) -> Iterator[Position]:
    while (seat := position.public.to_move) is not None and goes_on(position):
        yield (position := position.after(best_move(position, seat)))
