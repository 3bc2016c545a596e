"""Asking for the messages that are to a whole server. Delivery treats them as any other."""

from bot.model.messages import Kind, Urgency
from bot.store.database import Reader, Transaction

MERGES_FOR = 5  # seconds
# The first change in a while shows at once, and any that follow it wait to merge.
_MERGING = (
    f"wanted = wanted + 1, due_at = iif(wanted > shown, due_at, max(?1, due_at + {MERGES_FOR}))"
)
_AT_ONCE = "wanted = wanted + 1, due_at = iif(failures, due_at, ?1)"
_BEHIND = "wanted = wanted + 1, due_at = iif(wanted > shown, due_at, ?1)"


async def post(
    tx: Transaction,
    kind: Kind,
    guild_id: int,
    channel_id: int | None = None,
    *,
    subject: int | None = None,
    game_id: int | None = None,
    season_id: int | None = None,
) -> None:
    await tx.run(
        "INSERT OR IGNORE INTO messages"
        " (kind, guild_id, channel_id, subject, game_id, season_id, due_at, urgency)"
        " SELECT ?1, guild_id, ?3, ?4, ?5, ?6, ?7, ?8 FROM servers WHERE guild_id = ?2",
        *(kind, guild_id, channel_id, subject, game_id, season_id, tx.now),
        Urgency.COSMETIC if kind.is_lasting else Urgency.BOARD,
    )


async def is_asked_for(db: Reader, kind: Kind, guild_id: int) -> bool:
    sql = "SELECT 1 FROM messages WHERE guild_id = ? AND kind = ?"
    return await db.one(sql, guild_id, kind) is not None


async def redraw(tx: Transaction, kind: Kind, guild_id: int, subject: int) -> None:
    await tx.run(
        f"UPDATE messages SET {_BEHIND} WHERE guild_id = ?2 AND kind = ?3 AND subject = ?4",
        *(tx.now, guild_id, kind, subject),
    )


async def redraw_result(tx: Transaction, game_id: int) -> None:
    sql = f"UPDATE messages SET {_BEHIND} WHERE game_id = ?2 AND kind = 'result'"
    await tx.run(sql, tx.now, game_id)


async def redraw_lobby(tx: Transaction, guild_id: int) -> None:
    sql = f"UPDATE messages SET {_MERGING} WHERE guild_id = ?2 AND kind = 'lobby'"
    await tx.run(sql, tx.now, guild_id)


async def redraw_tournament(
    tx: Transaction, guild_id: int, tournament_id: int, at_once: bool = False
) -> None:
    await tx.run(
        f"UPDATE messages SET {_AT_ONCE if at_once else _MERGING}"
        " WHERE guild_id = ?2 AND kind = 'tournament' AND subject = ?3",
        *(tx.now, guild_id, tournament_id),
    )


async def redraw_countdowns(tx: Transaction) -> None:
    """The messages that say when a check-in or a break ends."""
    await tx.run(
        f"UPDATE messages SET {_AT_ONCE} WHERE kind IN ('tournament', 'check-in')"
        " AND (guild_id, subject) IN (SELECT guild_id, id FROM tournaments"
        " WHERE wake_at IS NOT NULL AND phase IN ('check-in', 'break'))",
        tx.now,
    )


async def try_lobbies(tx: Transaction, drawn_before: float) -> None:
    """No event tells the bot of a deleted message, so only an edit can find that out."""
    await tx.run(
        "UPDATE messages INDEXED BY notices SET wanted = wanted + 1, due_at = ?"
        " WHERE guild_id IS NOT NULL AND kind = 'lobby' AND wanted = shown AND due_at < ?",
        *(tx.now, drawn_before),
    )


async def park(tx: Transaction, row_id: int, until: float) -> None:
    """Leave one that was refused for good. A redraw tries it again, but not before `until`."""
    sql = "UPDATE messages SET shown = wanted, failures = 1, due_at = ? WHERE id = ?"
    await tx.run(sql, until, row_id)


async def send_in_channel(tx: Transaction, row_id: int) -> None:
    """For a notice whose DM was refused."""
    await tx.run("UPDATE messages SET plain = 1, nonce = NULL, sent_to = NULL WHERE id = ?", row_id)


async def retire_lobby(tx: Transaction, guild_id: int) -> None:
    await tx.run(
        "UPDATE messages SET kind = 'litter', guild_id = NULL, wanted = wanted + 1, failures = 0,"
        " due_at = ? WHERE guild_id = ? AND kind = 'lobby'",
        *(tx.now, guild_id),
    )
