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
    own = {seed: [it for it in pairings if seed in it.seeds] for seed in seeds}
    points = {seed: sum(it.points(seed) for it in own[seed]) for seed in seeds}
    last = {seed: max(own[seed], key=lambda it: it.round, default=None) for seed in seeds}
    # The rounds after a withdrawal count as draws, so that it doesn't drag down those who met them.
    worth = {
        seed: points[seed] + (rounds - (it.round if it else 0)) / 2 for seed, it in last.items()
    }

    def tie_breaks(seed: int) -> tuple[float, float]:
        # With no game, the opponent is taken to have finished level with them.
        buchholz = (rounds - len({it.round for it in own[seed]})) * points[seed]
        sonneborn_berger = 0.0
        for it in (pairing for pairing in own[seed] if pairing.outcome):
            # In a league everyone has the same opponents, so a forfeit counts as that game.
            other = it.opponent(seed) if it.played or kind is Format.LEAGUE else None
            buchholz += (met := worth[other] if other else points[seed])
            sonneborn_berger += met * it.points(seed)
        return buchholz, sonneborn_berger

    def merit(place: Place) -> tuple[float, ...]:
        if kind is Format.KNOCKOUT:
            game = last[place.seed]
            is_through = game is not None and (game.outcome is None or game.winner == place.seed)
            return (game.round if game else 0, is_through)
        if kind is Format.LEAGUE:  # Everyone has met the same opponents.
            return (place.points, place.sonneborn_berger)
        return (place.points, place.buchholz, place.sonneborn_berger)

    rows = [Place(0, seed, points[seed], *tie_breaks(seed)) for seed in seeds]
    rows.sort(key=merit, reverse=True)
    merits = [merit(it) for it in rows]
    return [it._replace(place=merits.index(merit(it)) + 1) for it in rows]
