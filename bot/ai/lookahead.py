"""Pricing moves: try each in the same sampled deals, and let a network play on."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from bot.ai.batch import Array, Games, move_of, sampled
from bot.ai.history import Remembered, remembered
from bot.ai.network import trained
from bot.ai.policy import judge
from bot.game.actions import Action
from bot.game.view import SeatView

TO_THE_END = 200


class Player(NamedTuple):
    deal: Callable[[SeatView, int, np.random.Generator], Games]
    choose: Callable[[Any], tuple[Array, Array]]  # each game's move, and its mover's chance


def _as_expert(games: Remembered) -> tuple[Array, Array]:
    scores, chances = judge(games)
    return scores.argmax(1), chances


def _as_hard(games: Games) -> tuple[Array, Array]:
    moves, judged = trained().best(games)
    return moves, judged[:, 0]


# Hard's network is the weaker, and takes about a quarter of the time.
EXPERT, HARD = Player(remembered, _as_expert), Player(sampled, _as_hard)


class PlayedOn(NamedTuple):
    """Where play-outs stopped. Each has a row for each action, and a column for each deal."""

    chances: Array
    # Sets of spaces, as bit masks:
    mine: Array
    theirs: Array
    locked: Array


def play_on(
    view: SeatView,
    actions: Sequence[Action],
    player: Player,
    deals: int,
    plies: int,
    rng: np.random.Generator,
) -> PlayedOn:
    """Try each action in the same deals, and judge the seat's chance `plies` actions later.

    Both sides choose from their own knowledge, so nobody in a sampled deal can see through cards.
    """
    games = player.deal(view, deals, rng).rows(np.tile(np.arange(deals), len(actions)))
    games.id = np.arange(len(games))
    found, moves = np.zeros(len(games)), np.repeat([move_of(it) for it in actions], deals)
    boards = np.zeros((3, len(games)), int)
    for ply in range(1, plies + 1):
        if (over := games.take(moves)).any():
            done, games = games.rows(over), games.rows(~over)
            found[done.id] = _for_the_seat(done.outcome()[:, 0], done.side)
            boards[:, done.id] = _board_for_the_seat(done)
            if not len(games):
                break
        moves, chances = player.choose(games)
        # The last two judgements count, so that as a rule each side has its say.
        share = 0.5 if ply == plies else 1
        found[games.id] += share * (_for_the_seat(chances, games.side) - found[games.id])
    boards[:, games.id] = _board_for_the_seat(games)
    return PlayedOn(*(it.reshape(len(actions), deals) for it in (found, *boards)))


def _board_for_the_seat(games: Games) -> Array:
    sides = np.stack([games.mine, games.theirs])
    return np.vstack([np.where(games.side > 0, sides, sides[::-1]), games.locked])


def _for_the_seat(chances: Array, side: Array) -> Array:
    return np.where(side > 0, chances, 1 - chances)
