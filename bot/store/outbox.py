"""Asking for messages, and saying what has changed. The commit wakes delivery."""

import json

from bot.model.bells import Bell
from bot.model.durations import DAY
from bot.model.messages import Address, Key, Kind, Life, Topic, Urgency, Where
from bot.model.steps import Panel, Step
from bot.store.database import Reader, Transaction

PARKED_KEPT_FOR = 60 * DAY  # No live game goes that long without a change.
NEW_NONCE = "lower(hex(randomblob(12)))"
TO_LITTER = (
    "kind = 'litter', subject = NULL, follows_at = NULL, wanted = wanted + 1, failures = 0,"
    f" parked = 0, urgency = {Urgency.COSMETIC:d}, due_at = :now"
)
_OF_KIND = "topic = :topic AND subject = :subject AND kind = :kind"
_IS_KEY = f"{_OF_KIND} AND part = :part"
_COLUMNS = "topic, subject, kind, part, ephemeral, follows_at, merges_for"
_VALUES = ":topic, :subject, :kind, :part, :ephemeral, :follows_at, :merges_for"
_TAPPED = "wanted = wanted + 1, due_at = 0, failures = 0, parked = 0, urgency = 0, digest = NULL"


def _columns(key: Key) -> dict[str, object]:
    kind = key.kind
    return {
        **key._asdict(),
        "kind": kind.name,
        "topic": kind.topic,
        "ephemeral": kind.where is Where.EPHEMERAL,
        "follows_at": max(kind.urgency, Urgency.BOARD) if kind.follows else None,
        "merges_for": kind.merges_for,
    }


async def _write(tx: Transaction, sql: str, key: Key | None = None, **values: object) -> None:
    tx.bells.add(Bell.OUTBOX)
    await tx.run(sql, now=tx.now, **(_columns(key) if key else {}), **values)


async def post(
    tx: Transaction,
    key: Key,
    guild_id: int,
    channel_id: int = 0,
    *,
    afresh: bool = False,
    loud: bool = False,
    is_chore: bool = False,
) -> None:
    """See that this message is there. With `afresh`, a new one replaces any that is.

    It notifies only those whom it pings, unless it is `loud`.
    """
    await _write(
        tx,
        f"""INSERT INTO messages ({_COLUMNS}, guild_id, channel_id, urgency, due_at, loud, nonce)
        VALUES ({_VALUES}, :guild_id, :channel_id, :urgency, :now, :loud, {NEW_NONCE})
        ON CONFLICT DO UPDATE SET wanted = wanted + 1, parked = 0, digest = NULL,
            urgency = iif(wanted > shown, min(urgency, :urgency), :urgency),
            due_at = min(due_at, :now), loud = loud OR :loud, step = iif(:afresh, 'main', step),
            nonce = coalesce(nonce, iif(:afresh, excluded.nonce, NULL))""",
        key,
        guild_id=guild_id,
        channel_id=channel_id,
        urgency=Urgency.CHORE if is_chore else key.kind.urgency,
        afresh=afresh,
        loud=loud,
    )


async def expect_reply(
    tx: Transaction, key: Key, guild_id: int, reply: Address, within: float
) -> None:
    """An interaction's own reply is about to be this message. If not, delivery takes over."""
    await _write(
        tx,
        f"INSERT INTO messages ({_COLUMNS}, guild_id, due_at, channel_id, token, token_expires)"
        f" VALUES ({_VALUES}, :guild_id, :now + :within, :channel_id, :token, :token_expires)",
        key,
        guild_id=guild_id,
        within=within,
        **reply._asdict(),
    )


async def changed(
    tx: Transaction,
    topic: Topic,
    *subjects: int,
    is_cosmetic: bool = False,
    merges_for: float | None = None,
) -> None:
    """Draw again whatever follows these. One that comes out the same costs no request.

    `merges_for` stands in for each kind's own, for the edits that aren't free.
    """
    urgency = "max(follows_at, :least)"
    merged = "iif(token_expires > :now, merges_for, coalesce(:merge, merges_for))"
    due_at = f"max(:now, min(drawn_at, :now) + {merged})"
    await _write(
        tx,
        f"""UPDATE messages SET wanted = wanted + 1,
            urgency = iif(wanted > shown, min(urgency, {urgency}), {urgency}),
            due_at = CASE WHEN failures OR parked THEN due_at
                WHEN wanted > shown THEN min(due_at, {due_at}) ELSE {due_at} END
        WHERE topic = :topic AND subject IN (SELECT value FROM json_each(:subjects))
            AND follows_at IS NOT NULL AND (token_expires > :now OR NOT ephemeral)
            AND NOT (parked AND :least)""",
        topic=topic,
        subjects=json.dumps(subjects),
        least=Urgency.COSMETIC if is_cosmetic else 0,
        merge=merges_for,
    )


