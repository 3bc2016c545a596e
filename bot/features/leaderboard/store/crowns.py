"""Who has been given a server's champion role, and who should have it."""

from bot.store.database import Reader, Transaction

Crown = tuple[int, int]  # a user and a role


async def given(db: Reader, guild_id: int) -> set[Crown]:
    rows = await db.all("SELECT user_id, role_id FROM crowns WHERE guild_id = ?", guild_id)
    return {(row[0], row[1]) for row in rows}


async def due(db: Reader, guild_id: int) -> set[Crown]:
    """To the champions of the latest season that has ended, unless they are banned."""
    rows = await db.all(
        "SELECT user_id, champion_role FROM titles, servers"
        " WHERE guild_id = ?1 AND champion_role IS NOT NULL AND user_id > 0 AND season_id ="
        " (SELECT max(id) FROM seasons WHERE guild_id = ?1 AND ended_at IS NOT NULL)"
        " AND user_id NOT IN (SELECT user_id FROM bans WHERE guild_id = ?1)",
        guild_id,
    )
    return {(row[0], row[1]) for row in rows}


async def set_given(tx: Transaction, guild_id: int, crown: Crown, is_given: bool) -> None:
    sql = (
        "INSERT OR IGNORE INTO crowns (guild_id, user_id, role_id) VALUES (?, ?, ?)"
        if is_given
        else "DELETE FROM crowns WHERE (guild_id, user_id, role_id) = (?, ?, ?)"
    )
    await tx.run(sql, guild_id, *crown)


async def servers_of(db: Reader, user_id: int) -> list[int]:
    rows = await db.all("SELECT DISTINCT guild_id FROM crowns WHERE user_id = ?", user_id)
    return [row[0] for row in rows]
