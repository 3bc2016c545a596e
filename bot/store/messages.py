"""The messages that the bot keeps current: where each is, and how far behind."""

import json
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from bot.model.messages import Address, Kind, Lane, Message, Urgency
from bot.model.steps import Panel, Step, parse_step
from bot.store.database import Reader, Transaction

# With the time as ?1 and the urgency as ?2. Nothing cosmetic is a reason to try a lost message.
_DRAWN = (
    "kind IN ('board', 'dm', 'private') AND (kind != 'private' OR token_expires > ?1)"
    " AND NOT (failures AND ?2 = 3)"
)
_NONCE = "lower(hex(randomblob(12)))"


def _fall_behind(urgency: str) -> str:
    """With the time as ?1. A row keeps its place in the queue, or its back-off."""
    return (
        f"wanted = wanted + 1, urgency = iif(wanted > shown, min(urgency, {urgency}), {urgency}),"
        " due_at = iif(failures OR (wanted > shown AND due_at < ?1), due_at, ?1)"
    )


def _message(row: Sequence[Any]) -> Message:
    return Message(row[0], Kind(row[1]), row[2], row[3], row[4], parse_step(row[5]), *row[6:])


async def load(db: Reader, row_id: int) -> Message | None:
    row = await db.one("SELECT * FROM messages WHERE id = ?", row_id)
    return _message(row) if row else None


_BY_TOKEN = (
    "(NOT failures AND (kind IN ('private', 'waiting') OR nonce IS NULL AND token_expires > ?1))"
)
_IN_LANE = {
    Lane.TAPPED: f"urgency = 0 AND {_BY_TOKEN}",
    Lane.FREE: f"urgency IN (1, 2) AND {_BY_TOKEN}",
    Lane.COUNTED: f"urgency IN (0, 1, 2, 3) AND (urgency = 3 OR NOT {_BY_TOKEN})",
}
_BEHIND = (
    " UNION ALL ".join(
        f"""SELECT * FROM (
        SELECT {lane:d}, * FROM messages WHERE wanted > shown AND due_at <= ?1 AND {condition}
        AND id NOT IN (SELECT value FROM json_each(?2))
        AND coalesce(game_id, 0) NOT IN (SELECT value FROM json_each(?3))
        ORDER BY urgency, due_at LIMIT ?{4 + lane})"""
        for lane, condition in _IN_LANE.items()
    )
    + """ UNION ALL SELECT * FROM (
    SELECT 0, * FROM messages WHERE wanted > shown AND urgency IN (0, 1, 2, 3) AND due_at > ?1
    ORDER BY due_at LIMIT 1)"""
)


async def behind(
    db: Reader,
    now: float,
    room: Mapping[Lane, int],
    besides: Collection[int],
    held: Collection[int],
) -> list[tuple[Lane, Message]]:
    """The most urgent messages that each lane has room for, and the one that falls due next."""
    skipped = (json.dumps(list(besides)), json.dumps(list(held)))
    rows = await db.all(_BEHIND, now, *skipped, *(room[lane] for lane in Lane))
    return [(Lane(row[0]), _message(row[1:])) for row in rows]


async def is_table(db: Reader, game_id: int, message_id: int) -> bool:
    sql = "SELECT 1 FROM messages WHERE game_id = ? AND message_id = ?"
    return await db.one(sql, game_id, message_id) is not None


async def seats_shown(db: Reader, user_id: int) -> list[tuple[int, int]]:
    """A player's games that still have messages, and their seat in each."""
    rows = await db.all(
        "SELECT DISTINCT s.game_id, s.seat FROM seats s JOIN messages m USING (game_id)"
        " WHERE s.user_id = ?",
        user_id,
    )
    return [(row[0], row[1]) for row in rows]


async def want_prompt(tx: Transaction, challenge_id: int, due_at: float, address: Address) -> None:
    await tx.run(
        "INSERT INTO messages (kind, challenge_id, due_at, channel_id, message_id, token,"
        " token_expires) VALUES ('prompt', ?, ?, ?, ?, ?, ?)",
        *(challenge_id, due_at, *address),
    )


