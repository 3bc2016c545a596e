"""The whole state of a game, hidden cards included, and how an action changes it.

>>> from bot.game.cards import DECK
>>> start = deal(DECK, Ending.PLAY_OUT)
>>> start.after(Play(DECK[0], 0)).public.to_move
1
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import TypeVar

from bot.game.actions import Action, Discard, Pass, Play
from bot.game.board import EMPTY_BOARD, can_play, covered, holder
from bot.game.cards import TEMPO, WILD, Card
from bot.game.fan import Fan
from bot.game.legal import Illegal, Rule, broken_rule
from bot.game.view import Cut, Ending, Move, PublicView, SeatView

HAND_SIZE = 5
WILD_HAND_SIZE = 6
T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Position:
    public: PublicView
    hands: tuple[tuple[Card, ...], ...]
    deck: tuple[Card, ...]
    fans: tuple[Fan, ...] = field(default=(), compare=False)  # An imagined position has none.

    def view(self, seat: int) -> SeatView:
        hand = tuple(sorted(self.hands[seat]))
        return SeatView(self.public, seat, hand, self.fans[seat] if self.fans else Fan(hand))

    def cut_short(self, cut: Cut) -> "Position":
        if self.public.over:
            raise Illegal(Rule.GAME_OVER)
        return replace(self, public=replace(self.public, to_move=None, second_card=False, cut=cut))

    def after(self, action: Action) -> "Position":
        """The position after the seat to move takes `action`. Raises Illegal."""
        public, seat = self.public, self.public.to_move
        if seat is None:
            raise Illegal(Rule.GAME_OVER)
        if rule := broken_rule(SeatView(public, seat, self.hands[seat]), action):
            raise Illegal(rule)

        board, wilds_on, discards = public.board, public.wilds_on, public.discards
        hand = list(self.hands[seat])
        turn_goes_on = False
        if isinstance(action, Discard):
            hand.remove(action.card)
            discards = _with(discards, seat, (*discards[seat], action.card))
            turn_goes_on = True
        elif isinstance(action, Play):
            hand.remove(action.card)
            board = covered(board, action.space, action.card, seat)
            wilds_on = wilds_on or holder(board, WILD) is not None
            turn_goes_on = (
                not public.second_card
                and holder(board, TEMPO) == seat
                and can_play(board, tuple(hand), wilds_on)
            )

        if turn_goes_on:
            draws = 1 if isinstance(action, Discard) else 0
        else:
            size = WILD_HAND_SIZE if holder(board, WILD) == seat else HAND_SIZE
            draws = max(0, size - len(hand))
        hands = _with(self.hands, seat, (*hand, *self.deck[:draws]))
        deck, fans = self.deck[draws:], self.fans
        if fans:
            spent = None if isinstance(action, Pass) else action.card
            fan = fans[seat].after(spent, self.deck[:draws], turn_goes_on and bool(deck))
            fans = _with(fans, seat, fan)

        turns_left = public.turns_left
        if public.ending is Ending.LAST_TURN and not deck:
            # The turn that drew the last card, then one more each.
            turns_left = (3 if turns_left is None else turns_left) - (not turn_goes_on)
        over = not deck and (
            turns_left == 0 or not any(can_play(board, held, wilds_on) for held in hands)
        )
        return Position(
            PublicView(
                ending=public.ending,
                board=board,
                deck_size=len(deck),
                hand_sizes=(len(hands[0]), len(hands[1])),
                to_move=None if over else seat if turn_goes_on else 1 - seat,
                wilds_on=wilds_on,
                discards=discards,
                has_discarded=isinstance(action, Discard),
                second_card=turn_goes_on and isinstance(action, Play),
                turns_left=turns_left,
                moves=(*public.moves, Move(seat, action, public.board)),
            ),
            hands,
            deck,
            fans,
        )


def deal(deck: Sequence[Card], ending: Ending) -> Position:
    """Five cards from the top to seat 0, who moves first, and five to seat 1."""
    hands = (tuple(deck[:HAND_SIZE]), tuple(deck[HAND_SIZE : 2 * HAND_SIZE]))
    rest = tuple(deck[2 * HAND_SIZE :])
    public = PublicView(ending, EMPTY_BOARD, len(rest), (HAND_SIZE,) * 2)
    return Position(public, hands, rest, tuple(Fan(tuple(sorted(hand))) for hand in hands))


def _with(pair: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (value, pair[1]) if seat == 0 else (pair[0], value)
