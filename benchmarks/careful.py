"""A stand-in for a person who has played a few games. It never discards."""

import random

from bot.game.actions import Action, Pass
from bot.game.board import LOCK_DEPTH
from bot.game.cards import WILD
from bot.game.outlook import Outlook, outlooks
from bot.game.view import SeatView


def choose(view: SeatView, rng: random.Random) -> Action:
    """It locks, avoids a third card unless it holds the fourth, and saves wild cards for locks."""

    def appeal(it: Outlook) -> tuple[bool, bool, bool, int, float]:
        card, space = it.play.card, it.play.space
        is_third = len(view.public.board[space].cards) == LOCK_DEPTH - 2
        holds_fourth = any(other.rank == space for other in view.hand if other != card)
        is_wild = view.public.wilds_on and card.rank in WILD
        return it.locks, holds_fourth or not is_third, not is_wild, it.points, rng.random()

    choices = [it for of_card in outlooks(view).values() for it in of_card]
    return max(choices, key=appeal).play if choices else Pass()
