"""What each card in a hand is worth just now, and whether it could lose its space for good."""

from functools import lru_cache
from typing import NamedTuple

from bot.game.actions import Play
from bot.game.board import Board, covered, targets
from bot.game.cards import WILD, Card
from bot.game.effects import Effect, effects, is_risky, plain_effect
from bot.game.score import board_score
from bot.game.view import SeatView


class Outlook(NamedTuple):
    play: Play
    points: int  # what it adds to its player's lead: their gain, and the other's loss
    why: Effect
    locks: bool
    is_risky: bool


def outlook(view: SeatView, play: Play) -> Outlook:
    return next(it for it in outlooks(view)[play.card] if it.play == play)


@lru_cache(maxsize=8)  # A table's buttons, picture and words each ask.
def outlooks(view: SeatView) -> dict[Card, list[Outlook]]:
    """For each card, on each space that it can go on."""
    board, seat = view.public.board, view.seat
    lead = _lead(board, seat)
    by_space: dict[int, tuple[int, Effect, bool]] = {}
    found: dict[Card, list[Outlook]] = {card: [] for card in view.hand}
    for card in view.hand:
        for space in targets(board, card, view.public.wilds_on):
            play = Play(card, space)
            if space not in by_space:
                after = covered(board, space, card, seat)
                points = _lead(after, seat) - lead
                by_space[space] = (points, _why(board, play, seat), after[space].locked)
            found[card].append(Outlook(play, *by_space[space], is_risky(view, play)))
    return found


def best(view: SeatView, card: Card) -> Outlook | None:
    """None if the card has nowhere to go."""
    choices = outlooks(view)[card]
    return max(choices, key=lambda it: (it.points, it.locks, not it.is_risky), default=None)


def is_wild(view: SeatView, card: Card) -> bool:
    """Whether it can go on any space but its own."""
    if not (view.public.wilds_on and card.rank in WILD):
        return False
    return any(it != card.rank for it in targets(view.public.board, card, wilds_on=True))


def _lead(board: Board, seat: int) -> int:
    return board_score(board, seat).total - board_score(board, 1 - seat).total


def _why(board: Board, play: Play, seat: int) -> Effect:
    """A lock and a third card each have a mark, so anything else is said first."""
    found = effects(board, play, seat)
    unmarked = [it for it in found if it not in (Effect.LOCKS, Effect.THIRD_CARD)]
    if unmarked:
        return unmarked[0]
    return Effect.LOCKS if Effect.LOCKS in found else plain_effect(board, play, seat)
