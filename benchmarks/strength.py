"""How strong each level is, on mirrored deals: python -m benchmarks.strength [MATCH ...]"""

import argparse
import os
import random
import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial

os.environ["OPENBLAS_NUM_THREADS"] = "1"

from benchmarks.report import header, row
from bot.ai.batch import move_of
from bot.ai.player import choose, greediest, ranked
from bot.game.actions import Action
from bot.game.cards import DECK
from bot.game.legal import legal_actions
from bot.game.level import Level
from bot.game.position import Position, deal
from bot.game.score import result
from bot.game.view import Ending, SeatView

# A match is PLAYER:OPPONENT or PLAYER:OPPONENT:ENDING. Each has its number of deals.
MATCHES = {
    "easy:greedy": 1000,
    "medium:easy": 1000,
    "hard:medium": 1000,
    "hard:greedy": 1000,
    "expert:hard": 300,
    "expert:greedy": 300,
    "expert:greedy:last-turn": 100,
    "expert:ismcts": 300,
}
CALIBRATION_GAMES = 4000


def decide(player: str, view: SeatView, rng: random.Random) -> Action:
    if player == "greedy":
        return greediest(view, legal_actions(view), rng)
    if player == "ismcts":
        from benchmarks import ismcts

        return ismcts.choose(view, rng)
    return choose(view, Level(player), rng.getrandbits(32))


def play(players: list[str], ending: Ending, seed: int) -> tuple[list[Position], list[float]]:
    """A game's positions, and the CPU time of the expert's decisions that had a choice."""
    rng = random.Random(f"benchmark {seed}")
    positions, times = [deal(rng.sample(DECK, len(DECK)), ending)], []
    while (seat := positions[-1].public.to_move) is not None:
        view, began = positions[-1].view(seat), time.process_time()
        action = decide(players[seat], view, rng)
        if players[seat] == "expert" and len(legal_actions(view)) > 1:
            times.append(time.process_time() - began)
        positions.append(positions[-1].after(action))
    return positions, times


def share(last: Position, seat: int) -> float:
    winner = result(last.public).winner
    return 0.5 if winner is None else float(winner == seat)


def both_ways(match: str, seed: int) -> tuple[float, list[float]]:
    player, opponent, ending, *_ = [*match.split(":"), Ending.PLAY_OUT]
    first, first_times = play([player, opponent], Ending(ending), seed)
    second, second_times = play([opponent, player], Ending(ending), seed)
    return (share(first[-1], 0) + share(second[-1], 1)) / 2, first_times + second_times


def forecasts(seed: int) -> list[tuple[float, float]]:
    """The review's chance after each action of a game, and how that seat fared."""
    positions, _ = play(["hard", "hard"], list(Ending)[seed % 2], seed)
    pairs = []
    for position, move in zip(positions, positions[-1].public.moves, strict=False):
        actions, judged = ranked(position.view(move.seat))
        chance = judged[list(map(move_of, actions)).index(move_of(move.action)), 0]
        pairs.append((float(chance), share(positions[-1], move.seat)))
    return pairs


def run_match(pool: ProcessPoolExecutor, match: str) -> list[float]:
    deals = MATCHES[match]
    shares, times = zip(*pool.map(partial(both_ways, match), range(deals)), strict=True)
    mean, doubt = statistics.mean(shares), 1.96 * statistics.stdev(shares) / deals**0.5
    row(match, f"{mean:.1%} ± {100 * doubt:.1f} of {2 * deals:,} games")
    return [it for game in times for it in game]


def calibrate(pool: ProcessPoolExecutor) -> None:
    games = pool.map(forecasts, range(CALIBRATION_GAMES), chunksize=20)
    pairs = [pair for game in games for pair in game]
    for tenth in range(10):
        within = [pair for pair in pairs if min(9, int(10 * pair[0])) == tenth]
        said, was = map(statistics.fmean, zip(*within, strict=True))
        measured = f"said {said:.1%}, won {was:.1%} of {len(within):,} positions"
        what = f"chances of {10 * tenth} to {10 * tenth + 10}%"
        row(what, measured)


def main() -> None:
    parts = [*MATCHES, "calibration"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=parts, help=f"some of {', '.join(parts)}")
    parser.add_argument("--jobs", type=int, help="processes; by default one for each core")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"no part is named {unknown.pop()}")
    header()
    with ProcessPoolExecutor(options.jobs) as pool:
        times = [it for match in options.parts if match in MATCHES for it in run_match(pool, match)]
        if times:
            mean, worst = 1000 * statistics.fmean(times), 1000 * max(times)
            row("expert's mean CPU", f"{mean:.0f} ms, of {len(times):,} choices")
            row("expert's worst CPU", f"{worst:.0f} ms")
        if "calibration" in options.parts:
            calibrate(pool)


if __name__ == "__main__":
    main()
