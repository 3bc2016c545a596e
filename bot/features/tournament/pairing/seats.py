"""Who moves first."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.model.tournaments import Pairing


class Seating(NamedTuple):
    """How a player has been seated. The least is the most due to move first."""

    twice: int  # 1 if they moved first in both of their last two games, -1 if in neither
    lead: int  # how many more games they have started than not
    latest: int  # 1 or -1


def seating(seed: int, pairings: Sequence[Pairing]) -> Seating:
    started = [1 if it.first == seed else -1 for it in pairings if it.second and seed in it.seeds]
    return Seating(int(sum(started[-2:]) / 2), sum(started), sum(started[-1:]))


def seated(round: int, slot: int, higher: int, lower: int, earlier: Sequence[Pairing]) -> Pairing:
    """Whoever is more due. If that is level, the higher and the lower take turns by slot."""
    ours, theirs = seating(higher, earlier), seating(lower, earlier)
    if ours < theirs or (ours == theirs and slot % 2 == 0):
        return Pairing(round, slot, higher, lower)
    return Pairing(round, slot, lower, higher)
