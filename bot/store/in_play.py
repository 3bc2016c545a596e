"""Finding games in play: a member's, a channel's or a server's."""

import json
from collections.abc import Iterable

from bot.model.clock import Pace
from bot.model.games import ListedGame, Venue
from bot.store.database import Reader
from bot.store.games import AGAINST_PEOPLE, venue_of


async def live_for(db: Reader, user_id: int) -> list[int]:
    rows = await db.all(
        "SELECT game_id FROM seats INDEXED BY live_seats"
        " WHERE user_id = ? AND live ORDER BY game_id",
        user_id,
    )
    return [row[0] for row in rows]


async def count_against_people(db: Reader, user_id: int) -> int:
    sql = f"SELECT count(*) FROM {AGAINST_PEOPLE} AND user_id = ?"
    return int(await db.value(sql, user_id))


async def to_think_about(db: Reader) -> list[int]:
    rows = await db.all(
        "SELECT id FROM games INDEXED BY games_to_think_about"
        " WHERE computer_to_move AND finished_at IS NULL"
    )
    return [row[0] for row in rows]


async def shares_channel(db: Reader, game_id: int) -> bool:
    """Whether either of its players has another game in its channel."""
    sql = (
        f"SELECT 1 FROM {AGAINST_PEOPLE} AND game_id != ?1"
        " AND user_id IN (SELECT user_id FROM seats WHERE game_id = ?1)"
        " AND channel_id = (SELECT channel_id FROM games WHERE id = ?1)"
    )
    return await db.one(sql, game_id) is not None


async def live_in(db: Reader, guild_id: int | None = None) -> dict[int, Venue]:
    """The live games between people, on one server or on all."""
    rows = await db.all(
        "SELECT id, guild_id, channel_id, place FROM games INDEXED BY live_games"
        " WHERE finished_at IS NULL AND mode != 'practice'"
        " AND guild_id BETWEEN ? AND ? ORDER BY id",
        *_servers(guild_id),
    )
    return {row["id"]: venue_of(row) for row in rows}


async def timed(db: Reader, paces: Iterable[Pace], guild_id: int | None = None) -> list[int]:
    """The live games at these paces that have a clock, on one server or on all."""
    rows = await db.all(
        "SELECT id FROM games INDEXED BY live_games WHERE finished_at IS NULL"
        " AND mode != 'practice' AND NOT set_aside AND guild_id BETWEEN ? AND ?"
        " AND pace IN (SELECT value FROM json_each(?)) ORDER BY id",
        *_servers(guild_id),
        json.dumps(list(paces)),
    )
    return [row[0] for row in rows]


def _servers(guild_id: int | None) -> tuple[int, int]:
    return (0, 2**63 - 1) if guild_id is None else (guild_id, guild_id)


async def listed_games(db: Reader, guild_id: int) -> list[ListedGame]:
    """The games between people that a server could watch, newest first."""
    rows = await db.all(
        """
        SELECT g.id, g.channel_id, g.parent_id,
            (SELECT message_id FROM messages
             WHERE topic = 'game' AND subject = g.id AND kind = 'board'),
            a.user_id, b.user_id,
            (SELECT name FROM members WHERE user_id = a.user_id AND guild_id = ?1),
            (SELECT name FROM members WHERE user_id = b.user_id AND guild_id = ?1)
        FROM games g INDEXED BY live_games
        JOIN seats a ON a.game_id = g.id AND a.seat = 0
        JOIN seats b ON b.game_id = g.id AND b.seat = 1
        WHERE g.guild_id = ?1 AND finished_at IS NULL AND mode != 'practice'
            AND NOT set_aside AND NOT channel_lost
        ORDER BY g.id DESC
        """,
        guild_id,
    )
    return [ListedGame(it[0], it[1], it[2], it[3], (it[4], it[5]), (it[6], it[7])) for it in rows]


async def live_at(db: Reader, guild_id: int, channel_id: int) -> list[int]:
    """The live games between people in a channel, or in the threads that it gave them."""
    rows = await db.all(
        "SELECT id FROM games INDEXED BY live_games WHERE finished_at IS NULL"
        " AND mode != 'practice' AND NOT set_aside AND guild_id = ?"
        " AND ? IN (channel_id, parent_id) ORDER BY id",
        *(guild_id, channel_id),
    )
    return [row[0] for row in rows]


async def lost_in(db: Reader, guild_id: int, channel_id: int) -> list[int]:
    sql = "SELECT id FROM games WHERE guild_id = ? AND channel_id = ? AND channel_lost"
    return [row[0] for row in await db.all(sql, guild_id, channel_id)]
