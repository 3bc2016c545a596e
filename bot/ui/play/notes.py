"""What a table says only when it is new, or when its player is."""

from bot.game.actions import Pass, Play
from bot.game.board import can_play, covered, holder, targets
from bot.game.cards import TEMPO
from bot.game.legal import broken_rule
from bot.game.view import Ending, PublicView, SeatView
from bot.text.catalogue import _, ngettext
from bot.text.moves import wilds_are_new
from bot.ui.message.screen import Rows
from bot.ui.play.hand import WARNING, is_wild

DECK_WARNING = 4


def turn_note(view: SeatView) -> str | None:
    """For a turn that isn't the usual one card."""
    if broken_rule(view, Pass()) is None:
        return _("None of your cards can be played. Discard one to draw another, or pass.")
    if view.public.second_card:
        return _("**Tempo: card 2 of 2.**")
    if holder(view.public.board, TEMPO) == view.seat and _has_two_to_play(view):
        return _("**Tempo: card 1 of 2.**")
    return None


def _has_two_to_play(view: SeatView) -> bool:
    board, wilds_on = view.public.board, view.public.wilds_on
    return any(
        can_play(covered(board, space, card, view.seat), tuple(set(view.hand) - {card}), wilds_on)
        for card in view.hand
        for space in targets(board, card, wilds_on)
    )


def wild_note(view: SeatView, is_new: bool) -> str | None:
    """When wilds have just come on; for a new player, until they have played one."""
    if not any(is_wild(view, card) for card in view.hand):
        return None
    moves = view.public.moves
    mine = [(number, it.action) for number, it in enumerate(moves) if it.seat == view.seat]
    has_played_one = any(isinstance(it, Play) and it.space != it.card.rank for _n, it in mine)
    since_own_move = len(moves) - (mine[-1][0] if mine else 0)
    if wilds_are_new(view.public, since_own_move) or (is_new and not has_played_one):
        return _("Wild cards may go on A to 10.")
    return None


def risk_note(rows: Rows) -> str | None:
    if any(WARNING in button.label for row in rows for button in row):
        return _("{sign} = they could lock that space.", sign=WARNING)
    return None


def deck_warning(view: PublicView, is_new: bool) -> str | None:
    if view.deck_size > DECK_WARNING:
        return None
    if view.deck_size and view.ending is Ending.PLAY_OUT:
        state = ngettext(
            "The deck has {count} card left. Then you play out your hands.",
            "The deck has {count} cards left. Then you play out your hands.",
            view.deck_size,
        )
    elif view.deck_size:
        state = ngettext(
            "The deck has {count} card left. Then each player gets one more turn.",
            "The deck has {count} cards left. Then each player gets one more turn.",
            view.deck_size,
        )
    elif view.ending is Ending.PLAY_OUT:
        state = _("The deck is empty: you play out your hands.")
    elif view.turns_left == 1:
        state = _("The deck is empty: this is the last turn.")
    elif view.turns_left == 2:
        state = _("The deck is empty: you have one turn each.")
    else:
        state = _("The deck is empty: each player gets one more turn after this one.")
    if is_new or view.ending is Ending.LAST_TURN:
        return " ".join(["⏳", state, _("Each card left in hand costs 1.")])
    return f"⏳ {state}"
