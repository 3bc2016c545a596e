"""Batched games that remember who played what and when, and the expert's inputs from them."""

from dataclasses import dataclass, fields
from itertools import groupby

import numpy as np

from bot.ai.batch import DISCARD, LAST_TURNS, PLAY_OUT, RANK, SPACE, Array, Games, points, sampled
from bot.ai.tally import TEMPO_MASK, WILD_MASK
from bot.game.actions import Discard, Play
from bot.game.cards import POINT, SPACES, WILD
from bot.game.view import SeatView

PER_RANK, INPUTS = 28, 512
_SPACES = np.arange(len(SPACES))
_POINT_MASK = sum(1 << space for space in POINT)
_AGES = np.array([0, 0, 1, 1, 2, 2, 2, 2, 3])


@dataclass(slots=True)
class Remembered(Games):
    thrown: Array  # this and the next are by game, by side (the mover first) and by rank
    laid: Array
    changed: Array  # the turn in which each space last got a card
    turn: Array

    def take(self, move: Array) -> Array:
        row, rank, space = np.arange(len(self)), RANK[move], SPACE[move]
        played = space < DISCARD
        self.thrown[row, 0, rank] += space == DISCARD
        self.laid[row, 0, rank] += played
        self.changed[row[played], space[played]] = self.turn[played]
        return Games.take(self, move)

    def _swap(self, ends: Array) -> None:
        Games._swap(self, ends)
        self.turn = self.turn + ends
        for counts in (self.thrown, self.laid):
            counts[ends] = counts[ends, ::-1]


def remembered(view: SeatView, count: int, rng: np.random.Generator) -> Remembered:
    """As `sampled`, for the seat on turn."""
    thrown, laid = np.zeros((2, 2, len(SPACES)), np.int8)
    changed, now = np.zeros(len(SPACES), np.int16), 0
    for turn, (seat, moves) in enumerate(groupby(view.public.moves, lambda move: move.seat)):
        side = int(seat != view.seat)
        now = turn + side
        for _, action, _ in moves:
            if isinstance(action, Play):
                laid[side, action.card.rank] += 1
                changed[action.space] = turn
            elif isinstance(action, Discard):
                thrown[side, action.card.rank] += 1
    games = sampled(view, count, rng)
    return Remembered(
        *(getattr(games, it.name) for it in fields(games)),
        *(np.repeat(it[None], count, 0) for it in (thrown, laid, changed, np.array(now))),
    )


def inputs(games: Remembered) -> Array:
    """What the mover knows, in layout 1. tools/expert/rules.h is the trainer's copy of this."""
    seen = np.zeros((len(games), INPUTS), np.float32)
    seen[:, : len(SPACES) * PER_RANK] = _ranks(games).reshape(len(games), -1)
    _whole(games, seen[:, len(SPACES) * PER_RANK :])
    return seen


def _ranks(games: Remembered) -> Array:
    out = np.zeros((len(games), len(SPACES), PER_RANK), np.float32)
    depth, hand, unseen = games.depth, games.hand, games.other + games.stock
    mine, theirs = (it[:, None] >> _SPACES & 1 for it in (games.mine, games.theirs))
    age = _AGES[np.minimum(games.turn[:, None] - games.changed, len(_AGES) - 1)]
    starts = np.arange(0, out.size, PER_RANK).reshape(depth.shape)
    for one_hot in (depth, 7 + np.minimum(hand, 3), 11 + unseen, 20 + age):
        out.put(starts + one_hot, 1)
    amounts = {
        5: mine,
        6: theirs,
        16: games.thrown[:, 0],
        17: games.thrown[:, 1],
        18: games.laid[:, 0] / 2,
        19: games.laid[:, 1] / 2,
        24: (depth == 3) & (hand > 0),
        25: (depth == 3) & (unseen > 0),
        26: (depth == 2) & (hand > 1),
        27: (depth == 4) * (2 * mine - 1),
    }
    for place, amount in amounts.items():
        out[:, :, place] = amount
    return out


def _whole(games: Remembered, out: Array) -> None:
    mine, theirs, locked, deck = games.mine, games.theirs, games.locked, games.deck_size
    lead = points(mine, locked) - points(theirs, locked) + games.spared
    discards = games.thrown.sum(2)
    for one_hot in (
        deck,
        44 + games.hand.sum(1),
        51 + games.other.sum(1),
        58 + games.phase,
        63 + games.turns_left * (games.turns_left < LAST_TURNS),
        79 + ((lead + 40) // 2).clip(0, 40),
        120 + np.minimum(discards[:, 1], 7),
    ):
        out[np.arange(len(games)), one_hot] = 1
    amounts = {
        43: deck / 16,
        61: games.wilds_on,
        62: games.turns_left != PLAY_OUT,
        66: mine & TEMPO_MASK == TEMPO_MASK,
        67: theirs & TEMPO_MASK == TEMPO_MASK,
        68: mine & WILD_MASK == WILD_MASK,
        69: theirs & WILD_MASK == WILD_MASK,
        70: lead.clip(-60, 60) / 8,
        71: discards[:, 0] / 4,
        72: discards[:, 1] / 4,
        73: _run_points(mine, locked) / 8,
        74: _run_points(theirs, locked) / 8,
        75: games.hand[:, WILD.start :].sum(1) / 2,
        76: (games.other + games.stock)[:, WILD.start :].sum(1) / 4,
        77: deck & 1,
        78: (games.turn + 1) // 2 / 16,
    }
    for place, amount in amounts.items():
        out[:, place] = amount


def _run_points(held: Array, locked: Array) -> Array:
    held = held & _POINT_MASK
    spaces = np.bitwise_count(held) + 2 * np.bitwise_count(held & locked)
    runs: Array = points(held, locked) - spaces
    return runs
