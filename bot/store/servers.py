"""A server's defaults and choices, its bars and bans, its moderators' log, and its end."""

import json
from collections.abc import Collection

from bot.game.view import Ending
from bot.model.clock import Pace
from bot.model.people import ENGLISH
from bot.model.servers import Choice, Choices, Chosen, Deed, Defaults, Logged
from bot.store.database import Reader, Row, Transaction

_BATCH = 100


async def defaults(db: Reader, guild_id: int) -> Defaults:
    sql = "SELECT ending, iif(has_chosen_pace, pace, NULL), threads FROM servers WHERE guild_id = ?"
    row = await db.one(sql, guild_id)
    return _defaults(*row) if row else Defaults()


def _defaults(ending: str, pace: str | None, threads: int) -> Defaults:
    return Defaults(Ending(ending), Pace(pace) if pace else None, bool(threads))


async def set_defaults(tx: Transaction, guild_id: int, chosen: Defaults) -> None:
    await tx.run(
        "UPDATE servers SET ending = ?1, pace = coalesce(?2, pace), has_chosen_pace = ?2 NOT NULL,"
        " threads = ?3 WHERE guild_id = ?4",
        *(*chosen, guild_id),
    )


async def choices(db: Reader, guild_id: int) -> Choices:
    row = await db.one(
        f"SELECT {', '.join(Choices._fields)} FROM servers WHERE guild_id = ?", guild_id
    )
    return Choices(*row) if row else Choices()


async def choose(tx: Transaction, guild_id: int, chosen: Chosen) -> None:
    sql = f"UPDATE servers SET {chosen.choice.value} = ? WHERE guild_id = ?"
    await tx.run(sql, chosen.value, guild_id)


async def set_greeted(tx: Transaction, guild_id: int) -> bool:
    """False if it was before."""
    sql = (
        "INSERT INTO servers (guild_id, greeted) VALUES (?, 1)"
        " ON CONFLICT DO UPDATE SET greeted = 1 WHERE NOT greeted RETURNING 1"
    )
    return await tx.one(sql, guild_id) is not None


async def language(db: Reader, guild_id: int) -> str:
    sql = "SELECT coalesce(chosen_language, language) FROM servers WHERE guild_id = ?"
    return await db.value(sql, guild_id) or ENGLISH


async def set_language(tx: Transaction, guild_id: int, language: str) -> None:
    await tx.run(
        "INSERT INTO servers (guild_id, language) VALUES (?1, ?2)"
        " ON CONFLICT DO UPDATE SET language = ?2",
        guild_id,
        language,
    )


async def is_barred(db: Reader, guild_id: int, user_id: int | None) -> bool:
    return await _is_in(db, "bars", guild_id, user_id)


async def set_barred(tx: Transaction, guild_id: int, user_id: int, barred: bool) -> None:
    await _set_in(tx, "bars", guild_id, user_id, barred)


async def is_banned(db: Reader, guild_id: int, user_id: int | None) -> bool:
    return await _is_in(db, "bans", guild_id, user_id)


async def set_banned(tx: Transaction, guild_id: int, user_id: int, banned: bool) -> None:
    await _set_in(tx, "bans", guild_id, user_id, banned)


async def _is_in(db: Reader, table: str, guild_id: int, user_id: int | None) -> bool:
    sql = f"SELECT 1 FROM {table} WHERE guild_id = ? AND user_id = ?"
    return await db.one(sql, guild_id, user_id) is not None


async def _set_in(tx: Transaction, table: str, guild_id: int, user_id: int, is_in: bool) -> None:
    sql = (
        f"INSERT INTO {table} (guild_id, user_id) VALUES (?, ?)"
        if is_in
        else f"DELETE FROM {table} WHERE (guild_id, user_id) = (?, ?)"
    )
    await tx.run(sql, guild_id, user_id)


