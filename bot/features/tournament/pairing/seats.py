"""Who moves first."""

from collections.abc import Sequence

from bot.model.tournaments import Pairing


def leads(seed: int, pairings: Sequence[Pairing]) -> tuple[int, int]:
    """How many more games they have started than not, and 1 or -1 for their latest."""
    started = [1 if it.first == seed else -1 for it in pairings if it.second and seed in it.seeds]
    return sum(started), started[-1] if started else 0


def seated(round: int, slot: int, higher: int, lower: int, earlier: Sequence[Pairing]) -> Pairing:
    """Whoever has started less. If that is level, the higher and the lower take turns by slot."""
    ours, theirs = leads(higher, earlier), leads(lower, earlier)
    if ours < theirs or (ours == theirs and slot % 2 == 0):
        return Pairing(round, slot, higher, lower)
    return Pairing(round, slot, lower, higher)
