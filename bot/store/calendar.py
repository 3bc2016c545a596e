"""The servers that have something done by the clock, and how far each has got."""

from typing import NamedTuple

from bot.model.servers import Choices
from bot.store.database import Reader, Transaction


class Done(NamedTuple):
    """The latest of each. Months are counted from the year 1, in the server's zone."""

    month: int | None
    puzzle_posted: int | None  # its number


async def servers(db: Reader) -> list[tuple[int, Choices, Done]]:
    rows = await db.all(
        f"SELECT guild_id, {', '.join(Done._fields + Choices._fields)} FROM servers"
        " WHERE coalesce(lobby_in, seasons_in, puzzle_in) IS NOT NULL AND removed_at IS NULL"
    )
    return [(row[0], Choices(*row[3:]), Done(*row[1:3])) for row in rows]


async def set_month(tx: Transaction, guild_id: int, month: int) -> None:
    await tx.run("UPDATE servers SET month = ? WHERE guild_id = ?", month, guild_id)


async def set_puzzle(tx: Transaction, guild_id: int, number: int) -> None:
    await tx.run("UPDATE servers SET puzzle_posted = ? WHERE guild_id = ?", number, guild_id)
