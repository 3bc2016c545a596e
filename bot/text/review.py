"""The words of `lockout review`, which scripts may read. Discord shares only `explained`."""

from bot.game.cards import RANKS
from bot.game.view import SeatView
from bot.model.findings import Difference, Judged, Outcome, Praise, Review
from bot.text.advice import fault, percent, played_text, reason, turn_text
from bot.text.catalogue import N_, _
from bot.text.phrases import percentage

_DIFFERENCES = {
    # Translators: each follows the better move, and compares it with the one that was played.
    Outcome.YOU_LOCK: N_(
        "This way, your chance of soon locking the {space} goes from about {played} to {better}."
    ),
    Outcome.THEY_LOCK: N_(
        "This way, their chance of soon locking the {space} drops from about {played} to {better}."
    ),
    Outcome.YOUR_RUN: N_(
        "This way, your chance of having a run a few turns later goes from about "
        "{played} to {better}."
    ),
    Outcome.THEIR_RUN: N_(
        "This way, their chance of having a run a few turns later drops from about "
        "{played} to {better}."
    ),
    Outcome.YOUR_TEMPO: N_(
        "This way, your chance of holding Tempo a few turns later goes from about "
        "{played} to {better}."
    ),
    Outcome.THEIR_TEMPO: N_(
        "This way, their chance of holding Tempo a few turns later drops from about "
        "{played} to {better}."
    ),
    Outcome.YOUR_WILD: N_(
        "This way, your chance of holding the Wild zone a few turns later goes from "
        "about {played} to {better}."
    ),
    Outcome.THEIR_WILD: N_(
        "This way, their chance of holding the Wild zone a few turns later drops from "
        "about {played} to {better}."
    ),
}


def overall(found: Review) -> str:
    if found.accuracy is None:
        return _("It ended before this player had a choice to make.")
    accuracy = _("Accuracy {share}.", share=percent(found.accuracy))
    return (
        accuracy if found.mistakes else " ".join([accuracy, _("A clean game: no clear mistake.")])
    )


def mistake(judged: Judged) -> str:
    change = _(
        "Move {move}: winning chance {before} → {after}.",
        move=judged.number + 1,
        before=percent(judged.before),
        after=percent(judged.after),
    )
    return " ".join([change, played_text(judged.played)])


def explained(judged: Judged, view: SeatView) -> list[str]:
    """What was wrong with the move, the better turn, and why."""
    assert judged.better is not None
    why = reason(view, *judged.better)
    if judged.is_exact:
        result = _("It wins by force.") if judged.before == 1 else _("It forces a draw.")
    else:
        result = difference(judged.difference)
    return [
        fault(view, judged.played, *judged.better) or "",
        turn_text(*judged.better),
        f"{why} {result}",
    ]


def difference(found: Difference | None) -> str:
    if found is None:
        return _("No single lock, run or zone makes the difference.")
    # Play-outs can't tell it more finely.
    played, better = (percentage(5 * round(20 * share)) for share in (found.played, found.better))
    space = "" if found.space is None else RANKS[found.space]
    return _(_DIFFERENCES[found.outcome], space=space, played=played, better=better)


def praise(praised: Praise) -> str:
    return " ".join(
        [
            _("Move {move} was the best.", move=praised.number + 1),
            played_text(praised.played),
            _("The next choice had {share} less chance.", share=percent(praised.worth)),
        ]
    )
