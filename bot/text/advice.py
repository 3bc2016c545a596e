"""A turn to take, and a fact of the position that speaks for it."""

from collections.abc import Callable
from dataclasses import replace
from math import comb

from bot.game.actions import Action, Discard, Pass, Play
from bot.game.board import LOCK_DEPTH, can_play, covered, targets
from bot.game.cards import RANKS, SPACES, Card
from bot.game.effects import Effect, effects, gain, loss
from bot.game.outlook import is_risky, lockers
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
        return _("None of your cards can be played, and a pass is free.")
    return " ".join(filter(None, [_gain(view, first), _depth(view, first, then)]))


def risk(view: SeatView, action: Action) -> str | None:
    """The odds of a third card, if it is one that could be locked."""
    if not isinstance(action, Play) or not is_risky(view, action):
        return None
    return _(
        "It is a third card, and the chance that they hold one to lock it is {odds}.",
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


def _gain(view: SeatView, play: Play) -> str:
    facts = (view.public.board, play, view.seat)
    did, space, points = effects(*facts), RANKS[play.space], gain(*facts)

    def say(sentence: str) -> str:
        card = RANKS[play.card.rank]
        return _(sentence, card=card, space=space, points=points, loss=loss(*facts))

    rest = tuple(card for card in view.hand if card != play.card)
    after = covered(view.public.board, play.space, play.card, view.seat)
    if Effect.LOCKS in did:
        return say(N_("Your {card} locks the {space}: +{points}."))
    if Effect.WINS_WILD in did:
        return say(N_("Your {card} wins the Wild zone: +{points}."))
    if Effect.MAKES_RUN in did:
        return say(N_("Your {card} makes a run: +{points}."))
    if Effect.BREAKS_WILD in did:
        return say(N_("Your {card} breaks their Wild zone: −{loss} for them."))
    if Effect.BREAKS_RUN in did:
        return say(N_("Your {card} breaks their run: −{loss} for them."))
    if Effect.BREAKS_TEMPO in did:
        return say(N_("Your {card} breaks their Tempo."))
    has_second = not view.public.second_card and can_play(after, rest, view.public.wilds_on)
    if Effect.WINS_TEMPO in did and has_second:
        return say(N_("Your {card} wins Tempo, and a second card at once."))
    if view.public.board[play.space].owner == view.seat:
        return say(N_("Your {card} keeps the {space}."))
    return say(N_("Your {card} makes the {space} yours: +{points}."))


def _depth(view: SeatView, play: Play, then: Action | None) -> str | None:
    """What a card leaves on its space."""
    depth = len(view.public.board[play.space].cards) + 1
    if depth == LOCK_DEPTH:
        return None
    if depth < LOCK_DEPTH - 1:
        is_added_to = isinstance(then, Play) and then.space == play.space
        return None if is_added_to else _("It is no third card, so one more can't lock it.")
    if isinstance(then, Play) and then.space == play.space:
        return _("Your second card locks it.")
    after = covered(view.public.board, play.space, play.card, view.seat)
    if isinstance(then, Play) and Effect.WINS_WILD in effects(after, then, view.seat):
        view = replace(view, public=replace(view.public, wilds_on=True))
    if not lockers(view, play.space):
        return _("It is a safe third card: none that you haven't seen can go there.")
    return risk(view, play) or _("It is a third card, but they have no turn left.")


def _for_discard(view: SeatView, card: Card) -> str:
    board, wilds_on, name = view.public.board, view.public.wilds_on, RANKS[card.rank]
    spaces, own = targets(board, card, wilds_on), Play(card, card.rank)
    if not spaces:
        return _("Your {card} has no space to go on.", card=name)
    ripe = {space for space in SPACES if len(board[space].cards) == LOCK_DEPTH - 1}
    can_lock = any(ripe.intersection(targets(board, it, wilds_on)) for it in view.hand)
    locking = _share(view, lambda it: bool(ripe.intersection(targets(board, it, wilds_on))))
    facts = []
    if spaces == [card.rank] and is_risky(view, own):
        fact = _(
            "Your {card} would be a third card, and the chance that they hold one to lock it is "
            "{odds}.",
            card=name,
            odds=percent(holding(view, card.rank)),
        )
        facts.append(fact)
    elif spaces == [card.rank] and not gain(board, own, view.seat):
        facts.append(_("Your {card} would gain no points.", card=name))
    if locking and not can_lock:
        facts.append(_("The chance of drawing a card that locks is {odds}.", odds=percent(locking)))
    most = max(gain(board, Play(card, space), view.seat) for space in spaces)
    return " ".join(facts) or _(
        "Played now, your {card} would gain +{points} at most.", card=name, points=most
    )


def _share(view: SeatView, wanted: Callable[[Card], bool]) -> float:
    """Of the unseen cards."""
    unseen = view.unseen()
    return sum(unseen[rank] for rank in SPACES if wanted(Card(rank, "S"))) / sum(unseen)
