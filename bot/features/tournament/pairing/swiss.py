"""A Swiss round, as the best matching of the whole field, so that nobody is left stranded."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import combinations

import rustworkx

from bot.features.tournament.pairing.seats import leads, seated
from bot.features.tournament.pairing.standings import standings
from bot.model.tournaments import Format, Pairing, bye

Pair = frozenset[int]
_OUTWEIGHS = 10_000  # Each kind of cost outweighs a whole round of the next kind.


def pair(
    field: int, active: Collection[int], earlier: Sequence[Pairing], blocked: Collection[Pair]
) -> list[Pairing] | None:
    """None if every way would repeat a pairing."""
    number = earlier[-1].round + 1 if earlier else 1
    table = [it for it in standings(Format.SWISS, field, earlier) if it.seed in active]
    order, points = [it.seed for it in table], {it.seed: it.points for it in table}
    met = {frozenset(it.seeds) for it in earlier}
    byes = Counter(it.first for it in earlier if it.second is None)
    fewest = min(byes[seed] for seed in order)
    lead, group = {seed: leads(seed, earlier)[0] for seed in order}, Counter(points.values())

    def cost(higher: int, lower: int) -> int:
        gap = int(2 * (points[higher] - points[lower]))
        # A block counts only within a score group, so that it dodges nobody.
        is_blocked = not gap and frozenset((higher, lower)) in blocked
        # The top half of a group meets the bottom half.
        apart = order.index(lower) - order.index(higher)
        spread = apart if gap else abs(apart - group[points[higher]] // 2)
        total = 0
        for part in (gap**2, is_blocked, max(0, lead[higher] * lead[lower]), spread):
            total = total * _OUTWEIGHS + part
        return total

    costs = {it: cost(*it) for it in combinations(order, 2) if frozenset(it) not in met}
    resting: list[int | None] = [it for it in reversed(order) if byes[it] == fewest]
    for rests in resting if len(order) % 2 else [None]:
        if (pairs := _best([it for it in order if it != rests], costs)) is not None:
            games = [seated(number, slot, *it, earlier) for slot, it in enumerate(pairs)]
            return games if rests is None else [*games, bye(number, len(games), rests)]
    return None


def _best(order: list[int], costs: dict[tuple[int, int], int]) -> list[tuple[int, int]] | None:
    """The cheapest way to pair them all, top pair first."""
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    at, most = (
        dict(zip(order, graph.add_nodes_from(order), strict=True)),
        max(costs.values(), default=0),
    )
    graph.add_edges_from(
        [(at[a], at[b], most + 1 - cost) for (a, b), cost in costs.items() if a in at and b in at]
    )
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    if 2 * len(matching) < len(order):
        return None
    return [(order[a], order[b]) for a, b in sorted(map(sorted, matching))]
