"""What putting a card on a space does, in the terms that labels and commentary use."""

from enum import Enum, auto

from bot.game.actions import Play
from bot.game.board import LOCK_DEPTH, Board, covered, holder
from bot.game.cards import TEMPO, WILD
from bot.game.score import runs


class Effect(Enum):
    LOCKS = auto()
    WINS_TEMPO = auto()
    WINS_WILD = auto()
    MAKES_RUN = auto()
    BREAKS_TEMPO = auto()
    BREAKS_WILD = auto()
    BREAKS_RUN = auto()
    THIRD_CARD = auto()
    TAKES = auto()
    CLAIMS = auto()
    KEEPS = auto()


def effects(board: Board, play: Play, seat: int) -> list[Effect]:
    """Everything notable about a play, most important first; never empty."""
    after, other = covered(board, play.space, play.card, seat), 1 - seat
    depth = len(after[play.space].cards)
    tests = {
        Effect.LOCKS: depth == LOCK_DEPTH,
        Effect.WINS_TEMPO: holder(board, TEMPO) != seat == holder(after, TEMPO),
        Effect.WINS_WILD: holder(board, WILD) != seat == holder(after, WILD),
        Effect.MAKES_RUN: len(runs(after, seat)) > len(runs(board, seat)),
        Effect.BREAKS_TEMPO: holder(board, TEMPO) == other != holder(after, TEMPO),
        Effect.BREAKS_WILD: holder(board, WILD) == other != holder(after, WILD),
        Effect.BREAKS_RUN: len(runs(after, other)) < len(runs(board, other)),
        Effect.THIRD_CARD: depth == LOCK_DEPTH - 1,
    }
    plain = {None: Effect.CLAIMS, seat: Effect.KEEPS, other: Effect.TAKES}[board[play.space].owner]
    return [effect for effect, happens in tests.items() if happens] or [plain]
