"""The expert's network. It scores each move, and gives the mover's chance of winning."""

from functools import cache
from importlib.resources import files
from itertools import permutations

import numpy as np

from bot.ai.batch import DISCARD, PASS, RANK, SPACE, Array
from bot.ai.history import INPUTS, PER_RANK, Remembered, inputs
from bot.game.cards import POINT, SPACES, TEMPO, WILD

LAYOUT = 1  # of the inputs, the layers and the outputs
_VALUE = 64  # the output that estimates 0.9 times the result, plus 0.005 times the margin
# That estimate, and the share of the win that went with it. benchmarks.strength checks these.
_CALIBRATION = ((-1.05, -0.9, 0, 0.9, 1.05), (0, 0.03, 0.5, 0.97, 1))

Layer = tuple[Array, Array]


def load(weights: dict[str, Array]) -> list[Layer]:
    if weights.get("layout") != LAYOUT:
        raise ValueError(f"these weights are not in layout {LAYOUT}; make them with tools.expert")
    blocks = sum(name.endswith(".0.weight") for name in weights)
    names = ["first", *(f"blocks.{n}.{half}" for n in range(blocks) for half in (0, 2)), "last"]
    return [
        (
            weights[f"{it}.weight"].T.astype(np.float32, "C"),
            weights[f"{it}.bias"].astype(np.float32),
        )
        for it in names
    ]


@cache
def _shipped() -> list[Layer]:
    with files("bot.ai").joinpath("expert.npz").open("rb") as file, np.load(file) as weights:
        return load(dict(weights))


def outputs(seen: Array) -> Array:
    def through(layer: Layer, values: Array) -> Array:
        out: Array = values @ layer[0]
        out += layer[1]
        return out

    first, *middle, last = _shipped()
    hidden = through(first, seen)
    for inner, outer in zip(middle[::2], middle[1::2], strict=True):
        hidden += through(outer, np.maximum(through(inner, np.maximum(hidden, 0)), 0))
    return through(last, np.maximum(hidden, 0))


def judge(games: Remembered) -> tuple[Array, Array]:
    """For each game, the score of each move, and the chance. An illegal move scores -inf."""
    return _read(games, outputs(inputs(games)))


def judge_with_care(games: Remembered) -> tuple[Array, Array]:
    """The mean over boards that are the same game in another order, which evens out its quirks."""
    input_orders, output_orders = _symmetries()
    said = outputs(inputs(games)[:, input_orders].reshape(-1, INPUTS))
    said = said.reshape(len(games), len(input_orders), -1)
    return _read(games, np.take_along_axis(said, output_orders[None], 2).mean(1))


def _read(games: Remembered, said: Array) -> tuple[Array, Array]:
    scores = np.where(games.legal(), said[:, : len(RANK)], -np.inf)
    return scores, np.interp(said[:, _VALUE], *_CALIBRATION)


@cache
def _symmetries() -> tuple[Array, Array]:
    """A, 2 and 3 are alike, so are J, Q and K, and 4 to 10 reads the same backwards."""
    move_at = {pair: move for move, pair in enumerate(zip(RANK, SPACE, strict=True))}
    input_orders, output_orders = [], []
    for tempo, wild in zip(permutations(TEMPO), permutations(WILD), strict=True):
        for point in (POINT, POINT[::-1]):
            moved_to = [*tempo, *point, *wild, DISCARD, PASS]
            came_from = np.argsort(moved_to[: len(SPACES)])
            by_rank = (came_from[:, None] * PER_RANK + np.arange(PER_RANK)).ravel()
            input_orders.append([*by_rank, *range(len(by_rank), INPUTS)])
            moves = [
                move_at.get((moved_to[rank], moved_to[space]), move)
                for (rank, space), move in move_at.items()
            ]
            output_orders.append([*moves, *range(len(moves), _VALUE + 1)])
    return np.array(input_orders), np.array(output_orders)
