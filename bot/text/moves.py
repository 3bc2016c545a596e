"""What has been played, in words."""

from collections.abc import Sequence
from itertools import groupby

from bot.game.actions import Discard, Play
from bot.game.cards import RANKS
from bot.game.effects import Effect, effects, recent_moves
from bot.game.view import Move, PublicView
from bot.text.catalogue import N_, _

_PLAYED: dict[tuple[Effect, ...], str] = {
    # Translators: each "played" follows a player's name, or "You". {card} may be "Q♥ on the 8".
    (): N_("played {card}"),
    (Effect.TAKES,): N_("played {card} and took the space"),
    (Effect.LOCKS,): N_("played {card} and locked it"),
    (Effect.WINS_TEMPO,): N_("played {card} and won Tempo"),
    (Effect.WINS_WILD,): N_("played {card} and won the Wild zone"),
    (Effect.MAKES_RUN,): N_("played {card} and made a run"),
    (Effect.BREAKS_TEMPO,): N_("played {card} and broke Tempo"),
    (Effect.BREAKS_WILD,): N_("played {card} and broke the Wild zone"),
    (Effect.BREAKS_RUN,): N_("played {card} and broke a run"),
    (Effect.MAKES_RUN, Effect.BREAKS_RUN): N_("played {card}, made a run and broke a run"),
    (Effect.LOCKS, Effect.WINS_TEMPO): N_("played {card}, locked it and won Tempo"),
    (Effect.LOCKS, Effect.WINS_WILD): N_("played {card}, locked it and won the Wild zone"),
    (Effect.LOCKS, Effect.MAKES_RUN): N_("played {card}, locked it and made a run"),
    (Effect.LOCKS, Effect.BREAKS_TEMPO): N_("played {card}, locked it and broke Tempo"),
    (Effect.LOCKS, Effect.BREAKS_WILD): N_("played {card}, locked it and broke the Wild zone"),
    (Effect.LOCKS, Effect.BREAKS_RUN): N_("played {card}, locked it and broke a run"),
}
_UNREMARKED = (Effect.THIRD_CARD, Effect.CLAIMS, Effect.KEEPS)


def placed(play: Play) -> str:
    """The card, and its space if that isn't its own: 'Q♥ on the 8'."""
    if play.space == play.card.rank:
        return play.card.face
    return _("{card} on the {space}", card=play.card.face, space=RANKS[play.space])


def turn_text(name: str, moves: Sequence[Move]) -> str:
    """One player's actions, as a sentence."""
    done = _deed(moves[0])
    for move in moves[1:]:
        done = _("{earlier}, then {later}", earlier=done, later=_deed(move))
    return _("{name} {did}.", name=name, did=done)


def commentary(view: PublicView, who: Sequence[str]) -> str:
    """What just happened."""
    turns = groupby(recent_moves(view), key=lambda move: move.seat)
    return " ".join(turn_text(who[seat], list(moves)) for seat, moves in turns)


def _deed(move: Move) -> str:
    action = move.action
    if isinstance(action, Discard):
        return _("discarded {card} (−1)", card=action.card.face)
    if not isinstance(action, Play):
        return _("had no card to play, and passed")
    notable = [it for it in effects(move.before, action, move.seat) if it not in _UNREMARKED]
    return _(_PLAYED[tuple(notable[:2])], card=placed(action))
