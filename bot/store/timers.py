"""What falls due when, and when the bot was last up."""

from enum import StrEnum

from bot.store.database import Reader, Transaction


class Mark(StrEnum):
    HEARTBEAT = "heartbeat"
    STOPPED = "stopped"  # the last heartbeat before an outage that isn't over
    CHORES = "chores"
    BACKUP_TRIED = "backup tried"


async def marked(db: Reader, mark: Mark) -> float | None:
    at: float | None = await db.value("SELECT at FROM marks WHERE name = ?", mark)
    return at


async def mark(tx: Transaction, mark: Mark) -> None:
    await tx.run("REPLACE INTO marks VALUES (?, ?)", mark, tx.now)


async def next_due(db: Reader) -> float | None:
    at: float | None = await db.value(
        """
        SELECT min(at) FROM (
            SELECT min(wake_at) AS at FROM games WHERE wake_at IS NOT NULL
            UNION ALL SELECT min(expires_at) FROM challenges WHERE state = 'open')
        """
    )
    return at


async def games_due(db: Reader, now: float) -> list[int]:
    return [row[0] for row in await db.all("SELECT id FROM games WHERE wake_at <= ?", now)]


async def snooze(tx: Transaction, game_id: int, until: float) -> None:
    await tx.run(
        "UPDATE games SET wake_at = ? WHERE id = ? AND wake_at IS NOT NULL", until, game_id
    )


async def give_back(tx: Transaction, since: float) -> None:
    """Move every live clock on by the time that has passed since `since`, or its last move."""
    await tx.run(
        """
        UPDATE games SET deadline = deadline + lost, wake_at = wake_at + lost,
            touched_at = touched_at + lost
        FROM (SELECT id AS game_id, max(0, ?1 - max(?2, touched_at)) AS lost
              FROM games WHERE wake_at IS NOT NULL)
        WHERE id = game_id
        """,
        *(tx.now, since),
    )
