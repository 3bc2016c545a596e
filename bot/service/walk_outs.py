"""The wait that follows walking out of rated games, so that nobody shops for a hand."""

from bot.model.durations import DAY, HOUR
from bot.store import walk_outs
from bot.store.database import Reader, Transaction

WAITS = (0, HOUR, 4 * HOUR, DAY)  # after the first in 24 hours, the second, and so on


async def lately(db: Reader, user_id: int) -> list[dict[str, float]]:
    return await walk_outs.since(db, user_id, db.clock() - DAY)


async def next_wait(db: Reader, user_id: int) -> int:
    """What walking out now would cost."""
    return WAITS[min(len(await lately(db, user_id)), len(WAITS) - 1)]


async def waits_until(db: Reader, user_id: int) -> float | None:
    until = max((walk_out["until"] for walk_out in await lately(db, user_id)), default=0)
    return until if until > db.clock() else None


async def count(tx: Transaction, user_id: int) -> None:
    await walk_outs.add(tx, user_id, tx.now + await next_wait(tx, user_id))
