"""What falls due when, and when the bot could last hear its players."""

from bot.model.bells import Bell
from bot.model.playtime import BEAT, NEVER, PlayTime
from bot.store.database import Reader, Transaction


async def set_play_time(tx: Transaction, play_time: PlayTime) -> None:
    await tx.run("REPLACE INTO play_time (id, wall, play) VALUES (1, ?, ?)", *play_time.heard)
    tx.play_time = play_time


async def watch(tx: Transaction, wake_at: float) -> None:
    """Have the timekeeper look, unless its next heartbeat is soon, and before that play time."""
    before = tx.play_time
    tx.play_time = before.watched(tx.now)
    if tx.play_time.heard != before.heard:
        await set_play_time(tx, tx.play_time)
    is_close = before.is_running(tx.now) and tx.play_time.good_until == before.good_until
    if not is_close or tx.moment().wall_at(wake_at) < before.good_until:
        tx.bells.add(Bell.CLOCK)


async def due_in(db: Reader) -> float | None:
    """The seconds until anything falls due.

    A stopped clock may run again at any time, and so counts as near. So does a challenge or a
    tournament that is already due: its feature is seeing to it, or will try again.
    """
    seconds: float | None = await db.value(
        """
        SELECT min(seconds) FROM (
            SELECT min(wake_at) - ?2 AS seconds FROM games WHERE wake_at IS NOT NULL
            UNION ALL SELECT ?4 FROM (SELECT 1 FROM games WHERE wake_at = ?5 LIMIT 1)
            UNION ALL SELECT iif(min(expires_at) <= ?6, ?4, min(expires_at) - ?1)
                FROM challenges WHERE state = 'open'
            UNION ALL SELECT iif(
                phase = 'sign-up',
                iif(wake_at <= ?6, ?4, wake_at - ?1),
                iif(wake_at <= ?3, ?4, wake_at - ?2)
            ) FROM tournaments WHERE wake_at IS NOT NULL AND paused IS NULL)
        """,
        *(*db.moment(), db.play_time.heard.play, BEAT, NEVER, db.play_time.heard.wall),
    )
    return seconds


async def games_due(db: Reader, within: float = 0) -> list[int]:
    """By the last heartbeat. Until the next, a tap may be on its way."""
    sql = "SELECT id FROM games WHERE wake_at <= ? AND (mode != 'practice' OR NOT ?)"
    rows = await db.all(sql, db.play_time.heard.play + within, within > 0)
    return [row[0] for row in rows]


async def snooze(tx: Transaction, game_id: int, seconds: float) -> None:
    sql = "UPDATE games SET wake_at = ? WHERE id = ? AND wake_at IS NOT NULL"
    await tx.run(sql, tx.moment().play + seconds, game_id)
