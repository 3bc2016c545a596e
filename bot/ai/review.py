"""A finished game, judged by what one player could know at each decision."""

from collections.abc import Sequence

import numpy as np

from bot.ai.batch import move_of
from bot.ai.endgame import result_after
from bot.ai.findings import Review, Slip
from bot.ai.lookahead import look_ahead
from bot.ai.player import ranked
from bot.game.actions import Action
from bot.game.view import SeatView

SLIPS = 3
SUSPECTS = 6  # The network picks these, and the look-ahead prices them.
NOTABLE = 0.01


def review(decisions: Sequence[tuple[SeatView, Action]]) -> Review:
    chances, slips, suspects = [], [], []
    for view, played in decisions:
        actions, judged = ranked(view)
        place = [move_of(action) for action in actions].index(move_of(played))
        chances.append((len(view.public.moves), float(judged[place, 0])))
        if not view.public.deck_size and len(actions) > 1:
            slips.append(_slip(view, played, actions, [result_after(view, it) for it in actions]))
        elif place:
            loss = judged[0, 0] - judged[place, 0]
            suspects.append((loss, view, played, [*actions[: min(place, 2)], played]))

    for _, view, played, tried in sorted(suspects, key=lambda it: -it[0])[:SUSPECTS]:
        ahead = look_ahead(view, tried, np.random.default_rng(0), effort=0.25)
        slips.append(_slip(view, played, tried, list(ahead[:, 0])))
    costly = sorted((it for it in slips if it.cost >= NOTABLE), key=lambda it: -it.cost)
    return Review(chances, costly[:SLIPS])


def _slip(
    view: SeatView, played: Action, tried: list[Action], chances: Sequence[float | None]
) -> Slip:
    known = {it: chance for it, chance in zip(tried, chances, strict=True) if chance is not None}
    same = next((it for it in known if move_of(it) == move_of(played)), None)
    if same is None:  # Too deep to solve, so there is nothing to hold against the player.
        return Slip(len(view.public.moves), played, played, 0, 0)
    better = max(known, key=known.__getitem__)
    chance, cost = float(known[better]), float(known[better] - known[same])
    return Slip(len(view.public.moves), played, better, chance, cost)
