"""The rules again, for thousands of games at once. Tests hold them to bot.game's.

Suits are dropped, and every game is seen from the side of the player to move.
"""

from dataclasses import dataclass, fields
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from bot.ai.tally import TABLES, TEMPO_MASK, WILD_MASK, masks
from bot.game.actions import Action, Discard, Play
from bot.game.board import LOCK_DEPTH
from bot.game.cards import DECK, SPACES, WILD
from bot.game.position import HAND_SIZE, WILD_HAND_SIZE, deal
from bot.game.view import Ending, SeatView

Array = NDArray[Any]

# A move is an index into RANK and SPACE. Discards and the pass have a space past the board's.
DISCARD, PASS = 13, 14
_MOVES = [
    *((rank, rank) for rank in SPACES),
    *((rank, space) for rank in WILD for space in range(WILD.start)),
    *((rank, DISCARD) for rank in SPACES),
    (0, PASS),
]
RANK, SPACE = np.array(_MOVES).T
FRESH, DISCARDED, SECOND = range(3)  # how far the turn has got
LAST_TURNS, PLAY_OUT = 3, 4  # values of turns_left while the deck lasts

_TABLES = [np.array(table) for table in TABLES]
_BITS = 1 << np.arange(len(SPACES))
_COUNT = np.array([mask.bit_count() for mask in range(1 << len(SPACES))])


def move_of(action: Action) -> int:
    if isinstance(action, Play):
        return _MOVES.index((action.card.rank, action.space))
    return _MOVES.index((action.card.rank, DISCARD) if isinstance(action, Discard) else (0, PASS))


def points(held: Array, locked: Array) -> Array:
    locked = locked & held
    total: Array = (
        _TABLES[0][held & 7 | (locked & 7) << 3]
        + _TABLES[1][held >> 3 & 127 | (locked >> 3 & 127) << 7]
        + _TABLES[2][held >> 10 | locked >> 10 << 3]
    )
    return total


@dataclass(slots=True)
class Games:
    """One row for each game."""

    id: Array
    side: Array  # 1 while the player who was to move at the outset is to move, otherwise -1
    depth: Array  # this and the next three have a column for each rank
    hand: Array
    other: Array
    stock: Array  # what the deck holds
    deck: Array  # ranks, drawn from the end
    deck_size: Array
    mine: Array
    theirs: Array
    locked: Array
    spared: Array  # their discards less mine
    wilds_on: Array
    phase: Array
    turns_left: Array

    def __len__(self) -> int:
        return len(self.id)

    def rows(self, chosen: Array) -> Self:
        return type(self)(*(getattr(self, it.name)[chosen] for it in fields(self)))

    def deal(self, hand: Array, other: Array, deck: Array) -> None:
        """Give each game these ranks."""
        self.hand, self.other, self.stock = map(_counts, (hand, other, deck))
        self.deck = deck

    def legal(self) -> Array:
        """For each game, which moves are legal."""
        held, unlocked = self.hand > 0, self.depth < LOCK_DEPTH
        wild = held[:, WILD.start :] & self.wilds_on[:, None]
        elsewhere = wild[:, :, None] & unlocked[:, None, : WILD.start]
        plays = np.hstack([held & unlocked, elsewhere.reshape(len(self), -1)])
        may_discard = (self.phase == FRESH) & (self.deck_size > 0)
        return np.hstack([plays, held & may_discard[:, None], ~plays.any(1, keepdims=True)])

    def covered(self, row: Array, space: Array) -> tuple[Array, Array, Array]:
        """`mine`, `theirs` and `locked` as they would be after a card went on `space`."""
        played = space < DISCARD
        bit = played << space
        locks = self.depth[row, space * played] == LOCK_DEPTH - 1
        return self.mine[row] | bit, self.theirs[row] & ~bit, self.locked[row] | bit * locks

    def take(self, move: Array) -> Array:
        """Make one move in each game, and return which games it ended."""
        row, rank, space = np.arange(len(self)), RANK[move], SPACE[move]
        played, discarded = space < DISCARD, space == DISCARD
        self.mine, self.theirs, self.locked = self.covered(row, space)
        self.hand[row, rank] -= space != PASS
        self.depth[row, space * played] += played
        self.spared = self.spared - discarded
        has_wild_zone = self.mine & WILD_MASK == WILD_MASK
        self.wilds_on = self.wilds_on | has_wild_zone
        has_tempo = self.mine & TEMPO_MASK == TEMPO_MASK
        again = played & has_tempo & (self.phase != SECOND) & self._can_play(self.hand)
        ends = ~(again | discarded)

        size = np.where(has_wild_zone, WILD_HAND_SIZE, HAND_SIZE)
        draws = np.minimum(np.where(ends, size - self.hand.sum(1), discarded), self.deck_size)
        for nth in range(draws.max()):
            drawing = np.flatnonzero(draws > nth)
            self.deck_size[drawing] -= 1
            drawn = self.deck[drawing, self.deck_size[drawing]]
            self.hand[drawing, drawn] += 1
            self.stock[drawing, drawn] -= 1

        empty = self.deck_size == 0
        self.turns_left = self.turns_left - (ends & empty & (self.turns_left != PLAY_OUT))
        self.phase = DISCARDED * discarded + SECOND * again
        self._swap(ends)
        over: Array = empty & ((self.turns_left == 0) | ~self._can_play(self.hand + self.other))
        return over

    def outcome(self) -> Array:
        """For the side to move in finished games: its share of the win, and its margin."""
        margin = points(self.mine, self.locked) - points(self.theirs, self.locked)
        margin += self.spared + self.other.sum(1) - self.hand.sum(1)
        zone = 1 * (self.mine & WILD_MASK == WILD_MASK) - (self.theirs & WILD_MASK == WILD_MASK)
        locks = _COUNT[self.mine & self.locked] - _COUNT[self.theirs & self.locked]
        return np.stack([(np.sign(4 * margin + 2 * zone + np.sign(locks)) + 1) / 2, margin], 1)

    def _can_play(self, hand: Array) -> Array:
        held, low = (hand > 0) @ _BITS, (1 << WILD.start) - 1
        wild = self.wilds_on & (held > low) & (self.locked & low != low)
        playable: Array = (held & ~self.locked != 0) | wild
        return playable

    def _swap(self, ends: Array) -> None:
        passed = (self.other - self.hand) * ends[:, None]
        self.hand += passed
        self.other -= passed
        differ = (self.mine ^ self.theirs) * ends
        self.mine, self.theirs = self.mine ^ differ, self.theirs ^ differ
        self.side, self.spared = self.side * (1 - 2 * ends), self.spared * (1 - 2 * ends)


