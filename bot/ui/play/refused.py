"""A move that can't be made: why not, and what can be done instead."""

from bot.game.board import targets
from bot.game.cards import RANKS, Card, Unreadable
from bot.game.legal import Illegal, Rule
from bot.game.view import SeatView
from bot.service.games import OwnGame
from bot.text.catalogue import _
from bot.text.names import names
from bot.text.phrases import listed
from bot.ui.kit.refusals import refusal
from bot.ui.message.screen import Screen
from bot.ui.play.board import hand_button
from bot.ui.play.hand import may_pass

_WRONG_SPACE = (Rule.LOCKED, Rule.OWN_RANK, Rule.WILDS_OFF, Rule.OTHER_FACE)


def refused_move(own_game: OwnGame, mistake: Exception, card: Card | None = None) -> Screen:
    """`card` is the one that was meant, if it is in the hand."""
    game, view = own_game
    rule, said = mistake.rule if isinstance(mistake, Illegal) else None, [refusal(mistake)]
    if rule is Rule.GAME_OVER:
        return Screen(said[0])
    if rule is Rule.NOT_YOUR_TURN:
        said = [_("Not yet: it's {name}'s turn.", name=names(game)[1 - view.seat])]
    elif card and (rule is None or rule in _WRONG_SPACE):
        if isinstance(mistake, Unreadable):
            said = [_("I can't read that space.")]
        said = [*said * (rule is not Rule.OWN_RANK), _spaces(view, card)]
    else:
        said.append(_hand(view))
    if may_pass(view):
        said.append(_("None of your cards can be played, so use `/discard` or `/pass`."))
    return Screen(" ".join(said), [[hand_button(game.id)]])


def _hand(view: SeatView) -> str:
    if not view.hand:
        return _("You have no cards left.")
    return _("Your cards are {cards}.", cards=listed([RANKS[it.rank] for it in view.hand]))


def _spaces(view: SeatView, card: Card) -> str:
    spaces, rank = targets(view.public.board, card, view.public.wilds_on), RANKS[card.rank]
    if not spaces:
        return " ".join([_("Your {card} has nowhere to go.", card=rank), _hand(view)])
    if spaces == [card.rank]:
        return _("Your {card} can only go on the {card}.", card=rank)
    open_ones = ", ".join(RANKS[it] for it in spaces)
    return _("Your {card} can go on any of these: {spaces}.", card=rank, spaces=open_ones)
