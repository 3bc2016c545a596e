"""The score as table look-ups, for searches. Sets of spaces are bit masks, space 0 lowest."""

from itertools import product

from bot.game.board import EMPTY_BOARD, LOCK_DEPTH, Board, Stack
from bot.game.cards import DECK, POINT, TEMPO, WILD
from bot.game.score import board_score

TEMPO_MASK, WILD_MASK = (sum(1 << space for space in zone) for zone in (TEMPO, WILD))


def _table(zone: range) -> list[int]:
    """What the rules give for a zone, indexed by the spaces held and, above those, locked."""
    table = [0] * 4 ** len(zone)
    kinds = (Stack(), Stack(DECK[:1], 0), Stack(DECK[:LOCK_DEPTH], 0))
    for stacks in product(kinds, repeat=len(zone)):
        board = (*EMPTY_BOARD[: zone.start], *stacks, *EMPTY_BOARD[zone.stop :])
        held, _, locked = masks(board, 0)
        table[(held | locked << len(zone)) >> zone.start] = board_score(board, 0).total
    return table


def masks(board: Board, seat: int) -> tuple[int, int, int]:
    """The spaces that are the seat's, the other seat's, and locked."""
    return (
        sum(1 << space for space, stack in enumerate(board) if stack.owner == seat),
        sum(1 << space for space, stack in enumerate(board) if stack.owner == 1 - seat),
        sum(1 << space for space, stack in enumerate(board) if stack.locked),
    )


TABLES = [_table(zone) for zone in (TEMPO, POINT, WILD)]


def points(held: int, locked: int) -> int:
    locked &= held
    return (
        TABLES[0][held & 7 | (locked & 7) << 3]
        + TABLES[1][held >> 3 & 127 | (locked >> 3 & 127) << 7]
        + TABLES[2][held >> 10 | locked >> 10 << 3]
    )
