"""Whether a review is true: python -m benchmarks.coach [accuracy] [mistakes] [calibration]"""

import argparse
import os
import random
import re
import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import NamedTuple

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np

from benchmarks.report import header, row
from benchmarks.strength import play, share
from bot.ai.differences import differences
from bot.ai.lookahead import EXPERT, HARD, TO_THE_END, play_on
from bot.ai.review import CAREFUL_DEALS, PLIES, review
from bot.game.actions import Discard
from bot.game.level import Level
from bot.game.view import Ending
from bot.text.review import explained

GAMES, ACCURACY_GAMES, DEALS = 60, 50, 400
CARD_WITH_FIGURE = re.compile(r"\d+%|adds? (at most )?\d+ to your lead")
CALIBRATION_GAMES = {"hard": 1500, "medium": 4000}


class Checked(NamedTuple):
    claimed: float
    by_expert: float
    by_hard: float
    is_discard: bool
    reason: str
    figures: list[tuple[float, float]]  # each share that it gives, and that of fresh play-outs


def check(seed: int) -> tuple[float, list[Checked]]:
    """The CPU time of a medium player's review, and each mistake that it names."""
    record, _ = play(["medium", "medium"], list(Ending)[seed % 4 == 3], seed)
    decisions, began = record.decisions(seed % 2), time.process_time()
    found = review(decisions)
    seconds, rng, checked = time.process_time() - began, np.random.default_rng([1, seed]), []
    for it in found.mistakes:
        view, actions = record.positions()[it.number].view(seed % 2), [it.better.first, it.played]
        gaps = [
            np.subtract(*play_on(view, actions, player, DEALS, TO_THE_END, rng).chances).mean()
            for player in (EXPERT, HARD)
        ]
        figures = []
        if said := it.difference:
            fresh = differences(play_on(view, actions, EXPERT, DEALS, PLIES, rng))
            (again,) = (other for other in fresh if other[:2] == said[:2])
            figures = [(said.played, again.played), (said.better, again.better)]
        is_discard, reason = isinstance(actions[0], Discard), explained(it, view)[2]
        checked.append(Checked(it.cost, *gaps, is_discard, reason, figures))
    return seconds, checked


def accuracy_of(player: str, seed: int) -> float | None:
    seat = seed % 2
    record, _ = play(["medium", player] if seat else [player, "medium"], Ending.PLAY_OUT, seed)
    return review(record.decisions(seat)).accuracy


def accuracy(pool: ProcessPoolExecutor, first_seed: int) -> None:
    for player in ("random", *Level):
        seeds = range(first_seed, first_seed + ACCURACY_GAMES)
        found = list(pool.map(partial(accuracy_of, player), seeds))
        doubt = 196 * statistics.stdev(found) / len(found) ** 0.5
        row(f"accuracy of {player}, against medium", f"{np.mean(found):.0%} ± {doubt:.1f}")


def reasons(named: list[Checked]) -> None:
    share = np.mean([bool(it.figures) for it in named])
    row("reasons that compare a lock, run or zone after the two moves", f"{share:.0%}")
    share = np.mean([bool(it.figures or CARD_WITH_FIGURE.search(it.reason)) for it in named])
    row("those, and those that give a figure for a card", f"{share:.0%}")
    row("reasons that are empty", str(sum(not it.reason.strip() for it in named)))
    said, again = np.array([pair for it in named for pair in it.figures]).T
    pooled = (CAREFUL_DEALS * said + DEALS * again) / (CAREFUL_DEALS + DEALS)
    noise = np.sqrt(pooled * (1 - pooled) * (1 / CAREFUL_DEALS + 1 / DEALS))
    within, off = np.mean(abs(said - again) <= 1.96 * noise), 100 * abs(said - again).mean()
    row("their figures, in fresh play-outs", f"{within:.0%} within noise, and {off:.1f} points off")


def mistakes(pool: ProcessPoolExecutor, first_seed: int) -> None:
    seconds, games = zip(*pool.map(check, range(first_seed, first_seed + GAMES)), strict=True)
    named = [it for game in games for it in game]
    row("mistakes named in a game", f"{len(named) / GAMES:.2f}, over {GAMES} games")
    for judge in ("expert", "hard"):
        found = [getattr(it, f"by_{judge}") for it in named]
        confirmed = sum(found) / sum(it.claimed for it in named)
        row(f"claimed cost that {judge}'s play-outs confirm", f"{confirmed:.0%}")
        row("named mistakes that they find no better", f"{np.mean(np.array(found) <= 0):.1%}")
    row("advice that starts with a discard", f"{np.mean([it.is_discard for it in named]):.0%}")
    reasons(named)
    row("CPU for a review", f"{statistics.fmean(seconds):.2f} s, and at worst {max(seconds):.2f}")


def forecasts(level: str, seed: int) -> list[tuple[float, float]]:
    """The chance after a few of a game's estimated moves, and how their seats fared."""
    record, _ = play([level, level], list(Ending)[seed % 2], 4 * 10**6 + seed)
    rng, pairs = random.Random(seed), []
    for seat in (0, 1):
        open_ones = [it for it in record.decisions(seat) if it[0].public.deck_size]
        # One of the two is from the second half, where chances spread out.
        picked = [rng.choice(part) for part in (open_ones, open_ones[len(open_ones) // 2 :])]
        pairs += [(review([it]).decisions[0].after, share(record, seat)) for it in picked]
    return pairs


def calibration(pool: ProcessPoolExecutor) -> None:
    for level, count in CALIBRATION_GAMES.items():
        games = pool.map(partial(forecasts, level), range(count), chunksize=20)
        said, fared = np.array([pair for game in games for pair in game]).T
        fifths = np.minimum(4, (5 * said).astype(int))
        pairs = [(said[fifths == it].mean(), fared[fifths == it].mean()) for it in range(5)]
        shown = ", ".join(f"{100 * chance:.0f}→{100 * won:.0f}" for chance, won in pairs)
        worst = max(abs(chance - won) for chance, won in pairs)
        row(f"said→won by fifths, {level} against {level}", f"{shown}; within {100 * worst:.1f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["accuracy", "mistakes", "calibration"])
    parser.add_argument("--seed", type=int, default=5000, help="of the first game reviewed")
    parser.add_argument("--jobs", type=int, help="processes; by default one for each core")
    options = parser.parse_args()
    header()
    with ProcessPoolExecutor(options.jobs) as pool:
        if "accuracy" in options.parts:
            accuracy(pool, options.seed)
        if "mistakes" in options.parts:
            mistakes(pool, options.seed)
        if "calibration" in options.parts:
            calibration(pool)
