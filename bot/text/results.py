"""A score, a result and a season's champions, in words."""

from collections.abc import Sequence

from bot.game.score import Result, Score, score_shown
from bot.game.view import PublicView, Reason
from bot.model.leaderboard import Champions
from bot.text.catalogue import N_, _, ngettext
from bot.text.names import MARKS, as_text
from bot.text.phrases import listed, signed

_VERDICTS = {
    Reason.SCORE: N_("{winner} won, {high} to {low}."),
    Reason.WILD_ZONE: N_("{winner} won the tie-break at {high} all, by holding the Wild zone."),
    Reason.LOCKS: N_("{winner} won the tie-break at {high} all, with more locks."),
    Reason.RESIGNED: N_("{winner} won: {loser} resigned."),
    Reason.TIMEOUT: N_("{winner} won: {loser} ran out of time."),
    Reason.DRAW: N_("A draw at {high}: neither the Wild zone nor locks break the tie."),
    Reason.CALLED_OFF: N_("Called off, with no result."),
}
_YOU_WON = {
    Reason.SCORE: N_("You beat {loser}, {high} to {low}."),
    Reason.WILD_ZONE: N_("You beat {loser} at {high} all: your Wild zone breaks the tie."),
    Reason.LOCKS: N_("You beat {loser} at {high} all: you locked more spaces."),
    Reason.RESIGNED: N_("You beat {loser}, who resigned."),
    Reason.TIMEOUT: N_("You beat {loser}, who ran out of time."),
}
_YOU_DID_NOT = {
    Reason.RESIGNED: N_("You resigned, so {winner} won."),
    Reason.TIMEOUT: N_("You ran out of time, so {winner} won."),
    Reason.DRAW: N_("You and {other} drew, {high} all."),
}
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
# In the order of a Score.
ITEMS = (
    # Translators: where points came from. Each is drawn too, in at most 22 characters.
    N_("Spaces"),
    N_("Locks"),
    N_("Runs"),
    N_("Tempo locked"),
    N_("Wild zone"),
    N_("Discards"),
    N_("Cards in hand"),
)


def verdict(outcome: Result, who: Sequence[str], reader: int | None = None) -> str:
    """Without a `reader`, these are also the words of `lockout replay`, which never change."""
    won, scores, words = outcome.winner or 0, outcome.scores, _VERDICTS
    if reader is not None:
        words = words | (_YOU_WON if reader == outcome.winner else _YOU_DID_NOT)
    return _(
        words[outcome.reason],
        winner=who[won],
        loser=who[1 - won],
        other=who[1 - (reader or 0)],
        high=scores[won],
        low=scores[1 - won],
    )


def points_text(points: int) -> str:
    return signed(points).lstrip("+")


def itemised(points: Score) -> str:
    items = [f"{_(it)} {signed(worth)}" for it, worth in zip(ITEMS, points, strict=True) if worth]
    return " · ".join(items) or _("No points")


def breakdown(view: PublicView, who: Sequence[str], reader: int | None = None) -> str:
    """Each side's score, item by item, with the reader's first."""
    found = []
    for seat in (reader or 0, 1 - (reader or 0)):
        points, name = score_shown(view, seat), _("You") if seat == reader else who[seat]
        side = f"{MARKS[seat]}\u00a0**{name}\u00a0{points_text(points.total)}**"
        found.append(f"{side}: {itemised(points)}")
    return "\n".join(found)


def record_text(name: str, won: int, lost: int) -> str:
    """Between the reader and `name`."""
    if won == lost:
        return _("You and {name} are level at {won}–{lost}.", name=name, won=won, lost=lost)
    if won > lost:
        return _("You lead {name} {won}–{lost}.", name=name, won=won, lost=lost)
    return _("{name} leads you {lost}–{won}.", name=name, won=won, lost=lost)


def champions_named(champions: Champions, most: int | None = None) -> str:
    named = [as_text(it.name) for it in champions.named[:most]]
    if more := len(champions.user_ids) - len(named):
        named.append(ngettext("{count} more", "{count} more", more))
    return listed(named) or _("no champion")


def place(rank: int) -> str:
    return _MEDALS.get(rank, f"**{rank}.**")
