"""Each member's attempts at the puzzles, and the days that don't count against a streak."""

from bot.model.durations import DAY
from bot.model.puzzles import Attempt
from bot.store.database import Reader, Transaction

_MOST_DAYS_AWAY = 400  # Only a wrong clock makes more.


async def attempt(db: Reader, user_id: int, puzzle: int) -> Attempt | None:
    row = await db.one(
        "SELECT on_the_day, solved, misses, revealed FROM attempts"
        " WHERE user_id = ? AND puzzle = ?",
        user_id,
        puzzle,
    )
    return Attempt(bool(row[0]), bool(row[1]), row[2], bool(row[3])) if row else None


async def begin(tx: Transaction, user_id: int, puzzle: int, on_the_day: bool) -> None:
    sql = "INSERT OR IGNORE INTO attempts (user_id, puzzle, on_the_day) VALUES (?, ?, ?)"
    await tx.run(sql, user_id, puzzle, on_the_day)


async def add_miss(tx: Transaction, user_id: int, puzzle: int, line: str) -> None:
    await tx.run(
        "UPDATE attempts SET misses = misses + 1, last_miss = ?3"
        " WHERE user_id = ?1 AND puzzle = ?2 AND NOT solved AND last_miss IS NOT ?3",
        user_id,
        puzzle,
        line,
    )


async def start_again(tx: Transaction, user_id: int, puzzle: int) -> None:
    sql = "UPDATE attempts SET last_miss = NULL WHERE user_id = ? AND puzzle = ?"
    await tx.run(sql, user_id, puzzle)


async def set_solved(tx: Transaction, user_id: int, puzzle: int) -> None:
    sql = "UPDATE attempts SET solved = 1, last_miss = NULL WHERE user_id = ? AND puzzle = ?"
    await tx.run(f"{sql} AND NOT revealed", user_id, puzzle)


async def reveal(tx: Transaction, user_id: int, puzzle: int) -> None:
    """Only after a try."""
    sql = "UPDATE attempts SET revealed = 1 WHERE user_id = ? AND puzzle = ? AND (misses OR solved)"
    await tx.run(sql, user_id, puzzle)


async def set_shared(tx: Transaction, user_id: int, puzzle: int, channel_id: int | None) -> bool:
    """False if that is where it was last shared."""
    row = await tx.one(
        "UPDATE attempts SET shared_in = ?3"
        " WHERE user_id = ?1 AND puzzle = ?2 AND shared_in IS NOT ?3 RETURNING 1",
        user_id,
        puzzle,
        channel_id,
    )
    return row is not None


async def solved_on_their_day(db: Reader, user_id: int) -> set[int]:
    sql = "SELECT puzzle FROM attempts WHERE user_id = ? AND solved AND on_the_day"
    return {row[0] for row in await db.all(sql, user_id)}


async def solvers(db: Reader, guild_id: int, puzzle: int) -> int:
    """Among the members who have played anything on this server."""
    sql = (
        "SELECT count(*) FROM attempts a CROSS JOIN members m ON m.user_id = a.user_id"
        " WHERE a.puzzle = ? AND a.solved AND m.guild_id = ?"
    )
    return int(await db.value(sql, puzzle, guild_id))


async def days_away(db: Reader) -> set[int]:
    return {row[0] for row in await db.all("SELECT day FROM days_away")}


async def note_away(tx: Transaction, since: float) -> None:
    """The bot was out of reach from then until now."""
    for day in range(int(since // DAY), int(tx.now // DAY) + 1)[-_MOST_DAYS_AWAY:]:
        await tx.run("INSERT OR IGNORE INTO days_away (day) VALUES (?)", day)
