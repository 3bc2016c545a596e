"""Ratings, from OpenSkill's Plackett-Luce model."""

from collections.abc import Sequence

from openskill.models import PlackettLuce

from bot.model.games import Game
from bot.store import leaderboard, news
from bot.store.database import Database, Transaction
from bot.store.leaderboard import Entry, Rating

PROVISIONAL_GAMES = 5
REPAIRS_AT_ONCE = 5
_MODEL = PlackettLuce()


def _shown(mu: float) -> int:
    # Not the usual mu - 3 sigma: a loss can raise that, by shrinking sigma.
    return round(40 * mu)


NEWCOMER = Rating(_MODEL.mu, _MODEL.sigma, _shown(_MODEL.mu), 0, 0, 0, 0)


def after_game(before: Sequence[Rating], winner: int | None) -> list[Rating]:
    """Both seats' ratings after a game between them."""
    teams = _MODEL.rate(
        [[_MODEL.rating(mu=it.mu, sigma=it.sigma)] for it in before],
        ranks=[float(winner == 1), float(winner == 0)],
    )
    return [
        Rating(
            new.mu,
            new.sigma,
            _shown(new.mu),
            _shown(new.mu) - old.rating,
            old.won + (winner == seat),
            old.lost + (winner == 1 - seat),
            old.drawn + (winner is None),
        )
        for seat, (old, (new,)) in enumerate(zip(before, teams, strict=True))
    ]


async def rate(tx: Transaction, game: Game, winner: int | None) -> None:
    guild_id = game.venue.guild_id
    season = await leaderboard.season(tx, guild_id) or await leaderboard.begin_season(tx, guild_id)
    number = await leaderboard.next_number(tx)
    entries = [
        Entry(number, seat, game.id, season.id, player.id, tx.now)
        for seat, player in enumerate(game.players)
    ]
    await _compute(tx, entries, winner)


async def repair(db: Database, guild_id: int | None = None) -> None:
    """Recompute all that voids have changed, on one server or on all."""
    while seasons := await leaderboard.stale_seasons(db, guild_id):
        for season_id in seasons:
            await repair_some(db, season_id)


async def repair_some(db: Database, season_id: int) -> None:
    """Oldest first, and only a few games between anyone's moves."""
    async with db.write(durable=False) as tx:
        for _ in range(REPAIRS_AT_ONCE):
            if stale := await leaderboard.first_stale(tx, season_id):
                await _compute(tx, *stale)
        if not await leaderboard.first_stale(tx, season_id):
            await news.retry_now(tx)  # A title may have been waiting for this.


async def _compute(tx: Transaction, entries: list[Entry], winner: int | None) -> None:
    before = [await leaderboard.rating_before(tx, entry) or NEWCOMER for entry in entries]
    for entry, rating in zip(entries, after_game(before, winner), strict=True):
        await leaderboard.put_rating(tx, entry, rating)
