"""What a card does, and what was just played."""

from enum import Enum, auto
from itertools import groupby

from bot.game.actions import Discard, Play
from bot.game.board import LOCK_DEPTH, Board, covered, holder
from bot.game.cards import POINT, TEMPO, WILD
from bot.game.score import board_score, runs
from bot.game.view import Move, PublicView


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
    return found or [plain_effect(board, play, seat)]


def plain_effect(board: Board, play: Play, seat: int) -> Effect:
    """What a play does to who holds its space."""
    owner = board[play.space].owner
    return Effect.CLAIMS if owner is None else Effect.KEEPS if owner == seat else Effect.TAKES


def gain(board: Board, play: Play, seat: int) -> int:
    """The points that a play adds to its own player's score."""
    after = covered(board, play.space, play.card, seat)
    return board_score(after, seat).total - board_score(board, seat).total


def loss(board: Board, play: Play, seat: int) -> int:
    """The points that it takes from the other player's."""
    after = covered(board, play.space, play.card, seat)
    return board_score(board, 1 - seat).total - board_score(after, 1 - seat).total


def recent_moves(view: PublicView) -> list[Move]:
    """The latest turn, and the one before if the latest is unfinished or played no card."""
    turns = [list(moves) for _seat, moves in groupby(view.moves[-6:], key=lambda move: move.seat)]
    if not turns:
        return []
    latest = turns[-1]
    whole = latest[-1].seat != view.to_move and isinstance(latest[-1].action, Play)
    return latest if whole or len(turns) == 1 else turns[-2][-3:] + latest


def just_gained(view: PublicView, seat: int) -> int:
    """What the latest turn added to a seat's score, if it was theirs, less any discard."""
    moves = recent_moves(view)
    if not (own := [move for move in moves if move.seat == seat]) or own[-1] is not moves[-1]:
        return 0
    discards = sum(isinstance(move.action, Discard) for move in own)
    gained = board_score(view.board, seat).total - board_score(own[0].before, seat).total
    return max(0, gained - discards)