async def want_fresh(tx: Transaction, game_id: int, kind: Kind, seat: int = 0) -> None:
    """Ask for a new message, which notifies, in place of any there is."""
    await tx.run(
        "INSERT INTO messages (due_at, game_id, kind, seat, urgency, nonce)"
        f" VALUES (?1, ?2, ?3, ?4, ?5, {_NONCE}) ON CONFLICT (game_id, kind, seat) DO UPDATE"
        " SET wanted = wanted + 1, urgency = iif(wanted > shown, min(urgency, ?5), ?5),"
        " due_at = min(due_at, ?1), step = 'main', nonce = coalesce(nonce, excluded.nonce)",
        *(tx.now, game_id, kind, seat, Urgency.TURN),
    )


async def redraw(
    tx: Transaction, game_id: int, moved: int | None = None, urgency: Urgency = Urgency.BOARD
) -> None:
    """Mark a game's board and tables as behind. The seat that moved goes back to its hand."""
    await tx.run(
        f"UPDATE messages SET {_fall_behind('?2')}, step = iif(seat IS ?3, 'main', step)"
        f" WHERE game_id = ?4 AND {_DRAWN}",
        *(tx.now, urgency, moved, game_id),
    )


async def redraw_deadlines(tx: Transaction, due_by: float) -> None:
    """Of the games between people whose clock falls due by that play time."""
    await tx.run(
        f"UPDATE messages SET {_fall_behind('?2')} WHERE {_DRAWN}"
        " AND game_id IN (SELECT id FROM games WHERE wake_at <= ?3 AND mode != 'practice')",
        *(tx.now, Urgency.COSMETIC, due_by),
    )


async def hurry(tx: Transaction, game_id: int, seat: int, board_too: bool) -> None:
    """A turn is waiting on the messages that would show it to this seat."""
    await tx.run(
        "UPDATE messages SET urgency = min(urgency, ?) WHERE game_id = ?"
        " AND iif(kind = 'board', ?, seat = ?)",
        *(Urgency.TURN, game_id, board_too, seat),
    )


async def retry_now(tx: Transaction) -> None:
    """What failed during an outage starts afresh, and nothing waits for a wrong clock's time."""
    await tx.run(
        "UPDATE messages SET failures = failures AND wanted = shown, due_at = min(due_at, ?)",
        tx.now,
    )


async def hold_board(tx: Transaction, game_id: int, until: float) -> None:
    """Let a redraw that would cost a counted request wait, to merge with the next."""
    await tx.run(
        "UPDATE messages SET due_at = max(due_at, ?)"
        " WHERE game_id = ? AND kind = 'board' AND token_expires <= ?",
        *(until, game_id, tx.now),
    )


async def redraw_prompt(tx: Transaction, challenge_id: int) -> None:
    sql = f"UPDATE messages SET {_fall_behind('?2')} WHERE challenge_id = ?3"
    await tx.run(sql, tx.now, Urgency.BOARD, challenge_id)


async def prompt_to_board(tx: Transaction, challenge_id: int, game_id: int) -> None:
    """If the challenge has a prompt, that message becomes the board, in place of an unsent one."""
    await tx.run(
        "UPDATE OR REPLACE messages SET kind = 'board', challenge_id = NULL, game_id = ?,"
        " shown = 0, wanted = wanted + 1, due_at = 0, urgency = ?"
        " WHERE challenge_id = ? AND kind = 'prompt'",
        *(game_id, Urgency.TURN, challenge_id),
    )


async def waiting_to_table(tx: Transaction, challenge_id: int, game_id: int, seat: int) -> None:
    await tx.run(
        "UPDATE messages SET kind = 'private', challenge_id = NULL, game_id = ?, seat = ?,"
        " wanted = wanted + 1, due_at = 0, urgency = ? WHERE challenge_id = ? AND kind = 'waiting'",
        *(game_id, seat, Urgency.TURN, challenge_id),
    )


async def is_watched(db: Reader, challenge_id: int) -> bool:
    """Whether a place in the queue has a message that can still be edited."""
    sql = "SELECT 1 FROM messages WHERE challenge_id = ? AND token_expires > ?"
    return await db.one(sql, challenge_id, db.clock()) is not None


