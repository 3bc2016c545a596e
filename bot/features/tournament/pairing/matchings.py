"""Ways to pair a whole field: the cheapest, and the cheapest that leaves enough others."""

import random
from collections.abc import Iterator, Mapping

import rustworkx

Edge = tuple[int, int]
Costs = Mapping[Edge, int]
Matching = list[Edge]
# A search for later rounds gives up after this much work, in edges of the matchings that it tries.
_WORK, _BRANCHES = 150_000, 2


def cheapest_leaving(players: list[int], costs: Costs, later: int) -> Matching | None:
    """After which `later` more can be found that share no edge, where there is such a one."""
    best = _cheapest(players, costs)
    if best is None or _is_roomy(players, costs, later):
        return best
    if (whole := _disjoint(players, costs, later + 1, _WORK)) is None:
        return best  # Too many have withdrawn.
    for matching in _near(players, costs, best):
        if _disjoint(players, _without(costs, matching), later, _WORK // len(players)) is not None:
            return matching
    return min(whole, key=lambda matching: sum(costs[edge] for edge in matching))


def _is_roomy(players: list[int], costs: Costs, later: int) -> bool:
    """Whoever can still meet half of the field can always be paired (Dirac's theorem).

    And a field in which all can meet equally many, and half of it, can be paired to the very end.
    """
    choices = [sum(player in edge for edge in costs) for player in players]
    needed = 1 if min(choices) == max(choices) else later
    return not later or min(choices) - needed >= len(players) // 2


def _near(players: list[int], costs: Costs, best: Matching) -> Iterator[Matching]:
    """The best, and then the best without each of its edges, from the bottom up."""
    yield best
    yield from filter(None, (_cheapest(players, _without(costs, [it])) for it in reversed(best)))


def _disjoint(players: list[int], costs: Costs, count: int, work: int) -> list[Matching] | None:
    """A seeded random search, which is nearly always stuck, if at all, only in its last steps."""
    lots = random.Random(0)

    def search(edges: Costs, wanted: int) -> list[Matching] | None:
        nonlocal work
        if not wanted:
            return []
        for _ in range(_BRANCHES if wanted > 1 else 1):
            work -= len(edges) + len(players)
            found = _cheapest(players, {edge: lots.getrandbits(8) for edge in edges})
            if found is None or work < 0:
                return None
            if (rest := search(_without(edges, found), wanted - 1)) is not None:
                return [found, *rest]
        return None

    while work > 0:
        if (matchings := search(costs, count)) is not None:
            return matchings
    return None


def _without(costs: Costs, edges: Matching) -> Costs:
    return {edge: cost for edge, cost in costs.items() if edge not in edges}


def _cheapest(players: list[int], costs: Costs) -> Matching | None:
    """In the players' order, as each edge is."""
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    node = dict(zip(players, graph.add_nodes_from(players), strict=True))
    most = max(costs.values(), default=0)
    graph.add_edges_from([(node[a], node[b], most + 1 - cost) for (a, b), cost in costs.items()])
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    if 2 * len(matching) < len(players):
        return None
    return [(players[a], players[b]) for a, b in sorted(map(sorted, matching))]
