"""A Swiss round, as the best matching of the whole field, so that nobody is left stranded."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import combinations

from bot.features.tournament.pairing.matchings import cheapest_leaving
from bot.features.tournament.pairing.seats import seated, seating
from bot.features.tournament.pairing.standings import standings
from bot.model.tournaments import Format, Pairing, bye

Pair = frozenset[int]
_OUTWEIGHS = 10_000  # Each kind of cost outweighs a whole round of the next kind.
_NOBODY = 0  # whom a player with a bye meets


def pair(
    field: int,
    active: Collection[int],
    earlier: Sequence[Pairing],
    blocked: Collection[Pair],
    later: int,
) -> list[Pairing] | None:
    """So that `later` rounds can follow it. None if every way would repeat a pairing."""
    number = earlier[-1].round + 1 if earlier else 1
    table = [it for it in standings(Format.SWISS, field, earlier) if it.seed in active]
    order, points = [it.seed for it in table], {it.seed: it.points for it in table}
    met = {frozenset(it.seeds) for it in earlier}
    seats, group = {seed: seating(seed, earlier) for seed in order}, Counter(points.values())

    def cost(higher: int, lower: int) -> int:
        gap = int(2 * (points[higher] - points[lower]))
        # A block counts only within a score group, so that it dodges nobody.
        is_blocked = not gap and frozenset((higher, lower)) in blocked
        # The top half of a group meets the bottom half.
        apart = order.index(lower) - order.index(higher)
        spread = apart if gap else abs(apart - group[points[higher]] // 2)
        ours, theirs = seats[higher], seats[lower]
        is_third_time, imbalance = ours.twice * theirs.twice > 0, max(0, ours.lead * theirs.lead)
        return _ranked(is_third_time, gap**2, is_blocked, imbalance, spread)

    costs = {it: cost(*it) for it in combinations(order, 2) if frozenset(it) not in met}
    if len(order) % 2:
        for place, seed in enumerate(_due_a_bye(order, earlier)):
            costs[seed, _NOBODY] = _ranked(place, 0, 0, 0, 0, 0)
    players = order + [_NOBODY] * (len(order) % 2)
    if (pairs := cheapest_leaving(players, costs, later)) is None:
        return None
    pairs.sort(key=lambda it: _NOBODY in it)
    return [
        seated(number, slot, higher, lower, earlier) if lower else bye(number, slot, higher)
        for slot, (higher, lower) in enumerate(pairs)
    ]


def _ranked(*costs: int) -> int:
    return sum(cost * _OUTWEIGHS**power for power, cost in enumerate(reversed(costs)))


def _due_a_bye(order: list[int], earlier: Sequence[Pairing]) -> list[int]:
    """Those who have had fewest, from the bottom up, and then any who joined late."""
    byes = Counter(it.first for it in earlier if it.second is None)
    began = {seed for it in earlier if it.round == 1 for seed in it.seeds}
    due = [seed for seed in reversed(order) if byes[seed] == min(byes[it] for it in order)]
    return sorted(due, key=lambda seed: seed not in began)
