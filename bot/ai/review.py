"""A game, judged by what one player could know at each decision.

Every chance comes from play-outs. A network's own estimate won't do: it can be 20 points out
between players who don't discard, because it takes them for beginners.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from bot.ai.batch import move_of
from bot.ai.differences import main_difference
from bot.ai.endgame import WORK, result_after
from bot.ai.expert import HINT_SEED, advise, decide
from bot.ai.lookahead import EXPERT, HARD, PlayedOn, Player, play_on
from bot.ai.player import ranked
from bot.game.actions import Action
from bot.game.view import SeatView
from bot.model.findings import Difference, Judged, Praise, Review

# Every move gets a quick look. The costliest are priced again, on fresh deals and by another
# network, because the worst of many noisy estimates looks worse than it is.
QUICK_DEALS, CAREFUL_DEALS, PLIES = 64, 112, 14
NAMED, SUSPECTS, SUSPECT = 3, 4, 0.03
MISTAKE, DOUBT = 0.05, 1.5  # the least that one costs, and how many standard errors show it
_NEVER_SURE = 0.01  # Only a solved ending is certain.
# By the deck's size, how much two moves really differ. An estimate is drawn towards 0 by its noise.
_SPREAD = ((4, 12, 22, 35), (0.2, 0.11, 0.06, 0.015))
# Play-outs assume strong play, and weaker players lose more leads. Strong ones discard, so the
# discards so far set the power to which the odds are raised.
_TRUST = ((0, 4), (0.7, 0.92))
# An opponent who discards holds better cards than a fresh deal gives them. This divides the odds.
_CHOSEN_HAND = ((0, 2), (1, 1.2))


class _Look(NamedTuple):
    """The expert's move against another: the played one, or if those agree its second choice."""

    view: SeatView
    best: Action
    other: Action
    chance: float  # after the expert's
    gap: float
    error: float  # 0 if both are exact
    ends: PlayedOn | None = None

    @property
    def is_clear(self) -> bool:
        return self.gap >= max(MISTAKE, DOUBT * self.error)


def review(decisions: Sequence[tuple[SeatView, Action]]) -> Review:
    rng = np.random.default_rng(0)
    slips: dict[int, _Look] = {}
    finds: dict[int, _Look] = {}
    for view, played in decisions:
        number, (actions, result) = len(view.public.moves), decide(view, HINT_SEED)
        if move_of(played) == move_of(actions[0]):
            finds[number] = _first_look(view, played, [*actions, played][1], result, rng)
        else:
            slips[number] = _first_look(view, actions[0], played, result, rng)
    suspects = _largest(slips, SUSPECTS)
    slips |= {number: _again(slips[number], EXPERT, rng) for number in suspects}
    named = _largest({it: slips[it] for it in suspects if slips[it].is_clear}, NAMED)
    judged = []
    for view, played in decisions:
        number = len(view.public.moves)
        look = slips.get(number) or finds[number]
        decision = Judged(
            number, played, look.chance, look.chance, not look.error, look.best != look.other
        )
        if number in slips:
            decision = decision._replace(
                after=look.chance - max(0, look.gap), points_lost=_points_lost(look)
            )
        if number in named:
            decision = decision._replace(
                better=advise(view, look.best), difference=_difference(look, rng)
            )
        judged.append(decision)
    return Review(judged, _praise(finds, rng))


def _points_lost(look: _Look) -> float:
    """By one network's margins, which have none of the play-outs' noise."""
    actions, judged = ranked(look.view)
    margins = dict(zip(map(move_of, actions), judged[:, 1], strict=True))
    return max(0, float(margins[move_of(look.best)] - margins[move_of(look.other)]))


def _difference(look: _Look, rng: np.random.Generator) -> Difference | None:
    if look.ends is None:
        return None
    fresh = play_on(look.view, [look.best, look.other], EXPERT, CAREFUL_DEALS, PLIES, rng)
    return main_difference(look.ends, fresh)


def _first_look(
    view: SeatView, best: Action, other: Action, result: float | None, rng: np.random.Generator
) -> _Look:
    if result is None:
        return _priced(view, best, other, HARD, QUICK_DEALS, rng)
    # Nothing is worse than a loss. A move that is too deep to solve isn't held against anyone.
    after = result if best == other or not result else result_after(view, other, WORK // 2)
    return _Look(view, best, other, result, 0 if after is None else result - after, after is None)


def _again(look: _Look, player: Player, rng: np.random.Generator) -> _Look:
    if not look.error:
        return look
    return _priced(look.view, look.best, look.other, player, CAREFUL_DEALS, rng)


def _priced(
    view: SeatView,
    best: Action,
    other: Action,
    player: Player,
    deals: int,
    rng: np.random.Generator,
) -> _Look:
    ends = play_on(view, [best, other], player, deals, PLIES, rng)
    ahead, behind = ends.chances
    # Differences within one deal are steadier than the chances themselves.
    gaps, spread = ahead - behind, np.interp(view.public.deck_size, *_SPREAD)
    # With the deck empty every deal is the same one, so they can't show a gap to be real.
    error = max(float(gaps.std()) / deals**0.5, 0.001) if view.public.deck_size else 1
    gap = float(gaps.mean() * spread**2 / (spread**2 + error**2))
    level = _tempered(view, float((ahead + behind).mean() / 2))
    chance = np.clip(level + gap / 2, _NEVER_SURE, 1 - _NEVER_SURE)
    gap = min(gap, float(chance) - _NEVER_SURE)
    return _Look(view, best, other, float(chance), gap, error, ends)


def _tempered(view: SeatView, chance: float) -> float:
    trust = float(np.interp(sum(map(len, view.public.discards)), *_TRUST))
    against = np.interp(len(view.public.discards[1 - view.seat]), *_CHOSEN_HAND)
    return float(chance**trust / (chance**trust + against * (1 - chance) ** trust))


def _largest(looks: dict[int, _Look], count: int) -> list[int]:
    ordered = sorted(looks, key=lambda number: -looks[number].gap)
    return [number for number in ordered[:count] if looks[number].gap >= SUSPECT]


def _praise(finds: dict[int, _Look], rng: np.random.Generator) -> Praise | None:
    for number in _largest(finds, 1):
        look = _again(finds[number], HARD, rng)
        if look.gap >= max(SUSPECT, look.error):
            return Praise(number, look.best, look.gap)
    return None
