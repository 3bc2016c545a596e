"""Names and personal settings."""

from typing import NamedTuple

from bot.model.people import ENGLISH, Person, Setting, Settings
from bot.store.database import Reader, Transaction


async def remember(tx: Transaction, guild_id: int, person: Person) -> None:
    await tx.run(
        "INSERT INTO members (user_id, guild_id, name) VALUES (?, ?, ?)"
        " ON CONFLICT DO UPDATE SET name = excluded.name",
        person.id,
        guild_id,
        person.name,
    )


async def rename(tx: Transaction, guild_id: int, person: Person) -> None:
    sql = "UPDATE members SET name = ? WHERE user_id = ? AND guild_id = ?"
    await tx.run(sql, person.name, person.id, guild_id)


class Known(NamedTuple):
    name: str | None
    language: str  # as Discord last gave it
    server_language: str
    chosen: str | None
    server_chosen: str | None


async def known(db: Reader, guild_id: int | None, user_id: int) -> Known:
    (row,) = await db.all(
        "SELECT (SELECT name FROM members WHERE user_id = ?1 AND guild_id = ?2),"
        " coalesce(u.language, ?3), coalesce(s.language, ?3), u.chosen_language, s.chosen_language"
        " FROM (SELECT 1) LEFT JOIN users u ON u.user_id = ?1"
        " LEFT JOIN servers s ON s.guild_id = ?2",
        *(user_id, guild_id, ENGLISH),
    )
    return Known(*row)


async def choose_language(tx: Transaction, user_id: int, language: str | None) -> None:
    await _set(tx, user_id, "chosen_language", language)


async def set_language(tx: Transaction, user_id: int, language: str) -> None:
    await _set(tx, user_id, "language", language)


async def settings(db: Reader, user_id: int) -> Settings:
    row = await db.one(f"SELECT {', '.join(Setting)} FROM users WHERE user_id = ?", user_id)
    return Settings(*map(bool, row)) if row else Settings()


async def choose(tx: Transaction, user_id: int, setting: Setting, on: bool) -> None:
    await _set(tx, user_id, setting.value, on)


async def games_played(db: Reader, user_id: int) -> int:
    return await db.value("SELECT games_played FROM users WHERE user_id = ?", user_id) or 0


async def set_games_played(tx: Transaction, user_id: int, count: int) -> None:
    await _set(tx, user_id, "games_played", count)


async def dm_channel(db: Reader, user_id: int) -> int | None:
    found: int | None = await db.value("SELECT dm_channel_id FROM users WHERE user_id = ?", user_id)
    return found


async def keep_dm_channel(tx: Transaction, user_id: int, channel_id: int | None) -> None:
    await _set(tx, user_id, "dm_channel_id", channel_id)


async def _set(tx: Transaction, user_id: int, column: str, value: int | str | None) -> None:
    await tx.run(
        f"INSERT INTO users (user_id, {column}) VALUES (?1, ?2)"
        f" ON CONFLICT DO UPDATE SET {column} = ?2",
        user_id,
        value,
    )
