"""Whether a Swiss plays all its rounds: python -m benchmarks.swiss"""

import random
import time
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple

from benchmarks.report import header, row
from bot.features.tournament.pairing import league
from bot.features.tournament.pairing.rounds import next_round
from bot.model.tournaments import Format, Halt, Outcome, Pairing

EVENTS, SIZES = 200, range(4, 17)


class Event(NamedTuple):
    is_whole: bool
    has_third_seat: bool  # Someone had the same seat three times running.
    slowest: float  # seconds of CPU for a round


def play(field: int, rounds: int, seed: int) -> Event:
    """With random results, and no withdrawals."""
    rng, everyone, slowest = random.Random(seed), range(1, field + 1), 0.0
    pairings: list[Pairing] = []
    for number in range(1, rounds + 1):
        began = time.process_time()
        found = next_round(Format.SWISS, field, everyone, pairings, later=rounds - number)
        slowest = max(slowest, time.process_time() - began)
        if isinstance(found, Halt):
            break
        outcomes = rng.choices(list(Outcome)[:3], (10, 10, 1), k=len(found))
        pairings += [it._replace(outcome=it.outcome or outcomes[it.slot]) for it in found]
    seats = [
        "".join(str(it.seeds.index(seed)) for it in pairings if it.second and seed in it.seeds)
        for seed in everyone
    ]
    has_third_seat = any("000" in it or "111" in it for it in seats)
    return Event(pairings[-1].round == rounds, has_third_seat, slowest)


def play_many(size: tuple[int, int]) -> list[Event]:
    return [play(*size, seed) for seed in range(EVENTS)]


if __name__ == "__main__":
    sizes = [(field, rounds + 1) for field in SIZES for rounds in range(league.rounds(field))]
    header()
    with ProcessPoolExecutor() as pool:
        found = dict(zip(sizes, pool.map(play_many, sizes), strict=True))
    events = [event for some in found.values() for event in some]
    row("events that ended early", f"{sum(not it.is_whole for it in events)} of {len(events):,}")
    thrice = sum(it.has_third_seat for it in found[16, 4])
    row("the same seat three times running, with 16 players and 4 rounds", f"{thrice} of {EVENTS}")
    for rounds in (6, 63):
        event = play(64, rounds, 1)
        assert event.is_whole
        row(f"slowest pairing of 64 players, over {rounds} rounds", f"{event.slowest:.2f} s")