async def redraw(tx: Transaction, kind: Kind, subject: int) -> None:
    """Those of a kind that doesn't follow its subject."""
    sql = f"UPDATE messages SET wanted = wanted + 1, due_at = :now WHERE {_OF_KIND}"
    await _write(tx, sql, kind.of(subject))


async def hurry(tx: Transaction, key: Key) -> None:
    """A turn is waiting on this message."""
    sql = f"UPDATE messages SET urgency = min(urgency, {Urgency.TURN:d}) WHERE {_IS_KEY}"
    await _write(tx, sql, key)


async def linger(tx: Transaction, key: Key, seconds: float) -> None:
    """Let an edit that would cost a counted request wait, to merge with the next."""
    sql = "UPDATE messages SET due_at = max(due_at, :now + :seconds)"
    await _write(tx, f"{sql} WHERE {_IS_KEY} AND token_expires <= :now", key, seconds=seconds)


async def reset_step(tx: Transaction, game_id: int, seat: int) -> None:
    sql = "UPDATE messages SET step = 'main' WHERE topic = 'game' AND subject = ? AND part = ?"
    await tx.run(sql, game_id, seat)


async def retry_now(tx: Transaction) -> None:
    """What failed during an outage starts afresh, and nothing waits for a wrong clock's time."""
    await _write(
        tx, "UPDATE messages SET failures = 0, due_at = min(due_at, :now) WHERE wanted > shown"
    )


async def hand_over(tx: Transaction, old: Key, new: Key) -> None:
    """If there is such a message, it becomes another, in place of one that is yet to be sent."""
    await _write(
        tx,
        f"""UPDATE OR REPLACE messages SET ({_COLUMNS}) = ({_VALUES}), shown = 0, digest = NULL,
            wanted = wanted + 1, due_at = 0, urgency = {Urgency.TURN:d}, keep_until = NULL
        WHERE (topic, subject, kind, part) = (:old_topic, :old_subject, :old_kind, :old_part)""",
        new,
        **{f"old_{name}": value for name, value in _columns(old).items()},
    )


async def retire(tx: Transaction, key: Key) -> None:
    """Have a message deleted."""
    await _write(tx, f"UPDATE messages SET {TO_LITTER} WHERE {_IS_KEY}", key)


async def park(tx: Transaction, key: Key) -> None:
    """Leave one that was refused. A change sends it afresh, unless it may be pinned."""
    await tx.run(
        f"""UPDATE messages SET shown = wanted, failures = 0, parked = 1, digest = NULL, plain = 0,
            due_at = :now + :retry_after, drawn_at = :now, keep_until = :now + {PARKED_KEPT_FOR},
            nonce = iif(:is_kept, nonce, {NEW_NONCE}), sent_to = iif(:is_kept, sent_to, NULL)
        WHERE {_IS_KEY}""",
        **_columns(key),
        now=tx.now,
        retry_after=key.kind.retry_after,
        is_kept=key.kind.life is Life.PINNED,
    )


async def adopt(
    tx: Transaction, key: Key, guild_id: int, address: Address, step: Step = Panel.MAIN
) -> None:
    """From now on, this message is the one at `address`."""
    tx.bells.add(Bell.OUTBOX)
    row_id = await tx.value(
        f"INSERT INTO messages ({_COLUMNS}, guild_id, step, urgency)"
        f" VALUES ({_VALUES}, :guild_id, :step, 0) ON CONFLICT DO UPDATE SET {_TAPPED},"
        " step = :step, nonce = iif(sent_to IS NULL, NULL, nonce), loud = 0 RETURNING id",
        **_columns(key),
        guild_id=guild_id,
        step=str(step),
    )
    await move(tx, row_id, address)


