"""The four levels. The lower three err as people do: they overlook cards, or a discard."""

import random
from typing import NamedTuple

import numpy as np

from bot.ai.batch import Array, move_of, sampled
from bot.ai.expert import decide
from bot.ai.network import WORTH, trained
from bot.game.actions import Action, Discard, Pass, Play
from bot.game.board import covered
from bot.game.legal import legal_actions
from bot.game.level import Level
from bot.game.score import board_score
from bot.game.view import SeatView


class Habits(NamedTuple):
    notices: float  # the chance for each card
    thinks_of_discarding: float  # the chance for each turn


# benchmarks.strength shows that these make a staircase.
HABITS = {Level.EASY: Habits(0.8, 0), Level.MEDIUM: Habits(0.7, 0.15), Level.HARD: Habits(1, 0.5)}


def choose(view: SeatView, level: Level, seed: int) -> Action:
    """An action for the seat on turn. The same view, level and seed give the same action."""
    rng = random.Random(f"{seed} {len(view.public.moves)}")
    if level is Level.EASY:
        return greediest(view, _noticed(view, level, rng), rng)
    if level is Level.EXPERT:
        return decide(view, seed).actions[0]
    order = [move_of(action) for action in ranked(view)[0]]
    return min(_noticed(view, level, rng), key=lambda action: order.index(move_of(action)))


def ranked(view: SeatView) -> tuple[list[Action], Array]:
    """The legal actions, suits aside, in the network's order, with its chance and margin."""
    by_move = {move_of(action): action for action in reversed(legal_actions(view))}
    moves = np.array(sorted(by_move))
    # The network reads nothing hidden, so any deal will do.
    game = sampled(view, 1, np.random.default_rng(0))
    judged = trained().judge(game, np.zeros_like(moves), moves)
    order = np.argsort(-(judged @ WORTH), kind="stable")
    return [by_move[move] for move in moves[order]], judged[order]


def greediest(view: SeatView, actions: list[Action], rng: random.Random) -> Action:
    """The card among `actions` that most raises the lead in the running score."""

    def lead(play: Play) -> tuple[int, float]:
        board = covered(view.public.board, play.space, play.card, view.seat)
        mine, theirs = (board_score(board, seat).total for seat in (view.seat, 1 - view.seat))
        return mine - theirs, rng.random()

    return max((it for it in actions if isinstance(it, Play)), key=lead, default=None) or Pass()


def _noticed(view: SeatView, level: Level, rng: random.Random) -> list[Action]:
    """What could be done with the cards that catch the eye, and always a way to end the turn."""
    habits, legal = HABITS[level], legal_actions(view)
    seen = [card for card in view.hand if rng.random() < habits.notices]
    plays = [action for action in legal if isinstance(action, Play)]
    found: list[Action] = [play for play in plays if play.card in seen] or [*plays] or [Pass()]
    if rng.random() < habits.thinks_of_discarding:
        found += [it for it in legal if isinstance(it, Discard) and it.card in seen]
    return found
