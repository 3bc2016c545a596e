"""What goes differently after two moves: who ends up with each lock, run and zone."""

from bot.ai.batch import Array
from bot.ai.lookahead import PlayedOn
from bot.ai.tally import TEMPO_MASK, WILD_MASK
from bot.game.cards import POINT, SPACES
from bot.model.findings import Difference, Outcome

STANDS_OUT = 0.1  # about two standard errors, in each of two samples
_POINT_MASK = sum(1 << space for space in POINT)
# About what each does to a lead, and negative for the opponent's.
_WORTH = {
    Outcome.YOU_LOCK: 4,
    Outcome.THEY_LOCK: -4,
    Outcome.YOUR_RUN: 5,
    Outcome.THEIR_RUN: -5,
    Outcome.YOUR_TEMPO: 6,
    Outcome.THEIR_TEMPO: -6,
    Outcome.YOUR_WILD: 8,
    Outcome.THEIR_WILD: -8,
}


def differences(ends: PlayedOn) -> list[Difference]:
    """For every outcome, from play-outs of the better move and then the played one."""
    sides = (
        (ends.mine, Outcome.YOU_LOCK, Outcome.YOUR_RUN, Outcome.YOUR_TEMPO, Outcome.YOUR_WILD),
        (
            ends.theirs,
            Outcome.THEY_LOCK,
            Outcome.THEIR_RUN,
            Outcome.THEIR_TEMPO,
            Outcome.THEIR_WILD,
        ),
    )
    found: list[tuple[Outcome, int | None, Array]] = []
    for held, lock, run, tempo, wild in sides:
        in_point = held & _POINT_MASK
        found += [(lock, space, (held & ends.locked) >> space & 1) for space in SPACES]
        found += [
            (run, None, in_point & in_point >> 1 & in_point >> 2 != 0),
            (tempo, None, held & TEMPO_MASK == TEMPO_MASK),
            (wild, None, held & WILD_MASK == WILD_MASK),
        ]
    return [
        Difference(outcome, space, float(came[1].mean()), float(came[0].mean()))
        for outcome, space, came in found
    ]


def main_difference(first: PlayedOn, fresh: PlayedOn) -> Difference | None:
    """The first play-outs choose it and fresh ones measure it, or luck would inflate it."""
    pairs = zip(differences(first), differences(fresh), strict=True)
    for seen, measured in sorted(pairs, key=lambda pair: -_gain(pair[0])):
        if all(_gain(it) >= STANDS_OUT * abs(_WORTH[it.outcome]) for it in (seen, measured)):
            return measured
    return None


def _gain(found: Difference) -> float:
    return (found.better - found.played) * _WORTH[found.outcome]
