"""A move that can't be made: why not, and what can be done instead."""

from bot.game.board import targets
from bot.game.cards import RANKS, Card, Unreadable
from bot.game.legal import Illegal, Rule
from bot.game.view import SeatView
from bot.service.games import Sitting
from bot.text.catalogue import _
from bot.text.moves import ranks_of
from bot.text.names import names
from bot.text.phrases import listed
from bot.ui.kit.refusals import refusal
from bot.ui.message.screen import Screen
from bot.ui.play.board import hand_button

_WRONG_SPACE = (Rule.LOCKED, Rule.OWN_RANK, Rule.WILDS_OFF, Rule.OTHER_FACE)


def refused_move(sitting: Sitting, mistake: Exception, card: Card | None = None) -> Screen:
    """`card` is the one that was meant, if it is in the hand."""
    game, view = sitting
    rule, why = mistake.rule if isinstance(mistake, Illegal) else None, refusal(mistake)
    if rule is Rule.GAME_OVER:
        return Screen(why)
    if rule is Rule.NOT_YOUR_TURN:
        then = _("Waiting for {name}.", name=names(game)[1 - view.seat])
    elif card and (rule is None or rule in _WRONG_SPACE):
        then = _spaces(view, card)
        if isinstance(mistake, Unreadable):
            why = _("I can't read that space.")
    else:
        then = _hand(view)
    return Screen(f"{why} {then}", [[hand_button(game.id)]])


def _hand(view: SeatView) -> str:
    return _("Your hand: {cards}.", cards=ranks_of(view.hand) or _("nothing"))


def _spaces(view: SeatView, card: Card) -> str:
    spaces = [RANKS[it] for it in targets(view.public.board, card, view.public.wilds_on)]
    if not spaces:
        return " ".join([_("Your {card} has nowhere to go.", card=RANKS[card.rank]), _hand(view)])
    return _("Spaces open to your {card}: {spaces}.", card=RANKS[card.rank], spaces=listed(spaces))
