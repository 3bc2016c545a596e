"""What putting a card on a space does, in the terms that labels and commentary use."""

from enum import Enum, auto

from bot.game.actions import Play
from bot.game.board import LOCK_DEPTH, Board, covered, holder
from bot.game.cards import POINT, TEMPO, WILD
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


_TEMPO = (TEMPO, Effect.WINS_TEMPO, Effect.BREAKS_TEMPO)
_WILD = (WILD, Effect.WINS_WILD, Effect.BREAKS_WILD)


def effects(board: Board, play: Play, seat: int) -> list[Effect]:
    """Everything notable about a play, most important first; never empty."""
    after, other = covered(board, play.space, play.card, seat), 1 - seat
    depth = len(after[play.space].cards)
    found = [Effect.LOCKS] if depth == LOCK_DEPTH else []
    # A card can change only its own zone.
    if play.space in POINT:
        gain, loss = Effect.MAKES_RUN, Effect.BREAKS_RUN
        change = [len(runs(after, it)) - len(runs(board, it)) for it in (seat, other)]
    else:
        zone, gain, loss = _TEMPO if play.space in TEMPO else _WILD
        change = [(holder(after, zone) == it) - (holder(board, zone) == it) for it in (seat, other)]
    found += [gain] * (change[0] > 0) + [loss] * (change[1] < 0)
    found += [Effect.THIRD_CARD] * (depth == LOCK_DEPTH - 1)
    plain = {None: Effect.CLAIMS, seat: Effect.KEEPS, other: Effect.TAKES}[board[play.space].owner]
    return found or [plain]
