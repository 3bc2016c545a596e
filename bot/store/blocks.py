"""Who has blocked whom. A block holds on every server."""

from bot.store.database import Reader, Transaction


async def has_blocked(db: Reader, user_id: int, other: int) -> bool:
    sql = "SELECT 1 FROM blocks WHERE user_id = ? AND blocked_id = ?"
    return await db.one(sql, user_id, other) is not None


async def set_blocked(tx: Transaction, user_id: int, other: int, blocked: bool) -> None:
    sql = (
        "INSERT OR IGNORE INTO blocks (user_id, blocked_id) VALUES (?, ?)"
        if blocked
        else "DELETE FROM blocks WHERE (user_id, blocked_id) = (?, ?)"
    )
    await tx.run(sql, user_id, other)


async def blocked_by(db: Reader, user_id: int) -> list[tuple[int, str | None]]:
    """Each with their name on a server that the two have in common, if one is stored."""
    rows = await db.all(
        "SELECT blocked_id, (SELECT name FROM members WHERE user_id = blocked_id AND guild_id IN"
        " (SELECT guild_id FROM members WHERE user_id = ?1)) FROM blocks WHERE user_id = ?1",
        user_id,
    )
    return [(row[0], row[1]) for row in rows]
