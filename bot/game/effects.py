"""What a card does and risks, and what was just played."""

from enum import Enum, auto
from itertools import groupby

from bot.game.actions import Discard, Play
from bot.game.board import LOCK_DEPTH, Board, covered, holder, targets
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
    """Whether the opponent could lock its space on their next turn, for all this seat can see."""
    public, other, space = view.public, 1 - view.seat, play.space
    needed = LOCK_DEPTH - len(public.board[space].cards) - 1
    if needed not in (1, 2) or public.turns_left == 1:
        return False
    board = covered(public.board, space, play.card, view.seat)
    # Their first card here may be the one that wins them Tempo.
    plays_twice = holder(covered(board, space, play.card, other), TEMPO) == other
    if needed == 2:
        return plays_twice and lockers(view, space) >= 2
    if _must_lock_it(view, play, board):
        return False
    if lockers(view, space):
        return True
    return space not in WILD and holder(board, TEMPO) == other and _could_turn_wilds_on(view, board)


def _must_lock_it(view: SeatView, play: Play, board: Board) -> bool:
    """A second card is compulsory, and may have only this space to go on."""
    if view.public.second_card or holder(board, TEMPO) != view.seat:
        return False
    rest = [card for card in view.hand if card != play.card]
    wilds_on = view.public.wilds_on or holder(board, WILD) is not None
    return {it for card in rest for it in targets(board, card, wilds_on)} == {play.space}


def _could_turn_wilds_on(view: SeatView, board: Board) -> bool:
    """With one unseen face card, and still have another."""
    unseen = view.unseen()
    lacking = [space for space in WILD if board[space].owner != 1 - view.seat]
    can_take = len(lacking) == 1 and unseen[lacking[0]] > 0
    return can_take and sum(unseen[rank] for rank in WILD) >= 2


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
