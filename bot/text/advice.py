"""A turn to take, and a fact of the position that speaks for it."""

from collections.abc import Callable
from dataclasses import replace
from math import comb

from bot.game.actions import Action, Discard, Pass, Play
from bot.game.board import LOCK_DEPTH, can_play, covered, targets
from bot.game.cards import RANKS, SPACES, Card
from bot.game.effects import Effect, effects, is_risky, lockers, plain_effect
from bot.game.outlook import outlook, outlooks
from bot.game.view import SeatView
from bot.text.catalogue import N_, _
from bot.text.moves import wilds_are_new
from bot.text.phrases import percentage

# By whether the card goes to another's space, as a wild card.
_PLAY = (N_("Play the {card}."), N_("Play the {card} on the {space}."))
_AFTER_DISCARD = (
    N_("Discard the {first}, then play the {card} unless you draw better."),
    N_("Discard the {first}, then play the {card} on the {space} unless you draw better."),
)
_SECOND = (N_("Then play the {card}."), N_("Then play the {card} on the {space}."))
_PLAYED = (N_("Played the {card}."), N_("Played the {card} on the {space}."))
# The first that is true is said.
_GAINS = {
    Effect.LOCKS: N_("Your {card} locks the space and adds {points} to your lead."),
    Effect.WINS_WILD: N_("Your {card} wins the Wild zone and adds {points} to your lead."),
    Effect.MAKES_RUN: N_("Your {card} makes a run and adds {points} to your lead."),
    Effect.BREAKS_WILD: N_("Your {card} breaks their Wild zone and adds {points} to your lead."),
    Effect.BREAKS_RUN: N_("Your {card} breaks their run and adds {points} to your lead."),
    Effect.BREAKS_TEMPO: N_("Your {card} breaks their Tempo and adds {points} to your lead."),
    Effect.WINS_TEMPO: N_("Your {card} wins Tempo, so you play a second card right away."),
    Effect.TAKES: N_("Your {card} takes the space and adds {points} to your lead."),
    Effect.CLAIMS: N_("Your {card} claims the space and adds {points} to your lead."),
}


def percent(chance: float) -> str:
    """0% and 100% are kept for what is certain."""
    whole = round(100 * chance) if chance in (0, 1) else min(99, max(1, round(100 * chance)))
    return percentage(whole)


def turn_text(first: Action, then: Action | None = None) -> str:
    if isinstance(first, Discard) and isinstance(then, Play):
        return _about(_AFTER_DISCARD, then, first=RANKS[first.card.rank])
    if isinstance(first, Discard):
        return _("Discard the {card}, and see what you draw.", card=RANKS[first.card.rank])
    if not isinstance(first, Play):
        return _("Pass.")
    second = [_about(_SECOND, then)] if isinstance(then, Play) else []
    return " ".join([_about(_PLAY, first), *second])


def played_text(action: Action) -> str:
    if isinstance(action, Discard):
        return _("Discarded the {card}.", card=RANKS[action.card.rank])
    return _about(_PLAYED, action) if isinstance(action, Play) else _("Passed.")


def reason(view: SeatView, first: Action, then: Action | None = None) -> str:
    if isinstance(first, Discard):
        return _for_discard(view, first.card)
    if not isinstance(first, Play):
        return _("You can't play any of your cards, and passing is free.")
    said = " ".join(filter(None, [_gain(view, first), _safety(view, first, then)]))
    return said or _("You already hold the {space}.", space=RANKS[first.space])


def risk(view: SeatView, action: Action) -> str | None:
    """How they could lock a card's space next turn, if they could."""
    if not isinstance(action, Play) or not is_risky(view, action):
        return None
    space = RANKS[action.space]
    if len(view.public.board[action.space].cards) + 1 < LOCK_DEPTH - 1:
        return _("With Tempo, they could play two cards on the {space} and lock it.", space=space)
    if not lockers(view, action.space):
        return _("With Tempo, they could turn wild cards on and lock the {space}.", space=space)
    return _(
        "The chance that they hold a card to lock the {space} is {odds}.",
        space=space,
        odds=percent(holding(view, action.space)),
    )


def holding(view: SeatView, space: int) -> float:
    """The chance that the other hand has a card for `space`, if the unseen ones fell at random."""
    theirs = [move.action for move in view.public.moves if move.seat != view.seat]
    if theirs[-1:] == [Pass()] and not wilds_are_new(view.public, 3):
        return 0  # They have just shown that none of their cards can be played.
    unseen, held = sum(view.unseen()), view.public.hand_sizes[1 - view.seat]
    return 1 - comb(unseen - lockers(view, space), held) / comb(unseen, held)


def _about(words: tuple[str, str], play: Play, **facts: str) -> str:
    sentence = words[play.space != play.card.rank]
    return _(sentence, card=RANKS[play.card.rank], space=RANKS[play.space], **facts)


def _gain(view: SeatView, play: Play) -> str | None:
    """With the number that is on the card."""
    board, points = view.public.board, outlook(view, play).points
    did = effects(board, play, view.seat)
    rest = tuple(card for card in view.hand if card != play.card)
    after = covered(board, play.space, play.card, view.seat)
    if view.public.second_card or not can_play(after, rest, view.public.wilds_on):
        did = [it for it in did if it is not Effect.WINS_TEMPO]
    did.append(plain_effect(board, play, view.seat))
    words = next((words for effect, words in _GAINS.items() if effect in did), None)
    return words and _(words, card=RANKS[play.card.rank], points=points)


def _safety(view: SeatView, play: Play, then: Action | None) -> str | None:
    """Whether they could lock its space."""
    public = view.public
    after = covered(public.board, play.space, play.card, view.seat)
    depth = len(after[play.space].cards)
    if isinstance(then, Play) and then.space == play.space:
        return _("Your second card locks the space.") if depth == LOCK_DEPTH - 1 else None
    if depth == LOCK_DEPTH or public.turns_left == 1 or not public.hand_sizes[1 - view.seat]:
        return None
    if isinstance(then, Play) and Effect.WINS_WILD in effects(after, then, view.seat):
        view = replace(view, public=replace(public, wilds_on=True))
    return risk(view, play) or _("They can't lock the {space} next turn.", space=RANKS[play.space])


def _for_discard(view: SeatView, card: Card) -> str:
    board, wilds_on, name = view.public.board, view.public.wilds_on, RANKS[card.rank]
    spaces, own = targets(board, card, wilds_on), Play(card, card.rank)
    if not spaces:
        return _("Your {card} has nowhere to go.", card=name)
    ripe = {space for space in SPACES if len(board[space].cards) == LOCK_DEPTH - 1}
    can_lock = any(ripe.intersection(targets(board, it, wilds_on)) for it in view.hand)
    locking = _share(view, lambda it: bool(ripe.intersection(targets(board, it, wilds_on))))
    most, facts = max(it.points for it in outlooks(view)[card]), []
    if spaces == [card.rank] and (danger := risk(view, own)):
        facts += [_("Playing your {card} would be risky.", card=name), danger]
    elif not most:
        facts.append(_("Your {card} would add nothing to your lead.", card=name))
    if locking and not can_lock:
        facts.append(
            _("Your chance of drawing a card that locks is {odds}.", odds=percent(locking))
        )
    return " ".join(facts) or _(
        "Your {card} would add at most {points} to your lead right now.", card=name, points=most
    )


def _share(view: SeatView, wanted: Callable[[Card], bool]) -> float:
    """Of the unseen cards."""
    unseen = view.unseen()
    return sum(unseen[rank] for rank in SPACES if wanted(Card(rank, "S"))) / sum(unseen)
