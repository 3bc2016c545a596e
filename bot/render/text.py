"""The board in words, as complete as the picture and made to be read aloud."""

from collections.abc import Sequence
from itertools import groupby

from bot.game.actions import Discard, Play
from bot.game.board import LOCK_DEPTH, SEATS, Stack, holder
from bot.game.cards import POINT, RANKS, TEMPO, WILD
from bot.game.effects import Effect, effects
from bot.game.score import Result, Score, result, runs, score_shown
from bot.game.view import Move, PublicView, Reason

COLOURS = ("Blue", "Orange")
_PAST = {
    Effect.LOCKS: "locked it",
    Effect.WINS_TEMPO: "won Tempo",
    Effect.WINS_WILD: "won the Wild zone",
    Effect.MAKES_RUN: "made a run",
    Effect.BREAKS_TEMPO: "broke Tempo",
    Effect.BREAKS_WILD: "broke the Wild zone",
    Effect.BREAKS_RUN: "broke a run",
    Effect.TAKES: "took the space",
}
_ITEMS = ("Spaces", "Locks", "Runs", "Tempo locked", "Wild zone", "Discards", "Cards in hand")


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def listed(items: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def recent_moves(view: PublicView) -> list[Move]:
    """The latest turn, and the one before if the latest is unfinished or played no card."""
    turns = [list(moves) for _, moves in groupby(view.moves[-6:], key=lambda move: move.seat)]
    if not turns:
        return []
    latest = turns[-1]
    whole = latest[-1].seat != view.to_move and isinstance(latest[-1].action, Play)
    return latest if whole or len(turns) == 1 else turns[-2][-3:] + latest


def placed(play: Play) -> str:
    """The card, and its space if that isn't its own: 'Q♥ on the 8'."""
    where = "" if play.space == play.card.rank else f" on the {RANKS[play.space]}"
    return play.card.face + where


def describe_move(move: Move) -> str:
    """What was done, without its subject: 'played Q♥ on the 8 and locked it'."""
    action = move.action
    if isinstance(action, Discard):
        return f"discarded {action.card.face} (−1)"
    if not isinstance(action, Play):
        return "had no card to play, and passed"
    notable = [_PAST[it] for it in effects(move.before, action, move.seat) if it in _PAST]
    return listed([f"played {placed(action)}", *notable[:2]])


def commentary(view: PublicView, names: Sequence[str] = COLOURS) -> str:
    """What just happened."""
    return " ".join(
        f"{names[seat]} {', then '.join(map(describe_move, moves))}."
        for seat, moves in groupby(recent_moves(view), key=lambda move: move.seat)
    )


def verdict(outcome: Result, names: Sequence[str] = COLOURS) -> str:
    if outcome.reason is Reason.CALLED_OFF:
        return "Called off, with no result."
    if outcome.winner is None:
        return f"A draw at {outcome.scores[0]}: neither the Wild zone nor locks break the tie."
    winner, loser = names[outcome.winner], names[1 - outcome.winner]
    high, low = outcome.scores[outcome.winner], outcome.scores[1 - outcome.winner]
    return {
        Reason.SCORE: f"{winner} won, {high} to {low}.",
        Reason.WILD_ZONE: f"{winner} won the tie-break at {high} all, by holding the Wild zone.",
        Reason.LOCKS: f"{winner} won the tie-break at {high} all, with more locks.",
        Reason.RESIGNED: f"{winner} won: {loser} resigned.",
        Reason.TIMEOUT: f"{winner} won: {loser} ran out of time.",
    }[outcome.reason]


def itemised(points: Score) -> str:
    items = [f"{name} {signed(worth)}" for name, worth in zip(_ITEMS, points, strict=True) if worth]
    return " · ".join(items) or "No points"


def spaces_text(view: PublicView) -> str:
    """The thirteen spaces, by zone, with runs and wilds."""
    board, lines = view.board, []
    for zone, name, power in ((TEMPO, "Tempo", "2 cards a turn"), (WILD, "Wild", "+10, hand of 6")):
        held_by = holder(board, zone)
        who = "nobody" if held_by is None else COLOURS[held_by]
        lines += [f"{name} zone ({power}), held by {who}:"]
        lines += [_space(space, board[space]) for space in zone]
    held = [
        f"{COLOURS[seat]} {RANKS[run.spaces[0]]} to {RANKS[run.spaces[-1]]} +{run.points}"
        for seat in SEATS
        for run in runs(board, seat)
    ]
    lines += [f"Point zone (runs: {', '.join(held) or 'none'}):"]
    lines += [_space(space, board[space]) for space in POINT]
    held_cards = f"Blue holds {count(view.hand_sizes[0], 'card')}, Orange {view.hand_sizes[1]}."
    return "\n".join([*lines, f"Wilds are {'on' if view.wilds_on else 'off'}. {held_cards}"])


def board_text(view: PublicView) -> str:
    """Everything in the picture, within the 1,024 characters of alt text."""
    scores = ", ".join(f"{COLOURS[seat]} {score_shown(view, seat).total}" for seat in SEATS)
    state = verdict(result(view)) if view.to_move is None else f"{COLOURS[view.to_move]} to play."
    head = f"{state} {scores}. Deck {view.deck_size}."
    return "\n".join(filter(None, [head, spaces_text(view), commentary(view)]))[:1024]


def _space(space: int, stack: Stack) -> str:
    if stack.owner is None:
        return f"{RANKS[space]}: empty"
    depth = "locked" if stack.locked else f"{len(stack.cards)} of {LOCK_DEPTH}"
    return f"{RANKS[space]}: {COLOURS[stack.owner]}, {depth}, top {stack.cards[-1].face}"