async def board_at(db: Reader, game_id: int) -> int | None:
    """The board's message. None if it has none, or was refused."""
    sql = "SELECT message_id FROM messages WHERE game_id = ? AND kind = 'board' AND nonce IS NULL"
    found: int | None = await db.value(sql, game_id)
    return found


async def ensure_board(tx: Transaction, game_id: int) -> None:
    sql = (
        "INSERT OR IGNORE INTO messages (kind, game_id, urgency, due_at) VALUES ('board', ?, ?, ?)"
    )
    await tx.run(sql, game_id, Urgency.TURN, tx.now)


async def board_to_prompt(tx: Transaction, challenge_id: int, game_id: int) -> None:
    await tx.run(
        "UPDATE OR REPLACE messages SET kind = 'prompt', challenge_id = ?, game_id = NULL,"
        " wanted = wanted + 1, due_at = 0 WHERE game_id = ? AND kind = 'board'",
        *(challenge_id, game_id),
    )


async def retire(tx: Transaction, game_id: int, kind: Kind, seat: int | None = None) -> None:
    """Have a game's messages of one kind deleted."""
    await tx.run(
        "UPDATE messages SET kind = 'litter', game_id = NULL, wanted = wanted + 1, failures = 0,"
        " urgency = ?, due_at = ? WHERE game_id = ? AND kind = ? AND seat = coalesce(?, seat)",
        *(Urgency.COSMETIC, tx.now, game_id, kind, seat),
    )


async def adopt(
    tx: Transaction, game_id: int, kind: Kind, seat: int, address: Address, step: Step = Panel.MAIN
) -> None:
    """From now on, this board or table is the message at `address`."""
    row_id = await tx.value(
        "INSERT INTO messages (game_id, kind, seat, step, urgency) VALUES (?1, ?2, ?3, ?4, 0)"
        " ON CONFLICT (game_id, kind, seat) DO UPDATE"
        " SET wanted = wanted + 1, step = ?4, due_at = 0, failures = 0, urgency = 0,"
        " nonce = iif(sent_to IS NULL, NULL, nonce) RETURNING id",
        *(game_id, kind, seat, str(step)),
    )
    await move(tx, row_id, address)


async def renew(
    tx: Transaction, game_id: int, kind: Kind, seat: int, address: Address, step: Step
) -> bool:
    """As `adopt`, in one statement, if the table is that message already."""
    row = await tx.one(
        "UPDATE messages SET wanted = wanted + 1, step = ?, due_at = 0, failures = 0, urgency = 0,"
        " token = ?, token_expires = ? WHERE game_id = ? AND kind = ? AND seat = ?"
        " AND message_id = ? AND nonce IS NULL RETURNING id",
        *(str(step), address.token, address.token_expires, game_id, kind, seat, address.message_id),
    )
    return row is not None


async def adopt_prompt(tx: Transaction, challenge_id: int, address: Address) -> None:
    row_id = await tx.value(
        "UPDATE messages SET due_at = 0, shown = max(shown, 1) WHERE challenge_id = ? RETURNING id",
        challenge_id,
    )
    if row_id is not None:
        await move(tx, row_id, address)


async def adopt_waiting(tx: Transaction, challenge_id: int, address: Address) -> None:
    row_id = await tx.value(
        "INSERT INTO messages (kind, challenge_id, urgency) VALUES ('waiting', ?, 0)"
        " ON CONFLICT (challenge_id) DO UPDATE"
        " SET wanted = wanted + 1, due_at = 0, failures = 0, urgency = 0 RETURNING id",
        challenge_id,
    )
    await move(tx, row_id, address)


