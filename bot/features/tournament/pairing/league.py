"""Everyone plays everyone, by the circle method."""

from collections.abc import Collection

from bot.model.tournaments import Pairing, bye


def rounds(field: int) -> int:
    return field if field % 2 else field - 1


def pair(field: int, active: Collection[int], number: int) -> list[Pairing]:
    """Whoever would have met someone who has withdrawn has a bye."""
    circle = rounds(field)
    pivot = circle - number  # It rests, lowest seed first, or meets the seed outside the circle.
    pairs = [
        [(pivot + step * side) % circle + 1 for side in ((1, -1) if step % 2 else (-1, 1))]
        for step in range(1, circle // 2 + 1)
    ]
    pairs.append([pivot + 1, circle + 1] if number % 2 else [circle + 1, pivot + 1])
    present = [[seed for seed in it if seed in active] for it in pairs]
    return [
        Pairing(number, slot, it[0], it[1]) if len(it) == 2 else bye(number, slot, it[0])
        for slot, it in enumerate(filter(None, present))
    ]


def pair_all(field: int) -> list[Pairing]:
    """Every game as one round, with no byes."""
    everyone = range(1, field + 1)
    games = (it for number in range(rounds(field)) for it in pair(field, everyone, number + 1))
    played = (game for game in games if game.second)
    return [game._replace(round=1, slot=slot) for slot, game in enumerate(played)]
