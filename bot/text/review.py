"""The words of `lockout review`, which scripts may read. Discord shares only `explained`."""

from bot.game.view import SeatView
from bot.model.findings import Judged, Praise, Review
from bot.text.advice import percent, played_text, reason, risk, turn_text
from bot.text.catalogue import _


def overall(found: Review) -> str:
    if found.accuracy is None:
        return _("It ended before this player had a choice to make.")
    accuracy = _("Accuracy {share}.", share=percent(found.accuracy))
    return (
        accuracy if found.mistakes else " ".join([accuracy, _("A clean game: no clear mistake.")])
    )


def mistake(it: Judged) -> str:
    change = _(
        "Move {move}: winning chance {before} → {after}.",
        move=it.number + 1,
        before=percent(it.before),
        after=percent(it.after),
    )
    return " ".join([change, played_text(it.played)])


def explained(it: Judged, view: SeatView) -> list[str]:
    """What the move risked, the better turn, and why."""
    assert it.better is not None
    why = reason(view, *it.better)
    if it.is_exact:
        result = _("It wins by force.") if it.before == 1 else _("It forces a draw.")
        why = " ".join([why, result])
    return [risk(view, it.played) or "", turn_text(*it.better), why]


def praise(it: Praise) -> str:
    return " ".join(
        [
            _("Move {move} was the best.", move=it.number + 1),
            played_text(it.played),
            _("The next choice had {share} less chance.", share=percent(it.worth)),
        ]
    )