async def move(tx: Transaction, row_id: int, address: Address) -> None:
    """Point a row at another message, and have the one that it leaves deleted."""
    await tx.run(
        "INSERT INTO messages (kind, channel_id, message_id, token, token_expires, due_at, urgency)"
        " SELECT 'litter', channel_id, message_id, token, token_expires, ?3, ?4 FROM messages"
        " WHERE id = ?1 AND message_id != ?2"
        " AND (kind NOT IN ('private', 'waiting') OR token_expires > ?3)",
        *(row_id, address.message_id, tx.now, Urgency.COSMETIC),
    )
    # A message has one writer, so any other row that had it lets go.
    await tx.run(
        "DELETE FROM messages WHERE message_id = ? AND id != ?", address.message_id, row_id
    )
    await tx.run(
        "UPDATE messages SET plain = plain AND message_id IS ?2, channel_id = ?1, message_id = ?2,"
        " token = ?3, token_expires = ?4 WHERE id = ?5",
        *(*address, row_id),
    )


async def begin_send(tx: Transaction, row_id: int, channel_id: int) -> str | None:
    """Note that a send may be about to happen, and return the nonce that makes it happen once."""
    nonce: str | None = await tx.value(
        f"UPDATE messages SET nonce = coalesce(nonce, {_NONCE}), sent_to = ? WHERE id = ?"
        " RETURNING nonce",
        *(channel_id, row_id),
    )
    return nonce


async def end_send(tx: Transaction, row: Message, address: Address) -> None:
    await move(tx, row.id, address)
    sql = "UPDATE messages SET nonce = NULL, sent_to = NULL, plain = ? WHERE id = ?"
    await tx.run(sql, row.plain, row.id)


async def set_shown(tx: Transaction, row: Message, message_id: int | None = None) -> bool:
    """Returns whether the message is now up to date."""
    current = await tx.value(
        "UPDATE messages SET shown = ?, failures = 0, message_id = coalesce(message_id, ?)"
        " WHERE id = ? RETURNING wanted = shown",
        *(row.wanted, message_id, row.id),
    )
    return bool(current)


async def put_off(tx: Transaction, row_id: int, until: float, failures: int) -> None:
    sql = "UPDATE messages SET due_at = ?, failures = ? WHERE id = ?"
    await tx.run(sql, until, failures, row_id)


async def park(tx: Transaction, game_id: int, kind: Kind, seat: int, until: float) -> None:
    """Leave a message that was refused for good. A redraw sends it afresh, not before `until`."""
    await tx.run(
        f"UPDATE messages SET shown = wanted, failures = 1, due_at = ?, nonce = {_NONCE},"
        " sent_to = NULL, plain = 0 WHERE game_id = ? AND kind = ? AND seat = ?",
        *(until, game_id, kind, seat),
    )


async def set_thread(tx: Transaction, row_id: int, thread_id: int) -> None:
    await tx.run("UPDATE messages SET channel_id = ? WHERE id = ?", thread_id, row_id)


async def drop_token(tx: Transaction, row: Message) -> None:
    sql = "UPDATE messages SET token = NULL, token_expires = 0 WHERE id = ? AND token = ?"
    await tx.run(sql, row.id, row.token)


async def post_again(tx: Transaction, row: Message) -> None:
    await tx.run(
        f"UPDATE messages SET nonce = coalesce(nonce, {_NONCE}) WHERE id = ? AND message_id IS ?",
        *(row.id, row.message_id),
    )


async def set_plain(tx: Transaction, row_id: int) -> None:
    await tx.run("UPDATE messages SET plain = 1 WHERE id = ?", row_id)


async def forget(tx: Transaction, row: Message) -> None:
    """Stop tracking a message, unless the row has been given another meanwhile."""
    await tx.run(
        "DELETE FROM messages WHERE id = ? AND message_id IS ? AND token IS ?",
        *(row.id, row.message_id, row.token),
    )


async def forget_finished(tx: Transaction, before: float, results_before: float) -> None:
    await tx.run(
        """
        DELETE FROM messages WHERE wanted = shown AND CASE
            WHEN kind = 'result' THEN due_at < ?2
            WHEN game_id THEN (SELECT finished_at FROM games WHERE id = game_id) < ?1
            WHEN kind IN ('tournament', 'podium') THEN
                (SELECT phase IN ('over', 'cancelled') AND touched_at < ?2
                 FROM tournaments WHERE id = subject)
            ELSE kind != 'lobby' AND coalesce(guild_id, season_id) AND due_at < ?1 END
        """,
        *(before, results_before),
    )
