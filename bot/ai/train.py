"""Train the value network by self-play and TD(0.7): python -m bot.ai.train bot/ai/weights.npz"""

import argparse
from pathlib import Path

import numpy as np

from bot.ai.batch import DISCARD, SPACE, Array, Games, dealt, points
from bot.ai.network import HIDDEN, INPUTS, MARGIN_UNIT, Network, inputs

LAMBDA = 0.7
EXPLORE = 0.02
# Against itself alone it learns to expect patience, and misjudges a beginner who has none.
AGAINST_GREEDY = 0.15
GAMES_A_ROUND = 256
BATCH = 1024
RATE = 2e-3


def reversed_side(judged: Array) -> Array:
    flipped: Array = np.array([1, 0]) - judged
    return flipped


def greedy_moves(games: Games, rng: np.random.Generator) -> Array:
    legal = games.legal() & (SPACE != DISCARD)
    row, move = legal.nonzero()
    mine, theirs, locked = games.covered(row, SPACE[move])
    lead = np.full(legal.shape, -np.inf)
    lead[row, move] = points(mine, locked) - points(theirs, locked) + rng.random(len(row))
    best: Array = lead.argmax(1)
    return best


def self_play(network: Network, rng: np.random.Generator) -> tuple[Array, Array]:
    """The inputs after every move of a round of games, and what each should have been worth."""
    games, steps = dealt(GAMES_A_ROUND, rng), []
    target = np.zeros((GAMES_A_ROUND, 2, 2))  # by game and seat
    greedy_side = rng.choice([1, -1], len(games)) * (rng.random(len(games)) < AGAINST_GREEDY)
    while len(games):
        move, judged = network.best(games)
        learns = games.side != greedy_side[games.id]
        explores = learns & (rng.random(len(games)) < EXPLORE)
        legal = games.legal()
        move = np.where(explores, (legal * rng.random(legal.shape)).argmax(1), move)
        move[~learns] = greedy_moves(games, rng)[~learns]
        on = inputs(games, np.arange(len(games)), move).in_full()
        steps.append([it[learns] for it in (games.id, 1 * (games.side < 0), on, judged, explores)])
        over = games.take(move)
        done = games.rows(over)
        target[done.id, 1 * (done.side < 0)] = done.outcome()
        target[done.id, 1 * (done.side > 0)] = reversed_side(done.outcome())
        games = games.rows(~over)

    # Each seat learns from its own later judgements: the other's don't know this seat's hand.
    # Nothing is learnt across a random move, or the chances would count on blunders.
    examples, targets = [], []
    for game, seat, on, judged, explores in reversed(steps):
        later = target[game, seat]
        known = ~np.isnan(later[:, 0])
        examples.append(on[known])
        targets.append(later[known])
        blend = LAMBDA * later + (1 - LAMBDA) * judged
        target[game, seat] = np.where((known & ~explores)[:, None], blend, judged)
        target[game[explores], 1 - seat[explores]] = np.nan
    return np.concatenate(examples), np.concatenate(targets).astype(np.float32)


def gradients(network: Network, on: Array, targets: Array) -> list[Array]:
    hidden = np.maximum(sum(network.first.take(column, 0) for column in on.T), 0)
    error = (network.outputs(hidden) - targets) / np.array([1, MARGIN_UNIT], np.float32)
    one_hot = np.zeros((len(on), INPUTS), np.float32)
    np.put_along_axis(one_hot, on, 1, axis=1)
    return [one_hot.T @ (error @ network.second.T * (hidden > 0)), hidden.T @ error]


def train(games: int, seed: int) -> Network:
    rng = np.random.default_rng(seed)
    shapes = [(INPUTS, HIDDEN), (HIDDEN, 2)]
    weights = [rng.normal(0, 0.03, shape).astype(np.float32) for shape in shapes]
    network = Network(*weights)
    # Adam. The second moment starts high, which warms the rate up.
    means, squares = [np.zeros_like(it) for it in weights], [np.ones_like(it) for it in weights]
    rounds = games // GAMES_A_ROUND
    for number in range(rounds):
        on, targets = self_play(network, rng)
        rate = RATE * (1 - number / rounds)
        for batch in np.array_split(rng.permutation(len(on)), len(on) // BATCH):
            slopes = gradients(network, on[batch], targets[batch])
            for weight, slope, mean, square in zip(weights, slopes, means, squares, strict=True):
                slope += 1e-9  # Unused inputs would decay into denormal floats, which are slow.
                mean += 0.1 * (slope - mean)
                square += 0.001 * (slope * slope - square)
                weight -= rate * mean / (np.sqrt(square) + 1e-3)
        if number % 100 == 0:
            print(f"{number * GAMES_A_ROUND:,} games", flush=True)
    return network


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--games", type=int, default=1_500_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    network = train(options.games, options.seed)
    np.savez_compressed(
        options.out,
        first=network.first.astype(np.float16),
        second=network.second.astype(np.float16),
    )


if __name__ == "__main__":
    main()
