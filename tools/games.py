"""Seeded random play."""

import random
from typing import cast

from bot.game.actions import Action, Discard
from bot.game.cards import DECK
from bot.game.legal import legal_actions
from bot.game.position import deal
from bot.game.record import Record
from bot.game.view import Ending, SeatView


def random_action(view: SeatView, rng: random.Random) -> Action:
    actions = legal_actions(view)
    keeps = [action for action in actions if not isinstance(action, Discard)]
    return rng.choice(actions if rng.random() < 0.2 else keeps)


def random_game(seed: int, ending: Ending = Ending.PLAY_OUT) -> Record:
    rng = random.Random(seed)
    deck = tuple(rng.sample(DECK, len(DECK)))
    position = deal(deck, ending)
    for _ in range(200):
        if position.public.over:
            break
        seat = cast(int, position.public.to_move)
        position = position.after(random_action(position.view(seat), rng))
    return Record(ending, deck, tuple(move.action for move in position.public.moves))
