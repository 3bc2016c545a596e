"""A turn to take, and a fact of the position that speaks for it."""

from dataclasses import replace
from math import comb

from bot.game.actions import Action, Discard, Pass, Play
from bot.game.board import LOCK_DEPTH, can_play, covered, targets
from bot.game.cards import RANKS, SPACES, SUITS, WILD, Card
from bot.game.effects import Effect, effects, is_risky, lockers, plain_effect
from bot.game.outlook import outlook, outlooks
from bot.game.view import Ending, SeatView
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
_WORTH_SAYING = (0.15, 0.25)  # the least chance of drawing a lock, and a safe card
# The first that is true is said.
_GAINS = {
    Effect.LOCKS: N_("Your {card} locks the space and adds {points} to your lead."),
    Effect.WINS_WILD: N_("Your {card} wins the Wild zone and adds {points} to your lead."),
    Effect.MAKES_RUN: N_("Your {card} makes a run and adds {points} to your lead."),
    Effect.BREAKS_WILD: N_("Your {card} breaks their Wild zone and adds {points} to your lead."),
    Effect.BREAKS_RUN: N_("Your {card} breaks their run and adds {points} to your lead."),
    Effect.BREAKS_TEMPO: N_("Your {card} breaks their Tempo and adds {points} to your lead."),
    Effect.WINS_TEMPO: N_("Your {card} wins Tempo, so you play a second card right away."),
}
_PLAIN_GAINS = {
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
    """One reason. For a discard, that is what is wrong with the card and what the point buys."""
    if isinstance(first, Discard):
        return f"{_flaw(view, first.card)} {_new_card(view, first.card)}"
    if not isinstance(first, Play):
        return _("You can't play any of your cards, and passing is free.")
    safety, plain = _safety(view, first, then), _gain(view, first, _PLAIN_GAINS)
    dangers = [it.play for choices in outlooks(view).values() for it in choices if it.is_risky]
    lesser = [safety, plain] if dangers and first not in dangers else [plain, safety]
    said = next(filter(None, [_gain(view, first, _GAINS), *lesser]), None)
    return said or _("Each card you're left with costs a point.")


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


def fault(view: SeatView, played: Action, better: Action, then: Action | None) -> str | None:
    """What was wrong with a move, if that can be seen on the board."""
    if not isinstance(played, Play):
        return None
    is_spent_wild = played.space != played.card.rank
    if is_spent_wild and any(card.rank == played.space for card in view.hand):
        words = N_("That spent a wild card where your {space} could have gone.")
        return _(words, space=RANKS[played.space])
    later = (then.card.rank, then.space) if isinstance(then, Play) else None
    if isinstance(better, Discard) and later == (played.card.rank, played.space):
        return _("A discard should have come first.")
    if is_spent_wild and not (is_risky(view, played) or outlook(view, played).locks):
        return _("That spent a wild card without locking anything.")
    return risk(view, played)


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


def _gain(view: SeatView, play: Play, gains: dict[Effect, str]) -> str | None:
    """With the number that is on the card."""
    board, points = view.public.board, outlook(view, play).points
    did = effects(board, play, view.seat)
    rest = tuple(card for card in view.hand if card != play.card)
    after = covered(board, play.space, play.card, view.seat)
    if view.public.second_card or not can_play(after, rest, view.public.wilds_on):
        did = [it for it in did if it is not Effect.WINS_TEMPO]
    did.append(plain_effect(board, play, view.seat))
    words = next((words for effect, words in gains.items() if effect in did), None)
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
    space = RANKS[play.space]
    if is_risky(view, play):
        return _("They could lock the {space}, but that's a risk worth taking.", space=space)
    return _("They can't lock the {space} next turn.", space=space)


def _flaw(view: SeatView, card: Card) -> str:
    choices, name = outlooks(view)[card], RANKS[card.rank]
    if not choices and card.rank not in WILD and view.public.ending is Ending.PLAY_OUT:
        return _("Your {card} can never be played, so it will cost you a point anyway.", card=name)
    if not choices:
        return _("Your {card} has nowhere to go.", card=name)
    if all(it.is_risky for it in choices):
        return _("If you played your {card}, they could lock that space.", card=name)
    if most := max(it.points for it in choices):
        return _(
            "Your {card} would add at most {points} to your lead right now.", card=name, points=most
        )
    return _("Your {card} would add nothing to your lead.", card=name)


def _new_card(view: SeatView, discarded: Card) -> str:
    """The odds take the unseen cards to have fallen at random."""
    board, unseen, locking, safe = view.public.board, view.unseen(), 0, 0
    for rank in filter(unseen.__getitem__, SPACES):
        after, card = _once_drawn(view, discarded, rank)
        spaces = targets(board, card, view.public.wilds_on)
        locking += unseen[rank] * any(len(board[it].cards) == LOCK_DEPTH - 1 for it in spaces)
        safe += unseen[rank] * any(not is_risky(after, Play(card, it)) for it in spaces)
    can_lock = any(it.locks for choices in outlooks(view).values() for it in choices)
    if locking >= _WORTH_SAYING[0] * sum(unseen) and not can_lock:
        odds = percent(locking / sum(unseen))
        return _("For 1 point you draw another, and the chance that it locks is {odds}.", odds=odds)
    if safe >= _WORTH_SAYING[1] * sum(unseen):
        odds = percent(safe / sum(unseen))
        return _(
            "For 1 point you draw another, and the chance that it's safe to play is {odds}.",
            odds=odds,
        )
    return _("For 1 point you draw another, and the deck runs out sooner.")


def _once_drawn(view: SeatView, discarded: Card, rank: int) -> tuple[SeatView, Card]:
    drawn = next(card for suit in SUITS if (card := Card(rank, suit)) not in view.hand)
    hand = (*(card for card in view.hand if card != discarded), drawn)
    piles = tuple(
        (*pile, discarded) if seat == view.seat else pile
        for seat, pile in enumerate(view.public.discards)
    )
    return SeatView(replace(view.public, discards=piles), view.seat, hand), drawn