async def log(
    tx: Transaction, guild_id: int, by: int, deed: Deed, user_id: int | None, detail: str
) -> None:
    sql = (
        "INSERT INTO deeds (guild_id, at, moderator_id, deed, user_id, detail)"
        " VALUES (?, ?, ?, ?, ?, ?)"
    )
    await tx.run(sql, guild_id, tx.now, by, deed, user_id, detail)


async def is_logged(db: Reader, guild_id: int, deed: Deed, user_id: int, detail: str) -> bool:
    sql = "SELECT 1 FROM deeds WHERE guild_id = ? AND deed = ? AND user_id = ? AND detail = ?"
    return await db.one(sql, guild_id, deed, user_id, detail) is not None


async def log_size(db: Reader, guild_id: int) -> int:
    return int(await db.value("SELECT count(*) FROM deeds WHERE guild_id = ?", guild_id))


async def log_page(db: Reader, guild_id: int, offset: int, limit: int) -> list[Logged]:
    rows = await db.all(
        """
        SELECT d.at, d.moderator_id, a.name, d.deed, d.user_id, b.name, d.detail FROM deeds d
        LEFT JOIN members a ON a.user_id = d.moderator_id AND a.guild_id = d.guild_id
        LEFT JOIN members b ON b.user_id = d.user_id AND b.guild_id = d.guild_id
        WHERE d.guild_id = ? ORDER BY d.id DESC LIMIT ? OFFSET ?
        """,
        *(guild_id, limit, offset),
    )
    return [_logged(row) for row in rows]


def _logged(row: Row) -> Logged:
    at, moderator_id, moderator_name, deed, user_id, user_name, stored = row
    detail: int | Defaults | Chosen | None = None
    if deed == Deed.DEFAULTS:
        detail = _defaults(**json.loads(stored))
    elif deed == Deed.CHOICE:
        choice, value = json.loads(stored)
        detail = Chosen(Choice(choice), value)
    elif stored:
        detail = int(stored)
    return Logged(at, moderator_id, moderator_name, Deed(deed), user_id, user_name, detail)


async def set_present(tx: Transaction, guild_id: int, present: bool) -> None:
    sql = "UPDATE servers SET removed_at = iif(?, NULL, coalesce(removed_at, ?)) WHERE guild_id = ?"
    await tx.run(sql, present, tx.now, guild_id)


async def set_down(tx: Transaction, guild_id: int, is_down: bool) -> None:
    sql = "UPDATE servers SET down_since = iif(?, coalesce(down_since, ?), NULL) WHERE guild_id = ?"
    await tx.run(sql, is_down, tx.now, guild_id)


async def down_since(db: Reader, guild_id: int) -> float | None:
    at: float | None = await db.value("SELECT down_since FROM servers WHERE guild_id = ?", guild_id)
    return at


async def take_roll(tx: Transaction, present: Collection[int]) -> None:
    """The bot is on these servers and no others."""
    await tx.run(
        "UPDATE servers SET removed_at ="
        " iif(guild_id IN (SELECT value FROM json_each(?)), NULL, coalesce(removed_at, ?))",
        *(json.dumps(list(present)), tx.now),
    )


async def purge_some(tx: Transaction, removed_before: float) -> bool:
    """Delete a little of a server that the bot left long ago. False if there is none."""
    guild_id = await tx.value("SELECT guild_id FROM servers WHERE removed_at <= ?", removed_before)
    if guild_id is None:
        return False
    for table, key, of_server in (
        ("messages", "id", "guild_id = ?1"),
        ("games", "id", "guild_id = ?1"),
        (
            "standings",
            "season_id, user_id",
            "season_id IN (SELECT id FROM seasons WHERE guild_id = ?1)",
        ),
        ("seasons", "id", "guild_id = ?1"),
        ("challenges", "id", "guild_id = ?1"),
        ("members", "user_id, guild_id", "guild_id = ?1"),
        ("servers", "guild_id", "guild_id = ?1"),
    ):
        some = f"SELECT {key} FROM {table} WHERE {of_server} LIMIT {_BATCH}"
        if await tx.all(f"DELETE FROM {table} WHERE ({key}) IN ({some}) RETURNING 1", guild_id):
            break
    return True
