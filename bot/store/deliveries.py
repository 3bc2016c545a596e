"""Delivery's side of the outbox: which rows are behind, and what became of each attempt."""

import json
from collections.abc import Collection, Mapping
from typing import NamedTuple

from bot.model.messages import Address, Kind, Lane, Message
from bot.model.steps import parse_step
from bot.store.database import Reader, Transaction
from bot.store.outbox import NEW_NONCE, TO_LITTER, move

_ROW = ", ".join(Message._fields)
_BY_TOKEN = "(NOT failures AND (ephemeral OR nonce IS NULL AND token_expires > :now))"
_ANY_URGENCY = "urgency IN (0, 1, 2, 3, 4)"  # so that the index is used
_IN_LANE = {
    Lane.TAPPED: f"urgency = 0 AND {_BY_TOKEN}",
    Lane.FREE: f"urgency IN (1, 2) AND {_BY_TOKEN}",
    Lane.COUNTED: f"""{_ANY_URGENCY} AND (urgency > 2 OR NOT {_BY_TOKEN})
        AND iif(nonce IS NULL, 1, -1) * channel_id NOT IN (SELECT value FROM json_each(:buckets))
        AND guild_id NOT IN (SELECT value FROM json_each(:servers))""",
}
_DUE = [
    f"""SELECT {lane:d}, {_ROW} FROM messages WHERE wanted > shown AND due_at <= :now AND {is_in}
        AND id NOT IN (SELECT value FROM json_each(:rows))
        AND NOT (topic = 'game' AND coalesce(subject, 0) IN (SELECT value FROM json_each(:games)))
        ORDER BY urgency, due_at LIMIT :{lane.name}"""
    for lane, is_in in _IN_LANE.items()
]
_NEXT = f"""SELECT 0, {_ROW} FROM messages WHERE wanted > shown AND {_ANY_URGENCY} AND due_at > :now
    ORDER BY due_at LIMIT 1"""
_BEHIND = " UNION ALL ".join(f"SELECT * FROM ({it})" for it in (*_DUE, _NEXT))
_IS_SAME = "id = :id AND kind = :kind AND message_id IS :message_id AND token IS :token"


class Busy(NamedTuple):
    """What can't be given a writer just now."""

    rows: Collection[int]
    games: Collection[int]
    buckets: Collection[int]
    servers: Collection[int]


async def behind(
    db: Reader, kinds: Mapping[str, Kind], now: float, room: Mapping[Lane, int], busy: Busy
) -> list[tuple[Lane, Message]]:
    """The most urgent rows that each lane has room for, and the one that falls due next."""
    skipped = {name: json.dumps(list(ids)) for name, ids in busy._asdict().items()}
    rows = await db.all(_BEHIND, now=now, **skipped, **{it.name: room[it] for it in Lane})
    return [(Lane(it[0]), Message(kinds[it[1]], parse_step(it[2]), *it[3:])) for it in rows]


def _named(row: Message) -> dict[str, object]:
    return {"id": row.id, "kind": row.kind.name, "message_id": row.message_id, "token": row.token}


async def is_same(db: Reader, row: Message) -> bool:
    """Whether a row still stands for the message that it did when it was read."""
    return await db.one(f"SELECT 1 FROM messages WHERE {_IS_SAME}", **_named(row)) is not None


async def begin_send(tx: Transaction, row_id: int, channel_id: int) -> str | None:
    """Note that a send may be about to happen, and return the nonce that makes it happen once."""
    nonce: str | None = await tx.value(
        f"UPDATE messages SET nonce = coalesce(nonce, {NEW_NONCE}), sent_to = ? WHERE id = ?"
        " RETURNING nonce",
        *(channel_id, row_id),
    )
    return nonce


async def end_send(tx: Transaction, row: Message, address: Address) -> None:
    await move(tx, row.id, address)
    # If it was sent silently, and has since been asked to notify, another must follow.
    await tx.run(
        f"UPDATE messages SET nonce = iif(loud > :was_loud, {NEW_NONCE}, NULL), sent_to = NULL,"
        " loud = loud > :was_loud, plain = :plain WHERE id = :id",
        id=row.id,
        was_loud=row.loud,
        plain=row.plain,
    )


async def set_shown(
    tx: Transaction, row: Message, digest: int | None, is_settled: bool, sent_id: int | None = None
) -> bool:
    """Returns whether the message is now up to date."""
    is_current = await tx.value(
        """UPDATE messages SET shown = :wanted, failures = 0, parked = 0, keep_until = :keep_until,
            message_id = coalesce(message_id, :sent_id), drawn_at = coalesce(:drawn_at, drawn_at),
            digest = iif(token IS :token OR token IS NULL, :digest, NULL)
        WHERE id = :id RETURNING wanted = shown""",
        **_named(row),
        wanted=row.wanted,
        keep_until=tx.now + row.kind.kept_for if is_settled else None,
        sent_id=sent_id,
        drawn_at=None if digest == row.digest else tx.now,
        digest=digest,
    )
    return bool(is_current)


async def put_off(tx: Transaction, row_id: int, until: float, failures: int) -> None:
    sql = "UPDATE messages SET due_at = ?, failures = ?, digest = NULL WHERE id = ?"
    await tx.run(sql, until, failures, row_id)


async def drop_token(tx: Transaction, row: Message) -> None:
    sql = "UPDATE messages SET token = NULL, token_expires = 0 WHERE id = ? AND token = ?"
    await tx.run(sql, row.id, row.token)


async def post_again(tx: Transaction, row: Message) -> None:
    sql = f"UPDATE messages SET nonce = coalesce(nonce, {NEW_NONCE}) WHERE {_IS_SAME}"
    await tx.run(sql, **_named(row))


async def set_plain(tx: Transaction, row_id: int) -> None:
    await tx.run("UPDATE messages SET plain = 1 WHERE id = ?", row_id)


async def forget(tx: Transaction, row: Message) -> None:
    """Stop tracking a message, unless the row has been given another meanwhile."""
    await tx.run(f"DELETE FROM messages WHERE {_IS_SAME}", **_named(row))


async def remove(tx: Transaction, row: Message) -> None:
    """Have it deleted, unless it has been asked for again meanwhile."""
    is_unsent = not (row.message_id or row.token or row.sent_to)
    change = "DELETE FROM messages" if is_unsent else f"UPDATE messages SET {TO_LITTER}"
    sql = f"{change} WHERE id = :id AND wanted = :wanted"
    await tx.run(sql, id=row.id, wanted=row.wanted, now=tx.now)