def _counts(ranks: Array) -> Array:
    counts: Array = (ranks[:, :, None] == np.arange(len(SPACES))).sum(1, dtype=np.int8)
    return counts


def sampled(view: SeatView, count: int, rng: np.random.Generator) -> Games:
    """Games that look like `view` to its seat, with the unseen cards dealt at random."""
    public, seat = view.public, view.seat
    unseen = np.repeat(np.arange(len(SPACES), dtype=np.int8), view.unseen())
    hidden = rng.permuted(np.tile(unseen, (count, 1)), axis=1)
    deck, other = hidden[:, : public.deck_size], hidden[:, public.deck_size :]
    phase = SECOND if public.second_card else DISCARDED if public.has_discarded else FRESH
    turns_left = PLAY_OUT if public.ending is Ending.PLAY_OUT else public.turns_left or LAST_TURNS
    spared = len(public.discards[1 - seat]) - len(public.discards[seat])
    scalars = (public.deck_size, *masks(public.board, seat), spared, public.wilds_on)
    return Games(
        np.arange(count),
        np.full(count, 1),
        np.tile(np.array([len(stack.cards) for stack in public.board], np.int8), (count, 1)),
        np.tile(_counts(np.array([[card.rank for card in view.hand]])), (count, 1)),
        _counts(other),
        _counts(deck),
        deck,
        *(np.full(count, value) for value in (*scalars, phase, turns_left)),
    )


def dealt(count: int, rng: np.random.Generator) -> Games:
    """New games, under each ending by turns."""
    games = sampled(deal(DECK, Ending.PLAY_OUT).view(0), count, np.random.default_rng(0))
    cards = rng.permuted(np.tile(np.arange(52, dtype=np.int8) // 4, (count, 1)), axis=1)
    hand, other, deck = np.split(cards, [HAND_SIZE, 2 * HAND_SIZE], axis=1)
    games.deal(hand, other, deck)
    games.turns_left[1::2] = LAST_TURNS
    return games
