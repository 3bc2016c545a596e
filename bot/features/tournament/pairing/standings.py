"""Points, tie-breaks and places.

Rounds that weren't played count as in FIDE's tie-break rules of 2023 (C.07, article 16).
"""

from collections.abc import Sequence
from typing import NamedTuple

from bot.model.tournaments import Format, Pairing


class Place(NamedTuple):
    place: int  # shared by those who are level on everything
    seed: int
    points: float
    buchholz: float  # the sum of their opponents' points
    sonneborn_berger: float  # the same, each times what they scored against them


def standings(kind: Format, field: int, pairings: Sequence[Pairing]) -> list[Place]:
    """Best first."""
    seeds, rounds = range(1, field + 1), max((it.round for it in pairings), default=0)
    own: dict[int, dict[int, Pairing]] = {seed: {} for seed in seeds}
    for it in pairings:
        for seed in it.seeds:
            own[seed][it.round] = it
    points = {seed: sum(it.points(seed) for it in own[seed].values()) for seed in seeds}
    # The rounds after a withdrawal count as draws, so that it doesn't drag down those who met them.
    worth = {seed: points[seed] + (rounds - max(own[seed], default=0)) / 2 for seed in seeds}

    def tie_breaks(seed: int) -> tuple[float, float]:
        buchholz = sonneborn_berger = 0.0
        for number in range(1, rounds + 1):
            it = own[seed].get(number)
            if it and it.outcome is None:
                continue
            # With no game, the opponent is taken to have finished level with them.
            met = worth[it.opponent(seed) or 0] if it and it.played else points[seed]
            buchholz += met
            sonneborn_berger += met * it.points(seed) if it else 0
        return buchholz, sonneborn_berger

    def merit(it: Place) -> tuple[float, ...]:
        if kind is Format.KNOCKOUT:
            last = own[it.seed].get(max(own[it.seed], default=0))
            is_through = last is not None and (last.outcome is None or last.winner == it.seed)
            return (last.round if last else 0, is_through)
        if kind is Format.LEAGUE:  # Everyone has met the same opponents.
            return (it.points, it.sonneborn_berger)
        return (it.points, it.buchholz, it.sonneborn_berger)

    rows = [Place(0, seed, points[seed], *tie_breaks(seed)) for seed in seeds]
    rows.sort(key=merit, reverse=True)
    merits = [merit(it) for it in rows]
    return [it._replace(place=merits.index(merit(it)) + 1) for it in rows]
