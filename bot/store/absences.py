"""When each member has been away from their daily games."""

from bot.store.database import Reader, Transaction


async def taken_since(db: Reader, user_id: int, since: float) -> float:
    """In seconds, with all of an absence that is still going."""
    sql = "SELECT total(until - max(began, ?2)) FROM absences WHERE user_id = ?1 AND until > ?2"
    return float(await db.value(sql, user_id, since))


async def away_until(db: Reader, user_id: int) -> float | None:
    sql = "SELECT max(until) FROM absences WHERE user_id = ? AND until > ?"
    until: float | None = await db.value(sql, user_id, db.clock())
    return until


async def end(tx: Transaction, user_id: int) -> None:
    sql = "UPDATE absences SET until = max(began, ?2) WHERE user_id = ?1 AND until > ?2"
    await tx.run(sql, user_id, tx.now)


async def begin(tx: Transaction, user_id: int, until: float) -> None:
    sql = "REPLACE INTO absences (user_id, began, until) VALUES (?, ?, ?)"
    await tx.run(sql, user_id, tx.now, until)


async def forget(tx: Transaction, before: float) -> None:
    await tx.run("DELETE FROM absences WHERE until < ?", before)
