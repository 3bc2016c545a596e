"""Who won each season that has ended."""

from typing import NamedTuple

from bot.store.database import Reader, Transaction


async def leaders(db: Reader, season_id: int, games: int) -> list[int]:
    """The best rated of those on the list with that many games, or if there are none, of all.

    Someone who has been banned since it ended may keep its title, but not take it.
    """
    eligible = (
        "FROM standings WHERE season_id = ?1 AND listed = 1 AND won + lost + drawn >= ?2"
        " AND user_id NOT IN (SELECT user_id FROM bans JOIN seasons USING (guild_id) WHERE id = ?1"
        " EXCEPT SELECT user_id FROM titles WHERE season_id = ?1)"
    )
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
        await tx.run("INSERT INTO titles (season_id, user_id) VALUES (?, ?)", season_id, user_id)


async def set_terms(tx: Transaction, season_id: int, games: int, channel_id: int) -> None:
    sql = "UPDATE seasons SET title_games = ?, channel_id = ? WHERE id = ?"
    await tx.run(sql, games, channel_id, season_id)


class Title(NamedTuple):
    season_number: int
    games: int  # that its champion needs
    channel_id: int | None  # in which it was announced
    guild_id: int


async def of(db: Reader, season_id: int) -> Title | None:
    """None until the season has ended."""
    row = await db.one(
        "SELECT number, title_games, channel_id, guild_id FROM seasons"
        " WHERE id = ? AND ended_at IS NOT NULL",
        season_id,
    )
    return Title(*row) if row else None
