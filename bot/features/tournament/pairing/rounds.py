"""How many rounds there are, and what the next one is, in any format."""

from collections.abc import Collection, Sequence

from bot.features.tournament.pairing import knockout, league, swiss
from bot.model.tournaments import FEWEST, Format, Halt, Pairing


def rounds_for(kind: Format, field: int, asked: int | None) -> int:
    """Unless more are asked for, a Swiss has enough to leave one player unbeaten."""
    if kind is Format.LEAGUE:
        return league.rounds(field)
    if kind is Format.SWISS and asked:
        return min(asked, league.rounds(field))
    return knockout.rounds(field)


def next_round(
    kind: Format,
    field: int,
    active: Collection[int],
    earlier: Sequence[Pairing],
    blocked: Collection[swiss.Pair] = (),
    later: int = 0,  # rounds that are to follow it
) -> list[Pairing] | Halt:
    if kind is Format.KNOCKOUT:
        return knockout.pair(field, active, earlier) or Halt.TOO_FEW
    if kind is Format.LEAGUE:  # Even one who is left alone gets the byes that they are owed.
        return league.pair(field, active, earlier[-1].round + 1 if earlier else 1) or Halt.TOO_FEW
    if len(active) < FEWEST:
        return Halt.TOO_FEW
    return swiss.pair(field, active, earlier, blocked, later) or Halt.NO_PAIRING
