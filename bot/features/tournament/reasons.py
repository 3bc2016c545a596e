"""Why the standings are as they are."""

from collections.abc import Sequence
from itertools import pairwise

from bot.features.tournament.pairing.standings import Place
from bot.features.tournament.words import points
from bot.model.tournaments import Format, Status, Tournament
from bot.text.catalogue import N_, _
from bot.text.names import as_text
from bot.text.phrases import listed

MOST_TIES = 4
_BY_OPPONENTS = N_(
    "{ahead} is ahead of {behind}, because their opponents have more points: {more} to {fewer}."
)
_BY_WINS = N_(
    "{ahead} is ahead of {behind}, for scoring against stronger opponents: {more} to {fewer}."
)


def ties(tournament: Tournament, rows: Sequence[Place]) -> list[str]:
    """For neighbours who are level on points, and have different places."""
    kind, said = tournament.plan.format, []
    for ahead, behind in pairwise(rows if kind is not Format.KNOCKOUT else ()):
        first, second = (tournament.seeded(row.seed) for row in (ahead, behind))
        is_level = ahead.points == behind.points and ahead.place != behind.place
        if not is_level or second.status is Status.REMOVED:
            continue
        words, more, fewer = _BY_WINS, ahead.sonneborn_berger, behind.sonneborn_berger
        if kind is Format.SWISS and ahead.buchholz != behind.buchholz:
            words, more, fewer = _BY_OPPONENTS, ahead.buchholz, behind.buchholz
        names = {"ahead": as_text(first.name), "behind": as_text(second.name)}
        said.append(_(words, more=points(more), fewer=points(fewer), **names))
    return said[:MOST_TIES]


def unplayed(tournament: Tournament, rows: Sequence[Place]) -> list[str]:
    """The points that came without a game."""
    if tournament.plan.format is Format.KNOCKOUT:
        return []
    said = []
    for is_bye, words in (
        (True, N_("A bye gave 1 point to {names}.")),
        (False, N_("A forfeit gave 1 point to {names}.")),
    ):
        given = [
            pairing.winner
            for pairing in tournament.pairings
            if not pairing.played and (pairing.second is None) == is_bye
        ]
        names = [
            as_text(tournament.seeded(row.seed).name) + f" (×{count})" * (count > 1)
            for row in rows
            if (count := given.count(row.seed))
        ]
        if names:
            said.append(_(words, names=listed(names)))
    return said
