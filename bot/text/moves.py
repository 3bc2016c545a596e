"""What has been played, in words. Suits don't matter, so no sentence has one."""

from collections.abc import Sequence

from bot.game.actions import Discard, Play
from bot.game.board import all_locked, covered, holder
from bot.game.cards import RANKS, TEMPO, WILD, Card
from bot.game.effects import Effect, effects, plain_effect, recent_moves
from bot.game.view import Move, PublicView
from bot.text.catalogue import N_, _

# By what a card did to its space, and whether it went there as a wild card: what is said of the
# reader, and of anyone else.
_PLAYED = {
    (Effect.CLAIMS, False): (N_("You claimed the {space}."), N_("{name} claimed the {space}.")),
    (Effect.KEEPS, False): (N_("You added to the {space}."), N_("{name} added to the {space}.")),
    (Effect.TAKES, False): (N_("You took the {space}."), N_("{name} took the {space}.")),
    (Effect.LOCKS, False): (N_("You locked the {space}."), N_("{name} locked the {space}.")),
    (Effect.CLAIMS, True): (
        N_("You claimed the {space} with a wild {card}."),
        N_("{name} claimed the {space} with a wild {card}."),
    ),
    (Effect.KEEPS, True): (
        N_("You added a wild {card} to the {space}."),
        N_("{name} added a wild {card} to the {space}."),
    ),
    (Effect.TAKES, True): (
        N_("You took the {space} with a wild {card}."),
        N_("{name} took the {space} with a wild {card}."),
    ),
    (Effect.LOCKS, True): (
        N_("You locked the {space} with a wild {card}."),
        N_("{name} locked the {space} with a wild {card}."),
    ),
}
_TOOK_AND_LOCKED = {
    False: (N_("You took and locked the {space}."), N_("{name} took and locked the {space}.")),
    True: (
        N_("You took and locked the {space} with a wild {card}."),
        N_("{name} took and locked the {space} with a wild {card}."),
    ),
}
_DISCARDED = (N_("You discarded one {card}."), N_("{name} discarded one {card}."))
_PASSED = (N_("You had to pass."), N_("{name} had to pass."))
_CAME_OF_IT = {
    Effect.WINS_TEMPO: N_("That wins Tempo."),
    Effect.WINS_WILD: N_("That wins the Wild zone."),
    Effect.MAKES_RUN: N_("That makes a run."),
    Effect.BREAKS_TEMPO: N_("That breaks Tempo."),
    Effect.BREAKS_WILD: N_("That breaks the Wild zone."),
    Effect.BREAKS_RUN: N_("That breaks a run."),
}


def card_label(card: Card) -> str:
    """For a button. It asks for the suit as text, because the black emoji vanish on dark grey."""
    return f"{card.face}\ufe0e"


def ranks_of(cards: Sequence[Card]) -> str:
    return ", ".join(RANKS[card.rank] for card in sorted(cards))


def commentary(view: PublicView, who: Sequence[str], reader: int | None = None) -> str:
    """All that the latest turn did. `reader` is the seat to call "you"."""
    return told(view, recent_moves(view), who, reader)


def told(
    view: PublicView, moves: Sequence[Move], who: Sequence[str], reader: int | None = None
) -> str:
    """`moves` are the last of the view's."""
    said = [it for move in moves for it in _sentences(move, who[move.seat], move.seat == reader)]
    if wilds_are_new(view, len(moves)):
        said.append(_("Wilds are on."))
    return " ".join(said)


def wilds_are_new(view: PublicView, within: int) -> bool:
    """Whether they came on during the last `within` actions."""
    earlier = view.moves[: max(0, len(view.moves) - within) + 1]
    return view.wilds_on and all(holder(move.before, WILD) is None for move in earlier)


def _sentences(move: Move, name: str, is_reader: bool) -> list[str]:
    seat, action, before = move
    person = 0 if is_reader else 1
    if isinstance(action, Discard):
        return [_(_DISCARDED[person], name=name, card=RANKS[action.card.rank])]
    if not isinstance(action, Play):
        return [_(_PASSED[person], name=name)]
    after, is_wild = (
        covered(before, action.space, action.card, seat),
        action.space != action.card.rank,
    )
    deed = plain_effect(before, action, seat)
    if not after[action.space].locked:
        words = _PLAYED[deed, is_wild]
    else:
        words = (
            _TOOK_AND_LOCKED[is_wild] if deed is Effect.TAKES else _PLAYED[Effect.LOCKS, is_wild]
        )
    said = [_(words[person], name=name, space=RANKS[action.space], card=RANKS[action.card.rank])]
    said += [_(_CAME_OF_IT[it]) for it in effects(before, action, seat) if it in _CAME_OF_IT]
    if action.space in TEMPO and holder(after, TEMPO) == seat and all_locked(after, TEMPO):
        said.append(_("Tempo is locked, for 10 points."))
    return said
