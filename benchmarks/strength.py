"""How strong each level is, on mirrored deals: python -m benchmarks.strength [MATCH ...]"""

import argparse
import os
import random
import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial

os.environ["OPENBLAS_NUM_THREADS"] = "1"

from benchmarks import careful
from benchmarks.report import header, row
from bot.ai.player import choose, greediest
from bot.game.actions import Action
from bot.game.cards import DECK
from bot.game.legal import legal_actions
from bot.game.level import Level
from bot.game.position import deal
from bot.game.record import Record
from bot.game.score import result
from bot.game.view import Ending, SeatView
from tools.games import random_action

# A match is PLAYER:OPPONENT or PLAYER:OPPONENT:ENDING. Each has its number of deals.
MATCHES = {
    "careful:easy": 1000,
    "careful:medium": 1000,
    "careful:hard": 1000,
    "careful:expert": 300,
    "easy:greedy": 1000,
    "medium:easy": 1000,
    "hard:medium": 1000,
    "hard:greedy": 1000,
    "expert:hard": 300,
    "expert:greedy": 300,
    "expert:greedy:last-turn": 100,
    "expert:ismcts": 50,
}
Times = list[tuple[str, float]]  # whose each decision with a choice was, and its CPU time


def decide(player: str, view: SeatView, rng: random.Random) -> Action:
    if player == "greedy":
        return greediest(view, legal_actions(view), rng)
    if player == "careful":
        return careful.choose(view, rng)
    if player == "random":
        return random_action(view, rng)
    if player == "ismcts":
        from benchmarks import ismcts

        return ismcts.choose(view, rng)
    return choose(view, Level(player), rng.getrandbits(32))


def play(players: list[str], ending: Ending, seed: int) -> tuple[Record, Times]:
    rng = random.Random(f"benchmark {seed}")
    record, times = Record(ending, tuple(rng.sample(DECK, len(DECK)))), []
    position = deal(record.deck, ending)
    while (seat := position.public.to_move) is not None:
        view, began = position.view(seat), time.process_time()
        action, seconds = decide(players[seat], view, rng), time.process_time() - began
        if len(legal_actions(view)) > 1:
            times.append((players[seat], seconds))
        record, position = (
            replace(record, actions=(*record.actions, action)),
            position.after(action),
        )
    return record, times


def share(record: Record, seat: int) -> float:
    winner = result(record.positions()[-1].public).winner
    return 0.5 if winner is None else float(winner == seat)


def both_ways(match: str, seed: int) -> tuple[float, Times]:
    player, opponent, ending, *_ = [*match.split(":"), Ending.PLAY_OUT]
    first, first_times = play([player, opponent], Ending(ending), seed)
    second, second_times = play([opponent, player], Ending(ending), seed)
    return (share(first, 0) + share(second, 1)) / 2, first_times + second_times


def run_match(pool: ProcessPoolExecutor, match: str) -> None:
    deals = MATCHES[match]
    shares, times = zip(*pool.map(partial(both_ways, match), range(deals)), strict=True)
    mean, doubt = statistics.mean(shares), 1.96 * statistics.stdev(shares) / deals**0.5
    row(match, f"{mean:.1%} ± {100 * doubt:.1f} of {2 * deals:,} games")
    if match == "expert:hard":
        taken = [1000 * seconds for game in times for who, seconds in game if who == "expert"]
        row("expert's CPU", f"{statistics.fmean(taken):.1f} ms, and at worst {max(taken):.0f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=MATCHES, help=f"some of {', '.join(MATCHES)}")
    parser.add_argument("--jobs", type=int, help="processes; by default one for each core")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(MATCHES):
        parser.error(f"no part is named {unknown.pop()}")
    header()
    with ProcessPoolExecutor(options.jobs) as pool:
        for match in options.parts:
            run_match(pool, match)


if __name__ == "__main__":
    main()
