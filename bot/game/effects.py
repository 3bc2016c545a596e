"""What a card does and risks, and what was just played."""

from enum import Enum, auto
from itertools import groupby

from bot.game.actions import Play
from bot.game.board import LOCK_DEPTH, Board, covered, holder
from bot.game.cards import POINT, TEMPO, WILD
from bot.game.score import board_score, runs
from bot.game.view import Move, PublicView, SeatView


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


def lockers(view: SeatView, space: int) -> int:
    """How many of the cards that this seat can't see may go on `space`."""
    wilds = WILD if view.public.wilds_on and space not in WILD else ()
    unseen = view.unseen()
    return sum(unseen[rank] for rank in (space, *wilds))


def is_risky(view: SeatView, play: Play) -> bool:
    """Whether it leaves a third card that the opponent could lock, for all this seat can tell.

    This is about its own space alone, and takes no account of a second card under Tempo.
    """
    public = view.public
    is_third = len(public.board[play.space].cards) == LOCK_DEPTH - 2
    # Between their turns, it is this seat's next turn that would be the last.
    is_last_turn = public.turns_left in ((1,) if view.on_turn else (1, 2))
    return is_third and not is_last_turn and lockers(view, play.space) > 0


def recent_moves(view: PublicView) -> list[Move]:
    """The latest turn, and the one before if the latest is unfinished or played no card."""
    turns = [list(moves) for _seat, moves in groupby(view.moves[-6:], key=lambda move: move.seat)]
    if not turns:
        return []
    latest = turns[-1]
    whole = latest[-1].seat != view.to_move and isinstance(latest[-1].action, Play)
    return latest if whole or len(turns) == 1 else turns[-2][-3:] + latest
