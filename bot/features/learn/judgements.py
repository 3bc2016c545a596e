"""What a review says of a game, of a mistake, of the best move and of a swing."""

from collections.abc import Sequence

from bot.game.actions import Action, Discard, Play
from bot.game.cards import RANKS
from bot.game.position import Position
from bot.model.findings import Judged, Praise, Review, Swing
from bot.text.advice import percent
from bot.text.board import the
from bot.text.catalogue import N_, _
from bot.text.moves import told

# Each is for a card, a wild card on another's space, a discard and a pass. Anyone may be reading.
_MISTAKE = (
    N_("On move {move}, playing the {card} cut the chance to win from {before} to {after}."),
    N_(
        "On move {move}, putting the {card} on the {space} cut the chance to win from {before} to "
        "{after}."
    ),
    N_("On move {move}, discarding the {card} cut the chance to win from {before} to {after}."),
    N_("On move {move}, passing cut the chance to win from {before} to {after}."),
)
_BEST = (
    N_("The best move was playing the {card}, on move {move}."),
    N_("The best move was putting the {card} on the {space}, on move {move}."),
    N_("The best move was discarding the {card}, on move {move}."),
    N_("The best move was passing, on move {move}."),
)


def overall(found: Review) -> str:
    if found.accuracy is None:
        return _("The game ended before this player had a choice to make.")
    if found.mistakes:
        return _("Accuracy was {share}.", share=percent(found.accuracy))
    return _("Accuracy was {share}, with no clear mistakes.", share=percent(found.accuracy))


def mistake(judged: Judged) -> str:
    chances = {"before": percent(judged.before), "after": percent(judged.after)}
    return _about(_MISTAKE, judged.played, move=judged.number + 1, **chances)


def praise(praised: Praise) -> str:
    # It is measured against one other move, so it may not be the only one that wins.
    if praised.worth == 1:
        why = _("It forced a win, and the next choice would have lost.")
    else:
        why = _(
            "It raised the chance to win by {share} over the next choice.",
            share=percent(praised.worth),
        )
    return " ".join([_about(_BEST, praised.played, move=praised.number + 1), why])


def swing(
    change: Swing, positions: Sequence[Position], seat: int, who: Sequence[str], reader: int | None
) -> str:
    """All that happened between two of a seat's moves, and what became of the chance."""
    before, after = positions[change.earlier.number], positions[change.later.number]
    said = []
    if drawn := [card for card in after.hands[seat] if card not in before.hands[seat]]:
        words = N_("You drew {cards}.") if seat == reader else N_("{name} drew {cards}.")
        said.append(_(words, name=who[seat], cards=the([card.rank for card in drawn])))
    said.append(told(after.public.moves[change.earlier.number + 1 :], who, reader))
    if change.later.is_exact and not change.earlier.is_exact:
        said.append(_("With the deck empty, no card was hidden any more."))
    chances = {"before": percent(change.earlier.after), "after": percent(change.later.before)}
    said.append(_("The chance went from {before} to {after}.", **chances))
    return " ".join(filter(None, said))


def _about(words: tuple[str, str, str, str], action: Action, **facts: object) -> str:
    if isinstance(action, Play):
        sentence = words[action.space != action.card.rank]
        return _(sentence, card=RANKS[action.card.rank], space=RANKS[action.space], **facts)
    if isinstance(action, Discard):
        return _(words[2], card=RANKS[action.card.rank], **facts)
    return _(words[3], **facts)
