"""Who won each season that has ended."""

from bot.store.database import Reader, Transaction


async def leaders(db: Reader, season_id: int, games: int) -> list[int]:
    """The best rated of those on the list with that many games, or if there are none, of all."""
    eligible = "FROM standings WHERE season_id = ?1 AND listed = 1 AND won + lost + drawn >= ?2"
    rows = await db.all(
        f"SELECT user_id {eligible} AND rating = (SELECT rating {eligible} ORDER BY 1 DESC LIMIT 1)"
        " ORDER BY user_id",
        *(season_id, games),
    )
    return [row[0] for row in rows] if rows or not games else await leaders(db, season_id, 0)


async def holders(db: Reader, season_id: int) -> list[int]:
    rows = await db.all("SELECT user_id FROM titles WHERE season_id = ? ORDER BY 1", season_id)
    return [row[0] for row in rows]


async def award(tx: Transaction, season_id: int, user_ids: list[int]) -> None:
    await tx.run("DELETE FROM titles WHERE season_id = ?", season_id)
    for user_id in user_ids:
        await tx.run("INSERT INTO titles VALUES (?, ?)", season_id, user_id)
    await tx.run(
        "UPDATE seasons SET recount = EXISTS (SELECT 1 FROM ratings INDEXED BY stale_ratings"
        " WHERE stale) WHERE id = ?",
        season_id,
    )


async def set_terms(tx: Transaction, season_id: int, games: int, channel_id: int) -> None:
    sql = "UPDATE seasons SET title_games = ?, channel_id = ? WHERE id = ?"
    await tx.run(sql, games, channel_id, season_id)


async def put_in_doubt(tx: Transaction, game_id: int, channel_id: int) -> None:
    """Of the season that this rated game was in, if it has ended."""
    await tx.run(
        "UPDATE seasons SET recount = 1, channel_id = coalesce(channel_id, ?)"
        " WHERE ended_at IS NOT NULL AND id IN (SELECT season_id FROM ratings WHERE game_id = ?)",
        *(channel_id, game_id),
    )


async def in_doubt(db: Reader) -> list[tuple[int, int, int | None]]:
    """Each such season, the games that its champion needs, and where to tell of a change."""
    rows = await db.all(
        "SELECT id, title_games, channel_id FROM seasons WHERE recount AND ended_at IS NOT NULL"
    )
    return [(row[0], row[1], row[2]) for row in rows]


async def season_number(db: Reader, season_id: int) -> int:
    return int(await db.value("SELECT number FROM seasons WHERE id = ?", season_id))
