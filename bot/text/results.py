"""A score, a result and a season's champions, in words."""

from collections.abc import Sequence

from bot.game.score import Result, Score, result, score
from bot.game.view import PublicView, Reason
from bot.model.leaderboard import Champions
from bot.text.catalogue import N_, _, ngettext
from bot.text.names import as_text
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
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_ITEMS = (
    N_("Spaces {points}"),
    N_("Locks {points}"),
    N_("Runs {points}"),
    N_("Tempo locked {points}"),
    N_("Wild zone {points}"),
    N_("Discards {points}"),
    N_("Cards in hand {points}"),
)


_DECIDED = (
    N_("Spaces made the most difference, scoring {winner} to {loser}."),
    N_("Locks made the most difference, scoring {winner} to {loser}."),
    N_("Runs made the most difference, scoring {winner} to {loser}."),
    N_("Locking Tempo made the most difference, scoring {winner} to {loser}."),
    N_("The Wild zone made the most difference, scoring {winner} to {loser}."),
    N_("Fewer discards made the most difference: {winner} to {loser}."),
    N_("Fewer cards left in hand made the most difference: {winner} to {loser}."),
)


def verdict(outcome: Result, who: Sequence[str]) -> str:
    won, scores = outcome.winner or 0, outcome.scores
    return _(
        _VERDICTS[outcome.reason],
        winner=who[won],
        loser=who[1 - won],
        high=scores[won],
        low=scores[1 - won],
    )


def what_decided(view: PublicView) -> str | None:
    """For a game won on points, the part of the score in which the winner gained most."""
    outcome = result(view)
    if outcome.reason is not Reason.SCORE or outcome.winner is None:
        return None
    items = zip(_DECIDED, score(view, outcome.winner), score(view, 1 - outcome.winner), strict=True)
    words, won, lost = max(items, key=lambda item: item[1] - item[2])
    return _(words, winner=abs(won), loser=abs(lost))


def itemised(points: Score) -> str:
    items = [_(it, points=signed(worth)) for it, worth in zip(_ITEMS, points, strict=True) if worth]
    return " · ".join(items) or _("No points")


def champions_named(champions: Champions, most: int | None = None) -> str:
    named = [as_text(it.name) for it in champions.named[:most]]
    if more := len(champions.user_ids) - len(named):
        named.append(ngettext("{count} more", "{count} more", more))
    return listed(named) or _("no champion")


def place(rank: int) -> str:
    return _MEDALS.get(rank, f"**{rank}.**")
