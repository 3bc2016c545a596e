"""A knockout's bracket. Slot n of a round is fed by slots 2n and 2n + 1 of the one before."""

from collections.abc import Collection, Sequence

from bot.features.tournament.pairing.seats import seated
from bot.model.tournaments import Pairing, bye


def rounds(field: int) -> int:
    return (field - 1).bit_length()


def line_up(field: int, pairings: Sequence[Pairing], round: int) -> list[int | None]:
    """Who goes into a round, from the top of the bracket. After the last, that is its winner."""
    size = 2 ** (rounds(field) - round + 1)
    if round > 1:
        # A round that has been paired stands, whatever is decided later about the one before.
        playing = {seed for it in pairings if it.round == round for seed in it.seeds}
        through = {
            it.slot: next((seed for seed in it.seeds if seed in playing), it.winner)
            for it in pairings
            if it.round == round - 1
        }
        return [through.get(slot) for slot in range(size)]
    order = [1]
    while len(order) < size:  # The best meets the worst, so the top seeds get the byes.
        order = [it for seed in order for it in (seed, 2 * len(order) + 1 - seed)]
    return [seed if seed <= field else None for seed in order]


def pair(field: int, active: Collection[int], earlier: Sequence[Pairing]) -> list[Pairing]:
    number = earlier[-1].round + 1 if earlier else 1
    through, found = line_up(field, earlier, number), []
    for slot, sides in enumerate(zip(through[::2], through[1::2], strict=True)):
        present = sorted(seed for seed in sides if seed is not None and seed in active)
        if len(present) == 2:
            found.append(seated(number, slot, present[0], present[1], earlier))
        elif present:
            found.append(bye(number, slot, present[0]))
    return found
