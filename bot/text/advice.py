"""A move, and the reason for it, in the game's words."""

from bot.game.actions import Action, Discard, Play
from bot.game.board import LOCK_DEPTH, targets
from bot.game.cards import RANKS, WILD
from bot.game.effects import Effect, effects
from bot.game.view import SeatView
from bot.text.catalogue import N_, _

_BECAUSE = {
    # Translators: each reason follows "because".
    Effect.LOCKS: N_("it locks the {space}, for 3 points that can't be taken back"),
    Effect.WINS_TEMPO: N_("it wins Tempo, so you play two cards a turn"),
    Effect.WINS_WILD: N_("it wins the Wild zone, for 10 points and a sixth card"),
    Effect.MAKES_RUN: N_("it makes a run"),
    Effect.BREAKS_TEMPO: N_("it breaks their Tempo"),
    Effect.BREAKS_WILD: N_("it breaks their hold on the Wild zone"),
    Effect.BREAKS_RUN: N_("it breaks their run"),
    Effect.TAKES: N_(
        "it takes the {space}, and is only its second card, so one card can't lock it"
    ),
    Effect.CLAIMS: N_("it claims the {space} without setting up a lock for them"),
    Effect.KEEPS: N_("it uses the turn safely, and keeps your other cards for later"),
}


def named(action: Action) -> str:
    if isinstance(action, Play):
        return _("play {card}", card=RANKS[action.card.rank])
    return _("discard {card}", card=action.card.face) if isinstance(action, Discard) else _("pass")


def reason(view: SeatView, action: Action) -> str:
    board = view.public.board
    if isinstance(action, Discard):
        if not targets(board, action.card, view.public.wilds_on):
            return _("it has no space to go on, and a fresh card is worth the point")
        if len(board[action.card.rank].cards) == LOCK_DEPTH - 2:
            return _("playing it would be a third card, which they could lock")
        return _("it does little for you, and a fresh card is worth the point")
    if not isinstance(action, Play):
        return _("none of your cards can be played, and a discard isn't worth its point")
    reasons = [
        _third_card(view, action) if effect is Effect.THIRD_CARD else _BECAUSE[effect]
        for effect in effects(board, action, view.seat)[:2]
    ]
    return "; ".join(_(it, space=RANKS[action.space]) for it in reasons)


def _third_card(view: SeatView, play: Play) -> str:
    unseen = view.unseen()
    wilds = WILD if view.public.wilds_on and play.space not in WILD else ()
    if not any(unseen[rank] for rank in (play.space, *wilds)):
        return N_("it is a safe third card, as they can hold nothing that locks the {space}")
    if any(card != play.card and card.rank in (play.space, *wilds) for card in view.hand):
        return N_("it is a third card, and you hold one that can lock the {space}")
    return N_("it is a third card on the {space}, but the best risk that you have")
