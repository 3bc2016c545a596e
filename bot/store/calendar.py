"""The servers that have something done by the clock, and how far each has got."""

from bot.model.servers import Choices, Scheduled
from bot.store.database import Reader, Transaction


async def servers(db: Reader) -> list[Scheduled]:
    rows = await db.all(
        f"SELECT guild_id, month, puzzle_posted, {', '.join(Choices._fields)} FROM servers"
        " WHERE coalesce(lobby_in, seasons_in, puzzle_in) IS NOT NULL AND removed_at IS NULL"
    )
    return [Scheduled(row[0], Choices(*row[3:]), row[1], row[2]) for row in rows]


async def set_month(tx: Transaction, guild_id: int, month: int) -> None:
    await tx.run("UPDATE servers SET month = ? WHERE guild_id = ?", month, guild_id)


async def set_puzzle(tx: Transaction, guild_id: int, number: int) -> None:
    await tx.run("UPDATE servers SET puzzle_posted = ? WHERE guild_id = ?", number, guild_id)


async def puzzle_posted(db: Reader, guild_id: int) -> int | None:
    sql = "SELECT puzzle_posted FROM servers WHERE guild_id = ? AND puzzle_in IS NOT NULL"
    number: int | None = await db.value(sql, guild_id)
    return number
