"""A move, and the reason for it, in the game's words."""

from bot.game.actions import Action, Discard, Play
from bot.game.board import LOCK_DEPTH, targets
from bot.game.cards import RANKS, WILD
from bot.game.effects import Effect, effects
from bot.game.view import SeatView
from bot.render.text import placed

_BECAUSE = {
    Effect.LOCKS: "it locks the {space}, for 3 points that can't be taken back",
    Effect.WINS_TEMPO: "it wins Tempo, so you play two cards a turn",
    Effect.WINS_WILD: "it wins the Wild zone, for 10 points and a sixth card",
    Effect.MAKES_RUN: "it makes a run",
    Effect.BREAKS_TEMPO: "it breaks their Tempo",
    Effect.BREAKS_WILD: "it breaks their hold on the Wild zone",
    Effect.BREAKS_RUN: "it breaks their run",
    Effect.TAKES: "it takes the {space}, and is only its second card, so one card can't lock it",
    Effect.CLAIMS: "it claims the {space} without setting up a lock for them",
    Effect.KEEPS: "it uses the turn safely, and keeps your other cards for later",
}


def named(action: Action) -> str:
    if isinstance(action, Play):
        return f"play {placed(action)}"
    return f"discard {action.card.face}" if isinstance(action, Discard) else "pass"


def reason(view: SeatView, action: Action) -> str:
    board = view.public.board
    if isinstance(action, Discard):
        if not targets(board, action.card, view.public.wilds_on):
            return "it has no space to go on, and a fresh card is worth the point"
        if len(board[action.card.rank].cards) == LOCK_DEPTH - 2:
            return "playing it would be a third card, which they could lock"
        return "it does little for you, and a fresh card is worth the point"
    if not isinstance(action, Play):
        return "none of your cards can be played, and a discard isn't worth its point"
    reasons = [
        _third_card(view, action) if effect is Effect.THIRD_CARD else _BECAUSE[effect]
        for effect in effects(board, action, view.seat)[:2]
    ]
    return "; ".join(reasons).format(space=RANKS[action.space])


def _third_card(view: SeatView, play: Play) -> str:
    unseen = view.unseen()
    wilds = WILD if view.public.wilds_on and play.space not in WILD else ()
    if not any(unseen[rank] for rank in (play.space, *wilds)):
        return "it is a safe third card, as they can hold nothing that locks the {space}"
    if any(card != play.card and card.rank in (play.space, *wilds) for card in view.hand):
        return "it is a third card, and you hold one that can lock the {space}"
    return "it is a third card on the {space}, but the best risk that you have"
