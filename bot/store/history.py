"""A player's finished games."""

from hashlib import sha256
from typing import NamedTuple

from bot.game.level import Level
from bot.game.view import Reason
from bot.store.database import Reader, Transaction

# CROSS JOIN keeps the player's own seats as the outer loop, however big the server is.
# SQLite leaves the LEFT JOIN out of a query that doesn't use it.
_PLAYED = """
    seats s CROSS JOIN games g ON g.id = s.game_id
    LEFT JOIN seats o ON o.game_id = s.game_id AND o.seat = 1 - s.seat
    WHERE s.user_id = ?1 AND g.guild_id = ?2 AND g.mode != 'practice'
"""
_CAPPED = "g.rated AND g.mode != 'tournament'"
_FINISHED = f"{_PLAYED} AND g.reason IS NOT NULL"


class PastGame(NamedTuple):
    won: int | None  # None for a draw
    opponent_id: int
    score: int | None  # None if the game was cut short


async def outcomes(db: Reader, user_id: int, guild_id: int) -> list[PastGame]:
    """The results that stand, newest first."""
    rows = await db.all(
        f"SELECT g.winner = s.seat, o.user_id, iif(g.reason IN (?3, ?4), NULL, s.score)"
        f" FROM {_PLAYED} AND g.reason != ?5 AND NOT g.voided"
        " ORDER BY g.finished_at DESC, g.id DESC",
        *(user_id, guild_id, Reason.RESIGNED, Reason.TIMEOUT, Reason.CALLED_OFF),
    )
    return list(map(PastGame._make, rows))


async def size(db: Reader, user_id: int, guild_id: int) -> int:
    return int(await db.value(f"SELECT count(*) FROM {_FINISHED}", user_id, guild_id))


async def page(db: Reader, user_id: int, guild_id: int, offset: int, limit: int) -> list[int]:
    rows = await db.all(
        f"SELECT g.id FROM {_FINISHED} ORDER BY g.finished_at DESC, g.id DESC LIMIT ?3 OFFSET ?4",
        *(user_id, guild_id, limit, offset),
    )
    return [row[0] for row in rows]


async def servers(db: Reader, user_id: int) -> list[int]:
    """On which they have had a game against a person, the latest first."""
    rows = await db.all(
        "SELECT guild_id FROM seats CROSS JOIN games ON id = game_id"
        " WHERE user_id = ? AND mode != 'practice' GROUP BY guild_id ORDER BY max(id) DESC",
        user_id,
    )
    return [row[0] for row in rows]


async def practised(db: Reader, user_id: int) -> list[int]:
    """Finished practice games, on any server, newest first."""
    rows = await db.all(
        "SELECT game_id FROM seats s CROSS JOIN games g INDEXED BY practice_results"
        " ON g.id = s.game_id WHERE s.user_id = ? AND g.level IS NOT NULL AND s.score IS NOT NULL"
        " ORDER BY g.finished_at DESC, game_id DESC",
        user_id,
    )
    return [row[0] for row in rows]


async def rated_between(db: Reader, user_id: int, guild_id: int, other: int, since: float) -> int:
    """A live game counts as all of its match. Deleting one's data takes none off."""
    return int(
        await db.value(
            "SELECT (SELECT total(iif(s.live AND match_id,"
            "     (SELECT best_of FROM matches WHERE id = match_id), 1))"
            f"     FROM {_PLAYED} AND o.user_id = ?3 AND {_CAPPED}"
            "     AND g.started_at > ?4 AND g.started_at <= ?5)"
            " + (SELECT count(*) FROM spent_games"
            "     WHERE pair = ?6 AND started_at > ?4 AND started_at <= ?5)",
            *(user_id, guild_id, other, since, db.clock(), _pair(guild_id, user_id, other)),
        )
    )


async def keep_spent(tx: Transaction, user_id: int, since: float) -> None:
    """Before a player's id goes, note whom they have had rated games with, and no more."""
    rows = await tx.all(
        "SELECT g.guild_id, o.user_id, g.started_at FROM seats s JOIN games g ON g.id = s.game_id"
        " JOIN seats o ON o.game_id = s.game_id AND o.seat = 1 - s.seat"
        f" WHERE s.user_id = ? AND o.user_id > 0 AND {_CAPPED} AND g.started_at > ?",
        *(user_id, since),
    )
    for guild_id, other, started_at in rows:
        pair = _pair(guild_id, user_id, other)
        await tx.run("INSERT INTO spent_games (pair, started_at) VALUES (?, ?)", pair, started_at)


async def forget_spent(tx: Transaction, before: float) -> None:
    await tx.run("DELETE FROM spent_games WHERE started_at NOT BETWEEN ? AND ?", before, tx.now)


def _pair(guild_id: int, *user_ids: int) -> bytes:
    return sha256(str([guild_id, *sorted(user_ids)]).encode()).digest()


async def levels_beaten(db: Reader, user_id: int) -> list[Level]:
    rows = await db.all(
        "SELECT DISTINCT g.level FROM seats s"
        " CROSS JOIN games g INDEXED BY practice_results ON g.id = s.game_id"
        " WHERE s.user_id = ? AND g.level IS NOT NULL AND g.winner = s.seat AND NOT g.assisted",
        user_id,
    )
    return [Level(row[0]) for row in rows]


async def tournaments_won(db: Reader, guild_id: int, user_id: int) -> list[tuple[str, int]]:
    """Each one's name and channel, latest first."""
    rows = await db.all(
        "SELECT name, channel_id FROM entrants e CROSS JOIN tournaments t ON t.id = tournament_id"
        " WHERE user_id = ? AND won AND guild_id = ? ORDER BY t.id DESC",
        *(user_id, guild_id),
    )
    return [(row[0], row[1]) for row in rows]
