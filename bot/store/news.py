"""News, kept until every feature has reacted to it."""

import json
from typing import NamedTuple

from bot.model.bells import Bell
from bot.model.news import Event, News
from bot.store.database import Reader, Transaction

_BATCH = 50


class Unread(NamedTuple):
    id: int
    news: News
    heard_by: list[str]


async def post(tx: Transaction, news: News) -> None:
    await tx.run(f"INSERT INTO news ({', '.join(News._fields)}) VALUES (?, ?, ?, ?, ?)", *news)
    tx.bells.add(Bell.NEWS)


async def unread(db: Reader, longest_wait: float) -> list[Unread]:
    """Oldest first. Only a wrong clock puts any off for longer than `longest_wait`."""
    rows = await db.all(
        f"SELECT id, heard_by, {', '.join(News._fields)} FROM news"
        f" WHERE due_at <= ?1 OR due_at > ?1 + ?2 ORDER BY id LIMIT {_BATCH}",
        db.clock(),
        longest_wait,
    )
    return [Unread(row[0], News(Event(row[2]), *row[3:]), json.loads(row[1])) for row in rows]


async def next_due(db: Reader) -> float | None:
    at: float | None = await db.value("SELECT min(due_at) FROM news")
    return at


async def set_heard(tx: Transaction, news_id: int, by: str) -> None:
    sql = "UPDATE news SET heard_by = json_insert(heard_by, '$[#]', ?) WHERE id = ?"
    await tx.run(sql, by, news_id)


async def put_off(tx: Transaction, news_id: int, until: float) -> None:
    await tx.run("UPDATE news SET due_at = ? WHERE id = ?", until, news_id)


async def retry_now(tx: Transaction) -> None:
    await tx.run("UPDATE news SET due_at = 0")
    tx.bells.add(Bell.NEWS)


async def forget(tx: Transaction, news_id: int) -> None:
    await tx.run("DELETE FROM news WHERE id = ?", news_id)


async def is_disqualifying(db: Reader, season_id: int, user_id: int | None = None) -> bool:
    """Whether some games of a disqualified member, or of any, are yet to be voided."""
    sql = "SELECT 1 FROM news WHERE event = ? AND season_id = ? AND user_id = coalesce(?, user_id)"
    return await db.one(sql, Event.DISQUALIFIED, season_id, user_id) is not None
