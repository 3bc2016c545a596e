"""Looking ahead: try each promising move in the same sampled deals, and let the network play on."""

import numpy as np

from bot.ai.batch import Array, move_of, sampled
from bot.ai.network import trained
from bot.game.actions import Action
from bot.game.view import SeatView

SEARCH_WORTH = np.array([1, 0.005])
LATE = 18  # From this deck size on, sampled games are played to their end.
PLIES = 8
WORK, WORK_LATE = 16_000, 56_000  # moves made in sampled games, for one decision
ROUNDS = 6
DOUBT = 2  # standard errors

_TO_THE_END = 200
_CARRY = 0.8  # how much each later judgement counts against the one before it


def _play_on(
    view: SeatView, moves: Array, deals: int, plies: int, rng: np.random.Generator
) -> Array:
    """The chance and the margin after each move, in each deal.

    Both sides choose from their own knowledge, so nobody in a sampled deal can see through cards.
    """
    games = sampled(view, deals, rng).rows(np.tile(np.arange(deals), len(moves)))
    games.id = np.arange(len(games))
    total, left = np.zeros((len(games), 2)), np.ones((len(games), 1))
    move = np.repeat(moves, deals)
    for ply in range(1, _TO_THE_END):
        over = games.take(move)
        if over.any():
            done = games.rows(over)
            outcome = done.outcome()
            outcome = np.where(done.side[:, None] > 0, outcome, np.array([1, 0]) - outcome)
            total[done.id] += left[done.id] * outcome
            games = games.rows(~over)
        if not len(games):
            break
        move, judged = trained().best(games)
        mine = games.side > 0
        share = left[games.id[mine]] * (1 if ply >= plies else 1 - _CARRY)
        total[games.id[mine]] += share * judged[mine]
        left[games.id[mine]] -= share
        if ply >= plies:
            games, move = games.rows(~mine), move[~mine]
            if not len(games):
                break
    return total.reshape(len(moves), deals, 2)


def look_ahead(
    view: SeatView, actions: list[Action], rng: np.random.Generator, effort: float = 1
) -> Array:
    """The chance and the margin after each action. Those that fall behind are dropped early."""
    moves, late = np.array([move_of(it) for it in actions]), view.public.deck_size <= LATE
    plies = _TO_THE_END if late else PLIES
    length = view.public.deck_size + 12 if late else PLIES
    work = effort * (WORK_LATE if late else WORK) / ROUNDS
    gaps, alive = np.zeros((len(moves), 2)), np.arange(len(moves))
    played = np.zeros((len(moves), 0, 2))
    for _ in range(ROUNDS):
        deals = max(8, int(work / length / len(alive)))
        played = np.hstack([played, _play_on(view, moves[alive], deals, plies, rng)])
        leader = (played @ SEARCH_WORTH).mean(1).argmax()
        # Differences within one deal are far steadier than the values themselves.
        behind = played - played[leader]
        gaps[alive], best = behind.mean(1), played[leader].mean(0)
        worth = behind @ SEARCH_WORTH
        could_lead = worth.mean(1) + DOUBT * worth.std(1) / np.sqrt(worth.shape[1]) > 0.001
        could_lead[leader] = True
        alive, played = alive[could_lead], played[could_lead]
        if len(alive) == 1:
            break
    judged: Array = best + gaps
    return judged
