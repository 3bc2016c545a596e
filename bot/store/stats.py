"""How much is being played."""

from bot.model.durations import DAY
from bot.model.servers import Week
from bot.store.database import Reader, Transaction


async def count_miss(tx: Transaction, guild_id: int) -> None:
    await tx.run(
        "INSERT INTO misses (guild_id, day, waits) VALUES (?, ?, 1)"
        " ON CONFLICT DO UPDATE SET waits = waits + 1",
        *(guild_id, int(tx.now // DAY)),
    )


async def weeks(db: Reader, guild_id: int | None, count: int) -> list[Week]:
    """On one server or on all, oldest first. The last is today, UTC, and the six days before."""
    tomorrow = int(db.clock() // DAY) + 1
    return [await _week(db, guild_id, tomorrow - 7 * ago) for ago in range(count, 0, -1)]


async def _week(db: Reader, guild_id: int | None, first_day: int) -> Week:
    here = "SELECT guild_id FROM servers" if guild_id is None else "?1"
    (row,) = await db.all(
        f"""
        WITH begun AS (
            SELECT id FROM games INDEXED BY games_by_server WHERE guild_id IN ({here})
                AND started_at >= ?2 * {DAY} AND started_at < (?2 + 7) * {DAY}
                AND mode != 'practice'),
        players AS (SELECT DISTINCT user_id FROM seats WHERE game_id IN begun)
        SELECT (SELECT count(*) FROM begun), (SELECT count(*) FROM players),
            (SELECT count(*) FROM players p WHERE EXISTS (
                SELECT 1 FROM seats s CROSS JOIN games g ON g.id = s.game_id
                WHERE s.user_id = p.user_id AND g.guild_id = coalesce(?1, g.guild_id)
                    AND g.started_at < ?2 * {DAY} AND g.mode != 'practice')),
            (SELECT coalesce(sum(waits), 0) FROM misses
             WHERE guild_id IN ({here}) AND day BETWEEN ?2 AND ?2 + 6)
        """,
        *(guild_id, first_day),
    )
    return Week(*row)


async def servers(db: Reader) -> int:
    return int(await db.value("SELECT count(*) FROM servers WHERE removed_at IS NULL"))


async def backlog(db: Reader) -> tuple[int, float]:
    """How many messages are due or being retried, and the seconds for which one has been due."""
    ((count, oldest),) = await db.all(
        "SELECT count(*), coalesce(min(nullif(due_at, 0)), ?1) FROM messages"
        " WHERE wanted > shown AND (due_at <= ?1 OR failures)",
        db.clock(),
    )
    return count, max(0, db.clock() - oldest)
