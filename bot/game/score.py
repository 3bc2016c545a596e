"""The score, counted from the board as it stands, and who has won."""

from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from bot.game.board import SEATS, Board, all_locked, holder
from bot.game.cards import POINT, TEMPO, WILD
from bot.game.view import PublicView, Reason

LOCK_POINTS = 3
ZONE_POINTS = 10
RUN_POINTS = 5
_WINDOWS = [range(start, start + 3) for start in POINT[:-2]]


class Run(NamedTuple):
    spaces: range
    points: int


class Score(NamedTuple):
    """Points, item by item."""

    spaces: int
    locks: int
    runs: int
    tempo: int
    wild: int
    discards: int
    hand: int

    @property
    def total(self) -> int:
        return sum(self)


class Result(NamedTuple):
    winner: int | None
    reason: Reason
    scores: tuple[int, int]


def runs(board: Board, seat: int) -> tuple[Run, ...]:
    """The run, or pair of runs, worth the most. Locking doubles a run, and so does being second."""
    held = [
        Run(spaces, RUN_POINTS * (2 if all_locked(board, spaces) else 1))
        for spaces in _WINDOWS
        if board[spaces.start].owner == seat and holder(board, spaces) == seat
    ]
    if len(held) < 2:
        return tuple(held)
    choices: list[tuple[Run, ...]] = [(run,) for run in held]
    choices += [
        (first, Run(second.spaces, 2 * second.points))
        for first, second in permutations(held, 2)
        if abs(first.spaces.start - second.spaces.start) >= 3
    ]
    return max(choices, key=lambda choice: sum(run.points for run in choice))


@lru_cache(maxsize=64)  # Every message of a move asks for the same few.
def board_score(board: Board, seat: int) -> Score:
    locked = [stack.locked for stack in board if stack.owner == seat]
    return Score(
        spaces=locked.count(False),
        locks=LOCK_POINTS * locked.count(True),
        runs=sum(run.points for run in runs(board, seat)),
        tempo=ZONE_POINTS * (holder(board, TEMPO) == seat and all_locked(board, TEMPO)),
        wild=ZONE_POINTS * (holder(board, WILD) == seat),
        discards=0,
        hand=0,
    )


def score(view: PublicView, seat: int) -> Score:
    """The running score; once the game is over, cards left in hand count too."""
    return board_score(view.board, seat)._replace(
        discards=-len(view.discards[seat]), hand=-view.hand_sizes[seat] if view.over else 0
    )


def score_shown(view: PublicView, seat: int) -> Score:
    """As `score`, but a game that was cut short is left as it stood."""
    points = score(view, seat)
    return points._replace(hand=0) if view.cut else points


def result(view: PublicView) -> Result:
    """The result of a game that is over."""
    first, second = (score(view, seat) for seat in SEATS)
    totals = (first.total, second.total)
    if cut := view.cut:
        return Result(None if cut.seat is None else 1 - cut.seat, cut.reason, totals)
    for reason, lead in (
        (Reason.SCORE, first.total - second.total),
        (Reason.WILD_ZONE, first.wild - second.wild),
        (Reason.LOCKS, first.locks - second.locks),
    ):
        if lead:
            return Result(0 if lead > 0 else 1, reason, totals)
    return Result(None, Reason.DRAW, totals)
