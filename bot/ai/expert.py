"""The expert: its network's choice, a look ahead when that is unsure, and an exact ending."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from bot.ai.batch import Array, move_of
from bot.ai.endgame import solve
from bot.ai.history import remembered
from bot.ai.lookahead import EXPERT, play_on
from bot.ai.policy import judge_with_care
from bot.game.actions import Action, Discard, Play
from bot.game.cards import DECK, Card
from bot.game.legal import legal_actions
from bot.game.position import Position
from bot.game.view import SeatView
from bot.model.findings import Advice

HINT_SEED = 0
# A move that the network scores within CLOSE of its best is looked into. Each point of score that
# it is behind counts as TRUST of the chance, or the look-ahead's noise would outweigh the network.
CLOSE, TRUST, CANDIDATES = 3.0, 0.004, 3
DEALS, PLIES = 56, 6
LATE = 24  # With more cards in the deck, close moves differ too little to tell apart.
DECIDED = 0.03


class Decision(NamedTuple):
    actions: list[Action]  # each legal one, suits aside, and the choice first
    result: float | None  # under best play, if the ending is solved


def ranked(view: SeatView) -> tuple[list[Action], Array, float]:
    """The legal actions in the network's order, how far behind it scores each, and its chance."""
    by_move = {move_of(action): action for action in reversed(legal_actions(view))}
    # The network reads nothing hidden, so any deal will do.
    (scores,), (chance,) = judge_with_care(remembered(view, 1, np.random.default_rng(0)))
    order = sorted(by_move, key=lambda move: -scores[move])
    return [by_move[move] for move in order], scores[order[0]] - scores[order], float(chance)


def decide(view: SeatView, seed: int) -> Decision:
    actions, behind, chance = ranked(view)
    best, result = actions[0], None
    close = min(CANDIDATES, int((behind < CLOSE).sum()))
    if not view.public.deck_size:
        best, result = solve(view, actions)
    elif close > 1 and view.public.deck_size <= LATE and _is_open(view, chance):
        rng = np.random.default_rng([abs(seed), len(view.public.moves)])
        ahead = play_on(view, actions[:close], EXPERT, DEALS, PLIES, rng).chances.mean(1)
        best = actions[int((ahead - TRUST * behind[:close]).argmax())]
    actions.sort(key=lambda it: it != best)
    return Decision(actions, result)


def _is_open(view: SeatView, chance: float) -> bool:
    """The network takes a player who has never discarded for a beginner, and misjudges chances."""
    return all(view.public.discards) and DECIDED < chance < 1 - DECIDED


def advise(view: SeatView, first: Action) -> Advice:
    """The turn that begins with `first`."""
    played = {card for stack in view.public.board for card in stack.cards}
    known = played.union(view.hand, *view.public.discards)
    unseen = tuple(card for card in DECK if card not in known)
    if not isinstance(first, Discard):
        after = _imagined(view, unseen).after(first)
        if not after.public.second_card:
            return Advice(first)
        return Advice(first, decide(after.view(view.seat), HINT_SEED).actions[0])
    # The card in hand that it would play after the most draws.
    votes: Counter[Action] = Counter()
    for drawn in {card.rank: card for card in unseen}.values():
        others = tuple(card for card in unseen if card != drawn)
        after = _imagined(view, (drawn, *others)).after(first)
        actions = ranked(after.view(view.seat))[0]
        if held := [it for it in actions if isinstance(it, Play) and it.card in view.hand]:
            votes[held[0]] += view.unseen()[drawn.rank]
    return Advice(first, max(votes, key=votes.__getitem__, default=None))


def hint(view: SeatView) -> Advice:
    return advise(view, decide(view, HINT_SEED).actions[0])


def _imagined(view: SeatView, unseen: tuple[Card, ...]) -> Position:
    deck, other = unseen[: view.public.deck_size], unseen[view.public.deck_size :]
    return Position(view.public, (other, view.hand) if view.seat else (view.hand, other), deck)
