"""Going back in a game: a turn, or to a position with its hidden cards dealt afresh."""

import random
from contextlib import suppress
from dataclasses import replace

from bot.game.actions import Pass
from bot.game.record import IllegalRecord, Record
from bot.game.view import SeatView

_TRIES = 30


def last_turn_began(view: SeatView) -> int | None:
    """The first action of the seat's latest turn, whole or not, that was more than a pass."""
    moves = view.public.moves
    own = [
        n for n, it in enumerate(moves) if it.seat == view.seat and not isinstance(it.action, Pass)
    ]
    if not own:
        return None
    number = own[-1]
    while number and moves[number - 1].seat == view.seat:
        number -= 1
    return number


def dealt_afresh(record: Record, number: int, rng: random.Random) -> Record:
    """The game before action `number`, with what its player can't see shuffled."""
    begun = Record(record.ending, record.deck, record.actions[:number])
    position = begun.positions()[-1]
    other = position.hands[1 - (position.public.to_move or 0)]
    # A pass shows that a hand had nothing to play, so few deals may fit. Any deck does.
    for hidden in [(*other, *position.deck)] * _TRIES + [position.deck]:
        swap = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
        dealt = replace(begun, deck=tuple(swap.get(card, card) for card in record.deck))
        with suppress(IllegalRecord):
            if dealt.positions()[-1].public == position.public:
                break
    return dealt
