"""Those who have asked to hear when someone is waiting for a game."""

from bot.store.database import Reader, Transaction


async def is_wanted(db: Reader, guild_id: int, user_id: int) -> bool:
    sql = "SELECT wanted FROM pings WHERE guild_id = ? AND user_id = ?"
    return bool(await db.value(sql, guild_id, user_id))


async def set_wanted(tx: Transaction, guild_id: int, user_id: int, wanted: bool) -> None:
    await tx.run(
        "INSERT INTO pings (guild_id, user_id, wanted) VALUES (?1, ?2, ?3)"
        " ON CONFLICT DO UPDATE SET wanted = ?3",
        *(guild_id, user_id, wanted),
    )


async def rested(db: Reader, guild_id: int, since: float) -> list[int]:
    """Those who want a ping, and have had none since then."""
    sql = (
        "SELECT user_id FROM pings WHERE guild_id = ? AND wanted AND called_at NOT BETWEEN ? AND ?"
    )
    return [row[0] for row in await db.all(sql, guild_id, since, db.clock())]


async def called_by(db: Reader, guild_id: int, row_id: int) -> list[int]:
    sql = "SELECT user_id FROM pings WHERE guild_id = ? AND called_by = ? AND wanted"
    return [row[0] for row in await db.all(sql, guild_id, row_id)]


async def set_called(tx: Transaction, guild_id: int, user_id: int, row_id: int) -> None:
    sql = "UPDATE pings SET called_at = ?, called_by = ? WHERE guild_id = ? AND user_id = ?"
    await tx.run(sql, tx.now, row_id, guild_id, user_id)
