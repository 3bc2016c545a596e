"""A position as `lockout replay` prints it. Scripts read this, so its words never change."""

from itertools import groupby

from bot.game.actions import Discard, Play
from bot.game.board import SEATS, Stack, holder
from bot.game.cards import POINT, RANKS, TEMPO, WILD
from bot.game.effects import Effect, effects, recent_moves
from bot.game.position import Position
from bot.game.score import result, runs, score_shown
from bot.game.view import Move, PublicView
from bot.text.results import itemised, verdict

COLOURS = ("Blue", "Orange")
_DID = {
    Effect.TAKES: "took the space",
    Effect.LOCKS: "locked it",
    Effect.WINS_TEMPO: "won Tempo",
    Effect.WINS_WILD: "won the Wild zone",
    Effect.MAKES_RUN: "made a run",
    Effect.BREAKS_TEMPO: "broke Tempo",
    Effect.BREAKS_WILD: "broke the Wild zone",
    Effect.BREAKS_RUN: "broke a run",
}
_ZONES = {TEMPO: "Tempo zone (2 cards a turn)", WILD: "Wild zone (+10, hand of 6)"}


def described(position: Position) -> str:
    view, board = position.public, position.public.board
    scores = [score_shown(view, seat) for seat in SEATS]
    state = verdict(result(view), COLOURS) if view.over else f"{_colour(view.to_move)} to play."
    found = [f"{state} Blue {scores[0].total}, Orange {scores[1].total}. Deck {view.deck_size}."]
    for zone, name in _ZONES.items():
        found.append(f"{name}, held by {_colour(holder(board, zone))}:")
        found += [_space(space, board[space]) for space in zone]
    made = ", ".join(
        f"{COLOURS[seat]} {RANKS[spaces[0]]} to {RANKS[spaces[-1]]} +{points}"
        for seat in SEATS
        for spaces, points in runs(board, seat)
    )
    found.append(f"Point zone (runs: {made or 'none'}):")
    found += [_space(space, board[space]) for space in POINT]
    blue, orange = view.hand_sizes
    found.append(
        f"Wilds are {'on' if view.wilds_on else 'off'}. "
        f"Blue holds {blue} {'card' if blue == 1 else 'cards'}, Orange {orange}."
    )
    found.append(_latest(view))
    for seat in SEATS:
        hand = " ".join(card.face for card in position.view(seat).hand) or "-"
        found.append(f"{COLOURS[seat]} holds {hand}. {itemised(scores[seat])}")
    return "\n".join(filter(None, found))


def _colour(seat: int | None) -> str:
    return "nobody" if seat is None else COLOURS[seat]


def _space(space: int, stack: Stack) -> str:
    if not stack.cards:
        return f"{RANKS[space]}: empty"
    depth = "locked" if stack.locked else f"{len(stack.cards)} of 4"
    return f"{RANKS[space]}: {_colour(stack.owner)}, {depth}, top {stack.cards[-1].face}"


def _latest(view: PublicView) -> str:
    turns = groupby(recent_moves(view), key=lambda move: move.seat)
    return " ".join(
        f"{COLOURS[seat]} {', then '.join(map(_deed, moves))}." for seat, moves in turns
    )


def _deed(move: Move) -> str:
    action = move.action
    if isinstance(action, Discard):
        return f"discarded {action.card.face} (−1)"
    if not isinstance(action, Play):
        return "had no card to play, and passed"
    where = "" if action.space == action.card.rank else f" on the {RANKS[action.space]}"
    did = [_DID[it] for it in effects(move.before, action, move.seat) if it in _DID]
    *first, last = [f"played {action.card.face}{where}", *did[:2]]
    return f"{', '.join(first)} and {last}" if first else last
