"""Which actions a seat may take, and the rule that forbids each of the others."""

from enum import StrEnum

from bot.game.actions import Action, Discard, Pass, Play
from bot.game.board import can_play, reach, targets
from bot.game.cards import WILD
from bot.game.view import SeatView


def N_(sentence: str) -> str:
    """Marks a sentence for the catalogue, which this package doesn't import."""
    return sentence


class Rule(StrEnum):
    """A rule that an action can break. Its value states it."""

    GAME_OVER = N_("The game is over.")
    NOT_YOUR_TURN = N_("It isn't your turn.")
    NOT_IN_HAND = N_("That card isn't in your hand.")
    LOCKED = N_("That space is locked: nothing goes on a space after its fourth card.")
    OWN_RANK = N_("A number card or an ace goes only on the space of its own rank.")
    WILDS_OFF = N_("Wild cards aren't on yet: first someone must control J, Q and K together.")
    OTHER_FACE = N_(
        "A wild card goes on A to 10 or on its own space, never on another face card's."
    )
    ONE_DISCARD = N_("You may discard only once a turn.")
    DISCARD_FIRST = N_("You may discard only before you play a card.")
    DECK_EMPTY = N_("You may discard only while the deck has a card to replace it.")
    MUST_PLAY = N_("You may pass only when you have no card that you can play.")


class Illegal(ValueError):
    """A readable action that the rules forbid."""

    def __init__(self, rule: Rule) -> None:
        super().__init__(rule.value)
        self.rule = rule


def broken_rule(view: SeatView, action: Action) -> Rule | None:
    public = view.public
    if public.over:
        return Rule.GAME_OVER
    if not view.on_turn:
        return Rule.NOT_YOUR_TURN
    if isinstance(action, Pass):
        return Rule.MUST_PLAY if can_play(public.board, view.hand, public.wilds_on) else None
    if action.card not in view.hand:
        return Rule.NOT_IN_HAND
    if isinstance(action, Discard):
        if public.second_card:
            return Rule.DISCARD_FIRST
        if public.has_discarded:
            return Rule.ONE_DISCARD
        return None if public.deck_size else Rule.DECK_EMPTY
    if action.space in reach(action.card, public.wilds_on):
        return Rule.LOCKED if public.board[action.space].locked else None
    if action.card.rank not in WILD:
        return Rule.OWN_RANK
    return Rule.OTHER_FACE if action.space in WILD else Rule.WILDS_OFF


def legal_actions(view: SeatView) -> list[Action]:
    public = view.public
    tried: list[Action] = [
        Play(card, space)
        for card in view.hand
        for space in targets(public.board, card, public.wilds_on)
    ]
    tried += [*map(Discard, view.hand), Pass()]
    return [action for action in tried if broken_rule(view, action) is None]
