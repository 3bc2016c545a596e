"""Who has lately walked out of a rated game. A digest names them, and outlasts their data."""

from hashlib import sha256

from bot.store.database import Reader, Transaction


def _who(user_id: int) -> bytes:
    return sha256(str(user_id).encode()).digest()


async def add(tx: Transaction, user_id: int, until: float) -> None:
    sql = "INSERT INTO walk_outs (who, at, until) VALUES (?, ?, ?)"
    await tx.run(sql, _who(user_id), tx.now, until)


async def since(db: Reader, user_id: int, after: float) -> list[dict[str, float]]:
    """When each was, and `until` when it keeps them from rated games."""
    sql = "SELECT at, until FROM walk_outs WHERE who = ? AND at > ? AND at <= ? ORDER BY at"
    return list(map(dict, await db.all(sql, _who(user_id), after, db.clock())))


async def forget(tx: Transaction, before: float) -> None:
    await tx.run("DELETE FROM walk_outs WHERE at NOT BETWEEN ? AND ?", before, tx.now)
