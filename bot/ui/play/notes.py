"""What a table says only when it matters: one tip at a time, and most only to a newcomer."""

from bot.game.actions import Play
from bot.game.board import can_play, covered, holder, targets
from bot.game.cards import TEMPO
from bot.game.outlook import best, is_wild
from bot.game.view import Ending, SeatView
from bot.text.catalogue import _
from bot.text.moves import wilds_are_new
from bot.ui.play.hand import LOCK, WARNING, may_pass

DECK_IS_LOW = 4


def turn_note(view: SeatView) -> str | None:
    """For a turn that isn't the usual one card."""
    if may_pass(view):
        return _("Nothing fits: discard or pass.")
    if view.public.second_card:
        return _("Play your second card.")
    if holder(view.public.board, TEMPO) == view.seat and _has_two_to_play(view):
        return _("Play two cards.")
    return None


def tip(view: SeatView, is_new: bool) -> str | None:
    """On this seat's turn. Each stops once the game has shown what it says."""
    public = view.public
    if public.ending is Ending.LAST_TURN and 0 < public.deck_size <= DECK_IS_LOW:
        return _("After the deck runs out, you each get one more turn.")
    if said := wild_note(view, is_new):
        return said
    if not is_new:
        return None
    if not _own_plays(view):
        return _("Tap a card. Its number is what it adds to your lead.")
    cards = list(filter(None, (best(view, card) for card in view.hand)))
    has_locked = any(it.locked and it.owner == view.seat for it in public.board)
    if not has_locked and any(it.locks for it in cards):
        return _("{sign} A fourth card locks its space for good.", sign=LOCK)
    if not any(it.locked for it in public.board) and any(it.is_risky for it in cards):
        return risk_note()
    if not public.deck_size and len(cards) < len(view.hand):
        return _("Each card you're left with costs a point.")
    return None


def risk_note() -> str:
    return _("{sign} means they could lock that space next turn.", sign=WARNING)


def wild_note(view: SeatView, is_new: bool) -> str | None:
    """When wilds have just come on; for a new player, until they have played one."""
    if not any(is_wild(view, card) for card in view.hand):
        return None
    mine, moves = _own_plays(view), view.public.moves
    has_played_one = any(play.space != play.card.rank for play in mine.values())
    since_own_play = len(moves) - max(mine, default=0)
    if wilds_are_new(view.public, since_own_play) or (is_new and not has_played_one):
        return _("Wild cards can go on A to 10.")
    return None


def _own_plays(view: SeatView) -> dict[int, Play]:
    """By their numbers."""
    return {
        number: move.action
        for number, move in enumerate(view.public.moves)
        if move.seat == view.seat and isinstance(move.action, Play)
    }


def _has_two_to_play(view: SeatView) -> bool:
    board, wilds_on = view.public.board, view.public.wilds_on
    return any(
        can_play(covered(board, space, card, view.seat), tuple(set(view.hand) - {card}), wilds_on)
        for card in view.hand
        for space in targets(board, card, wilds_on)
    )