async def renew(tx: Transaction, key: Key, address: Address, step: Step) -> bool:
    """As `adopt`, in one statement, if it is that message already."""
    tx.bells.add(Bell.OUTBOX)
    row = await tx.one(
        f"UPDATE messages SET {_TAPPED}, step = :step, token = :token,"
        f" token_expires = :token_expires WHERE {_IS_KEY} AND message_id = :message_id"
        " AND nonce IS NULL RETURNING id",
        **_columns(key),
        **address._asdict(),
        step=str(step),
    )
    return row is not None


async def replied(tx: Transaction, key: Key, address: Address) -> None:
    """The reply that was expected has been posted."""
    tx.bells.add(Bell.OUTBOX)
    sql = f"UPDATE messages SET due_at = 0, shown = max(shown, 1) WHERE {_IS_KEY} RETURNING id"
    if (row_id := await tx.value(sql, **_columns(key))) is not None:
        await move(tx, row_id, address)


async def move(tx: Transaction, row_id: int, address: Address) -> None:
    """Point a row at another message, and have the one that it leaves deleted."""
    for sql in (
        f"""INSERT INTO messages (topic, kind, urgency, due_at, guild_id, channel_id, message_id,
            token, token_expires)
        SELECT topic, 'litter', {Urgency.COSMETIC:d}, :now, guild_id, channel_id, message_id,
            token, token_expires FROM messages
        WHERE id = :id AND message_id != :message_id AND (token_expires > :now OR NOT ephemeral)""",
        # A message has one writer, so any other row that had it lets go.
        "DELETE FROM messages"
        " WHERE channel_id = :channel_id AND message_id = :message_id AND id != :id",
        "UPDATE messages SET plain = plain AND message_id IS :message_id, channel_id = :channel_id,"
        " message_id = :message_id, token = :token, token_expires = :token_expires WHERE id = :id",
    ):
        await _write(tx, sql, id=row_id, **address._asdict())


async def rename_user(tx: Transaction, user_id: int, nobody: int) -> None:
    """A user has deleted their data, so no row may hold their id."""
    for sql in (
        "UPDATE messages SET part = :nobody, wanted = wanted + 1, due_at = 0 WHERE part = :user_id",
        "DELETE FROM messages WHERE topic = 'user' AND subject = :user_id",
    ):
        await _write(tx, sql, user_id=user_id, nobody=nobody)


async def forget_settled(tx: Transaction) -> None:
    await tx.run("DELETE FROM messages WHERE wanted = shown AND keep_until < ?", tx.now)


async def find(db: Reader, key: Key) -> tuple[Address, float] | None:
    """Where a message is, and when it was last drawn. It has no id while it is to be sent."""
    row = await db.one(
        "SELECT channel_id, iif(nonce IS NULL, message_id, NULL), token, token_expires, drawn_at"
        f" FROM messages WHERE {_IS_KEY}",
        **_columns(key),
    )
    return (Address(*row[:-1]), row[-1]) if row else None


async def games_shown(db: Reader, user_id: int) -> list[tuple[int, int]]:
    """A player's games that still have messages, and their seat in each."""
    rows = await db.all(
        "SELECT DISTINCT game_id, seat FROM seats JOIN messages"
        " ON topic = 'game' AND subject = game_id WHERE user_id = ?",
        user_id,
    )
    return [(row[0], row[1]) for row in rows]


async def is_of_game(db: Reader, game_id: int, message_id: int) -> bool:
    sql = "SELECT 1 FROM messages WHERE topic = 'game' AND subject = ? AND message_id = ?"
    return await db.one(sql, game_id, message_id) is not None


async def count_below(db: Reader, channel_id: int, message_id: int, but: Kind | None) -> int:
    """The messages of games and challenges, in a channel and after a message."""
    count: int = await db.value(
        "SELECT count(*) FROM messages INDEXED BY messages_by_address"
        " WHERE channel_id = ? AND message_id > ? AND topic IN ('game', 'challenge')"
        " AND NOT ephemeral AND kind NOT IN ('litter', ?)",
        *(channel_id, message_id, but.name if but else ""),
    )
    return count
