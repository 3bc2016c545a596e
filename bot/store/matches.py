"""Matches: a few games in a row between the same two."""

from bot.model.bells import Bell
from bot.model.games import Match
from bot.store.database import Reader, Transaction


async def create(tx: Transaction, guild_id: int, best_of: int) -> int:
    sql = "INSERT INTO matches (guild_id, best_of) VALUES (?, ?) RETURNING id"
    return int(await tx.value(sql, guild_id, best_of))


async def stop(tx: Transaction, match_id: int) -> None:
    await tx.run("UPDATE matches SET stopped = 1, due_after = NULL WHERE id = ?", match_id)


async def set_due(tx: Transaction, match_id: int, after_game: int | None) -> None:
    await tx.run("UPDATE matches SET due_after = ? WHERE id = ?", after_game, match_id)
    tx.bells.add(Bell.MATCHMAKER)


async def due(db: Reader) -> dict[int, int]:
    """Each match that is waiting for its next game, and the game that it has just had."""
    rows = await db.all("SELECT id, due_after FROM matches WHERE due_after IS NOT NULL")
    return {row[0]: row[1] for row in rows}


async def as_of(db: Reader, match_id: int, game_id: int) -> Match:
    rows = await db.all(
        "SELECT g.id, winner, reason != 'called-off' AND NOT voided AS counts,"
        " best_of, stopped OR voided AS stopped"
        " FROM games g JOIN matches m ON m.id = match_id WHERE match_id = ? ORDER BY g.id",
        match_id,
    )
    number = [row["id"] for row in rows].index(game_id) + 1
    # Seats alternate, so a game an odd number ago had them the other way round.
    winners = [
        None if row["winner"] is None else (row["winner"] + ago) % 2
        for ago, row in enumerate(reversed(rows[:number]))
        if row["counts"]
    ]
    next_id = rows[number]["id"] if number < len(rows) else None
    wins, stopped = (
        (winners.count(0), winners.count(1)),
        any(row["stopped"] for row in rows) and not next_id,
    )
    return Match(match_id, rows[0]["best_of"], number, len(winners), wins, next_id, bool(stopped))
