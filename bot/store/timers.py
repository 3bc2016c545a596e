"""What falls due when, and when the bot was last up."""

from enum import StrEnum

from bot.store.database import Reader, Transaction


class Mark(StrEnum):
    HEARTBEAT = "heartbeat"
    STOPPED = "stopped"  # the last heartbeat before an outage that isn't over
    GIVEN_BACK = "given back"  # when lost time last was
    DELETED = "deleted"  # data, which the write-ahead log may still hold
    CHORES = "chores"
    BACKUP_TRIED = "backup tried"


async def marked(db: Reader, mark: Mark) -> float | None:
    at: float | None = await db.value("SELECT at FROM marks WHERE name = ?", mark)
    return at


async def mark(tx: Transaction, mark: Mark, at: float | None = None) -> None:
    await tx.run("REPLACE INTO marks (name, at) VALUES (?, ?)", mark, tx.now if at is None else at)


async def unmark(tx: Transaction, mark: Mark) -> None:
    await tx.run("DELETE FROM marks WHERE name = ?", mark)


async def prove_room(tx: Transaction) -> None:
    """Fail if the file can't grow. A heartbeat alone may fit where a move wouldn't."""
    await tx.run("INSERT INTO marks (name, at) VALUES (hex(zeroblob(150000)), -1)")
    await tx.run("DELETE FROM marks WHERE at = -1")


async def next_due(db: Reader, recheck_at: float) -> float | None:
    """A held clock isn't due, but may be running again by `recheck_at`.

    A tournament's break has its own job, and is here only so that heartbeats go on through it.
    """
    at: float | None = await db.value(
        """
        SELECT min(at) FROM (
            SELECT min(wake_at) AS at FROM games WHERE wake_at IS NOT NULL AND held_since IS NULL
            UNION ALL SELECT max(min(wake_at), ?1) FROM games WHERE wake_at IS NOT NULL
            UNION ALL SELECT max(min(wake_at), ?1) FROM tournaments
                WHERE wake_at IS NOT NULL AND phase != 'sign-up'
            UNION ALL SELECT min(expires_at) FROM challenges WHERE state = 'open')
        """,
        recheck_at,
    )
    return at


async def games_due(db: Reader, now: float) -> list[int]:
    rows = await db.all("SELECT id FROM games WHERE wake_at <= ? AND held_since IS NULL", now)
    return [row[0] for row in rows]


async def snooze(tx: Transaction, game_id: int, until: float) -> None:
    await tx.run(
        "UPDATE games SET wake_at = ? WHERE id = ? AND wake_at IS NOT NULL", until, game_id
    )


_MOVE_ON = "deadline = deadline + {0}, wake_at = wake_at + {0}, touched_at = touched_at + {0}"
# A game at action ?3, so that news of an older turn changes nothing.
_AT_ACTION = (
    "id = ?2 AND wake_at IS NOT NULL"
    " AND (SELECT coalesce(max(number) + 1, 0) FROM actions WHERE game_id = ?2) = ?3"
)


async def give_back(tx: Transaction, since: float) -> None:
    """Move every live clock on by the time that has passed since `since`, or its last move.

    That is less than nothing for a game last touched under a host's clock that was ahead.
    """
    await mark(tx, Mark.GIVEN_BACK)
    await tx.run(
        f"""
        UPDATE games SET {_MOVE_ON.format("lost")}, held_since = min(held_since + lost, ?1)
        FROM (SELECT id AS game_id, ?1 - max(?2, touched_at) AS lost
              FROM games WHERE wake_at IS NOT NULL)
        WHERE id = game_id AND (lost > 0 OR touched_at > ?1)
        """,
        *(tx.now, since),
    )
    await tx.run(
        "UPDATE tournaments SET wake_at = wake_at + ?1 - max(?2, touched_at), touched_at = ?1"
        " WHERE wake_at IS NOT NULL AND phase != 'sign-up' AND (?1 > ?2 OR touched_at > ?1)",
        *(tx.now, since),
    )
    await tx.run(
        "UPDATE challenges SET expires_at = expires_at - created_at + ?1, created_at = ?1"
        " WHERE created_at > ?1",
        tx.now,
    )


async def hold(tx: Transaction, game_id: int, number: int, since: float) -> None:
    sql = f"UPDATE games SET held_since = coalesce(held_since, ?1) WHERE {_AT_ACTION}"
    await tx.run(sql, since, game_id, number)


async def expire_again(tx: Transaction, game_id: int) -> bool:
    """If time was called on a clock that turns out to have been held before its deadline."""
    row = await tx.one(
        "UPDATE games SET stage = 'expire', wake_at = deadline WHERE id = ? AND stage = 'close'"
        " AND wake_at IS NOT NULL AND held_since < deadline RETURNING 1",
        game_id,
    )
    return row is not None


async def release(tx: Transaction, game_id: int, number: int) -> None:
    await tx.run(
        f"UPDATE games SET {_MOVE_ON.format('max(0, ?1 - held_since)')}, held_since = NULL"
        f" WHERE held_since IS NOT NULL AND {_AT_ACTION}",
        *(tx.now, game_id, number),
    )
