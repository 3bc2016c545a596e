"""OpenSpiel's ISMCTS as an opponent, under the play-out ending.

The search is OpenSpiel's own. The game that it searches is compiled here, because a thousand
playouts of bot.game for each decision would take days; each decision checks it against the rules.
"""

import random
from types import SimpleNamespace

import numba
import numpy as np
import pyspiel
from open_spiel.python.algorithms.ismcts import ISMCTSBot

from bot.ai.batch import DISCARD, PASS, RANK, SPACE, Array, move_of
from bot.ai.tally import WILD_MASK, points
from bot.game.actions import Action
from bot.game.legal import legal_actions
from bot.game.view import SeatView

SIMULATIONS, EXPLORATION = 1000, 1.4
# A game is one array. These are where its parts begin.
DEPTH, OWNER, SIZE, SEAT, PHASE, WILDS, OVER, SPENT, HANDS, DECK = (
    0,
    13,
    26,
    27,
    28,
    29,
    30,
    31,
    33,
    59,
)
_TYPE = SimpleNamespace(
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
)
_GAME = SimpleNamespace(get_type=lambda: _TYPE)


@numba.njit
def _moves(game: Array, seat: int, may_discard: bool) -> list[int]:
    moves, plays = [], 0
    for move in range(len(RANK) - 1):
        rank, space = RANK[move], SPACE[move]
        if game[HANDS + 13 * seat + rank]:
            if space == DISCARD:
                if may_discard:
                    moves.append(move)
            elif game[DEPTH + space] < 4 and (space == rank or game[WILDS]):
                moves.append(move)
                plays += 1
    if not plays:
        moves.append(len(RANK) - 1)
    return moves


@numba.njit
def _legal(game: Array) -> list[int]:
    return _moves(game, game[SEAT], game[PHASE] == 0 and game[SIZE] > 0)


@numba.njit
def _stuck(game: Array, seat: int) -> bool:
    return SPACE[_moves(game, seat, False)[0]] == PASS


@numba.njit
def _holds(game: Array, seat: int, first: int) -> bool:
    return game[OWNER + first] == game[OWNER + first + 1] == game[OWNER + first + 2] == seat


@numba.njit
def _apply(game: Array, move: int) -> None:
    seat, space = game[SEAT], SPACE[move]
    hand = game[HANDS + 13 * seat : HANDS + 13 * seat + 13]
    hand[RANK[move]] -= space != PASS
    if space < DISCARD:
        game[DEPTH + space] += 1
        game[OWNER + space] = seat
        game[WILDS] |= _holds(game, seat, 10)
    if space == DISCARD:
        game[SPENT + seat] += 1
        game[PHASE], draws = 1, 1
    elif space != PASS and game[PHASE] != 2 and _holds(game, seat, 0) and not _stuck(game, seat):
        game[PHASE], draws = 2, 0
    else:
        game[PHASE], game[SEAT], draws = 0, 1 - seat, 5 + _holds(game, seat, 10) - hand.sum()
    for _ in range(min(draws, game[SIZE])):
        game[SIZE] -= 1
        hand[game[DECK + game[SIZE]]] += 1
    game[OVER] = game[SIZE] == 0 and _stuck(game, 0) and _stuck(game, 1)


@numba.njit
def _play_out(game: Array, seed: int) -> None:
    random.seed(seed)
    while not game[OVER]:
        moves = _legal(game)
        _apply(game, moves[random.randrange(len(moves))])


class State:
    """As much of an OpenSpiel state as its ISMCTS asks for."""

    def __init__(self, game: Array) -> None:
        self.game, self.history = game, ()

    def get_game(self) -> object:
        return _GAME

    def current_player(self) -> int:
        return int(self.game[SEAT])

    def is_terminal(self) -> bool:
        return bool(self.game[OVER])

    def is_chance_node(self) -> bool:
        return False  # The deck's order is part of each sampled world.

    def legal_actions(self) -> list[int]:
        return _legal(self.game)

    def apply_action(self, move: int) -> None:
        self.history += (move,)
        _apply(self.game, move)

    def information_state_string(self) -> object:
        hand = HANDS + 13 * self.current_player()
        return self.history, self.game[hand : hand + 13].tobytes()

    def returns(self) -> list[float]:
        game = self.game.tolist()
        locked = sum(1 << space for space in range(13) if game[DEPTH + space] == 4)
        standings = []
        for seat in (0, 1):
            held = sum(1 << space for space in range(13) if game[OWNER + space] == seat)
            lost = game[SPENT + seat] + sum(game[HANDS + 13 * seat : HANDS + 13 * seat + 13])
            total = points(held, locked) - lost
            standings.append((total, held & WILD_MASK == WILD_MASK, (held & locked).bit_count()))
        first = (standings[0] > standings[1]) - (standings[0] < standings[1])
        return [first, -first]


def choose(view: SeatView, rng: random.Random) -> Action:
    public, known = view.public, np.zeros(DECK + 42, np.int64)
    known[DEPTH:OWNER] = [len(stack.cards) for stack in public.board]
    known[OWNER:SIZE] = [-1 if stack.owner is None else stack.owner for stack in public.board]
    phase = 2 if public.second_card else int(public.has_discarded)
    known[SIZE:HANDS] = (
        public.deck_size,
        view.seat,
        phase,
        public.wilds_on,
        0,
        *map(len, public.discards),
    )
    np.add.at(known, [HANDS + 13 * view.seat + card.rank for card in view.hand], 1)
    unseen, shuffler = (
        np.repeat(np.arange(13), view.unseen()),
        np.random.default_rng(rng.getrandbits(32)),
    )

    def world(*_: object) -> State:
        game, hidden, other = (
            known.copy(),
            shuffler.permutation(unseen),
            HANDS + 13 - 13 * view.seat,
        )
        game[DECK : DECK + public.deck_size] = hidden[: public.deck_size]
        game[other : other + 13] = np.bincount(hidden[public.deck_size :], minlength=13)
        return State(game)

    def one_random_playout(state: State) -> list[float]:
        _play_out(state.game, rng.getrandbits(31))
        return state.returns()

    def uniform(state: State) -> list[tuple[int, float]]:
        moves = state.legal_actions()
        return [(move, 1 / len(moves)) for move in moves]

    actions = {move_of(action): action for action in legal_actions(view)}
    assert set(world().legal_actions()) == set(actions)
    evaluator = SimpleNamespace(evaluate=one_random_playout, prior=uniform)
    lots = np.random.RandomState(rng.getrandbits(32))
    bot = ISMCTSBot(_GAME, evaluator, EXPLORATION, SIMULATIONS, random_state=lots)
    bot.set_resampler(world)
    return actions[int(bot.step(world()))]
