"""One member's rated games in a season, as a moderator would judge them."""

from typing import NamedTuple

from bot.game.view import Reason
from bot.model.leaderboard import Season
from bot.store.database import Reader

_THEIRS = """ratings r INDEXED BY ratings_by_player JOIN games g ON g.id = r.game_id
    JOIN seats o ON o.game_id = r.game_id AND o.seat = 1 - r.seat
    WHERE r.season_id = ?1 AND r.user_id = ?2"""


class Rivalry(NamedTuple):
    """Their games against one opponent."""

    user_id: int
    name: str | None
    gained: int  # rating
    games: int
    short: int
    given_up: int  # by either player, by resigning or on time


async def latest_season(db: Reader, guild_id: int, user_id: int) -> Season | None:
    """In which they have a rated game."""
    row = await db.one(
        "SELECT id, number, started_at, ended_at FROM seasons WHERE guild_id = ? AND EXISTS"
        " (SELECT 1 FROM ratings WHERE season_id = id AND user_id = ?) ORDER BY number DESC",
        *(guild_id, user_id),
    )
    return Season(*row) if row else None


async def rivalries(db: Reader, season_id: int, user_id: int, short_under: int) -> list[Rivalry]:
    """Whoever gave them most rating first. `short_under` is a number of actions."""
    rows = await db.all(
        f"""
        SELECT o.user_id,
            (SELECT name FROM members WHERE user_id = o.user_id AND guild_id = g.guild_id),
            sum(r.change), count(*),
            sum(NOT EXISTS (SELECT 1 FROM actions WHERE game_id = g.id AND number = ?3 - 1)),
            sum(g.reason IN (?4, ?5))
        FROM {_THEIRS} GROUP BY o.user_id ORDER BY 3 DESC, 1
        """,
        *(season_id, user_id, short_under, Reason.RESIGNED, Reason.TIMEOUT),
    )
    return list(map(Rivalry._make, rows))


async def first_games(db: Reader, season_id: int, user_id: int, most: int) -> list[int]:
    sql = f"SELECT g.id FROM {_THEIRS} ORDER BY r.number LIMIT ?3"
    return [row[0] for row in await db.all(sql, season_id, user_id, most)]


async def tournaments(db: Reader, season_id: int, user_id: int) -> list[int]:
    sql = f"SELECT DISTINCT g.tournament_id FROM {_THEIRS} AND g.tournament_id IS NOT NULL"
    return [row[0] for row in await db.all(sql, season_id, user_id)]
