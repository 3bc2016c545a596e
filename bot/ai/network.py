"""The value network of medium and hard. It judges a position after a move, before the draw.

Its inputs are one-hot, and hold only what the mover knows. Its outputs are the mover's chance of
winning and final margin.
"""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np

from bot.ai.batch import DISCARD, PASS, PLAY_OUT, RANK, SECOND, SPACE, Array, Games, points
from bot.ai.tally import TEMPO_MASK, WILD_MASK

HIDDEN = 128
MARGIN_UNIT = 20
# The margin is a steadier guide than the chance alone, and keeps a decided game sensible.
WORTH = np.array([1, 0.02], np.float32)

_LEAD = 40
_PAIRS, _STACKS = 15, 9  # held and unseen cards of a rank, four at most; depth and owner
_SPACES = np.arange(13)
_SIZES = (13 * _STACKS * _PAIRS, 43 * 4, 7 * 7, 8 * 11, 2 * _LEAD + 1, 3 * 3 * 2 * 4)
_, _DECK_AT, _HANDS_AT, _HABIT_AT, _LEAD_AT, _ZONES_AT, INPUTS = np.cumsum([0, *_SIZES])


def _space(space: Array, depth: Array, theirs: Array, held: Array, unseen: Array) -> Array:
    depth, both = depth.astype(np.int16), held + unseen
    index: Array = (space * _STACKS + depth + 4 * theirs) * _PAIRS + both * (both + 1) // 2 + held
    return index


def _holder(mine: Array, theirs: Array, zone: int) -> Array:
    holder: Array = 1 * (mine & zone == zone) + 2 * (theirs & zone == zone)
    return holder


class Inputs(NamedTuple):
    """The inputs that are on after each of some moves. A move changes few, so most are shared."""

    shared: Array  # for each game: its thirteen spaces, deck, hand sizes and their discards
    row: Array  # for each move: its game
    changes: list[tuple[Array | slice, Array, Array]]  # moves, the space changed, its new input
    own: list[Array]  # for each move: the lead and the zones

    def in_full(self) -> Array:
        full = np.column_stack([self.shared[self.row], *self.own])
        for moves, space, new in self.changes:
            full[np.arange(len(full))[moves], space] = new
        return full


def inputs(games: Games, row: Array, move: Array) -> Inputs:
    unseen, theirs = games.other + games.stock, games.theirs[:, None] >> _SPACES & 1
    discards = 52 - (games.depth + games.hand + unseen).sum(1)
    their_discards = np.minimum((discards + games.spared) // 2, 7)
    shared = np.column_stack(
        [
            _space(_SPACES, games.depth, theirs, games.hand, unseen),
            _DECK_AT + games.deck_size * 4 + PLAY_OUT - games.turns_left,
            _HANDS_AT + games.hand.sum(1) * 7 + games.other.sum(1),
            _HABIT_AT + their_discards * 11 + games.deck_size // 4,
        ]
    )

    def changed(row: Array, space: Array, covered: Array | bool, spent: Array | int) -> Array:
        at = row * 13 + space
        depth, held = games.depth.take(at) + covered, games.hand.take(at) - spent
        return _space(space, depth, theirs.take(at) > covered, held, unseen.take(at))

    rank, space = RANK[move], SPACE[move]
    wild = np.flatnonzero((space != rank) & (space < DISCARD))
    changes: list[tuple[Array | slice, Array, Array]] = [
        (slice(None), rank, changed(row, rank, space == rank, space != PASS)),
        (wild, space[wild], changed(row[wild], space[wild], True, 0)),
    ]
    mine, their, locked = games.covered(row, space)
    lead = points(mine, locked) - points(their, locked) + games.spared[row] - (space == DISCARD)
    tempo, wild_zone = _holder(mine, their, TEMPO_MASK), _holder(mine, their, WILD_MASK)
    again = (tempo == 1) & (games.phase[row] != SECOND)
    then = np.where(space < DISCARD, again, space - DISCARD + 2)
    zones = ((tempo * 3 + wild_zone) * 2 + (games.wilds_on[row] | (wild_zone == 1))) * 4 + then
    own = [_LEAD_AT + _LEAD + lead.clip(-_LEAD, _LEAD), _ZONES_AT + zones]
    return Inputs(shared, row, changes, own)


@dataclass(frozen=True, slots=True)
class Network:
    first: Array
    second: Array

    def outputs(self, hidden: Array) -> Array:
        out: Array = hidden @ self.second
        out[:, 0] = 0.5 + 0.5 * np.tanh(out[:, 0] / 2)
        out[:, 1] *= MARGIN_UNIT
        return out

    def judge(self, games: Games, row: Array, move: Array) -> Array:
        """The chance and the margin after each move, made in the game of its row."""
        on, weights = inputs(games, row, move), self.first
        shared = np.zeros((len(games), HIDDEN), np.float32)
        for column in on.shared.T:
            shared += weights.take(column, 0)
        hidden = shared.take(row, 0)
        for moves, space, new in on.changes:
            change = weights.take(new, 0)
            change -= weights.take(on.shared[row[moves], space], 0)
            hidden[moves] += change
        for column in on.own:
            hidden += weights.take(column, 0)
        return self.outputs(np.maximum(hidden, 0, out=hidden))

    def best(self, games: Games) -> tuple[Array, Array]:
        """Each game's best move, with its chance and margin."""
        legal = games.legal()
        row, move = legal.nonzero()
        judged = self.judge(games, row, move)
        worth = np.full(legal.shape, -np.inf, np.float32)
        worth[row, move] = judged @ WORTH
        best = worth.argmax(1)
        return best, judged[move == best[row]]


@cache
def trained() -> Network:
    with files("bot.ai").joinpath("weights.npz").open("rb") as file, np.load(file) as weights:
        return Network(*(weights[name].astype(np.float32) for name in ("first", "second")))
