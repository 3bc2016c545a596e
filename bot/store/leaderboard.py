"""Seasons, ratings and the table that they make."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from bot.model.durations import DAY
from bot.model.leaderboard import IDLE_DAYS, Season, Standing
from bot.store.database import Reader, Transaction

QUIET_DAYS = 7
FORM_GAMES = 5
# Of season ?1 at time ?2. Idle days stop counting once the whole season has gone quiet.
_IDLE_BEFORE = f"""(
    SELECT min(?2, coalesce(max(played_at) + {QUIET_DAYS * DAY}, 0)) - {IDLE_DAYS * DAY}
    FROM standings INDEXED BY standings_by_last_game WHERE season_id = ?1 AND listed)"""
_IS_BANNED = """EXISTS (SELECT 1 FROM bans
    WHERE bans.guild_id = (SELECT guild_id FROM seasons WHERE id = ?1) AND bans.user_id = {user})"""
_BATCH = 500


class Rating(NamedTuple):
    """Where a player stands after a game."""

    mu: float
    sigma: float
    rating: int
    change: int
    won: int
    lost: int
    drawn: int


class Entry(NamedTuple):
    """One player's part in one rated game."""

    number: int
    seat: int
    game_id: int
    season_id: int
    user_id: int
    played_at: float


async def season(db: Reader, guild_id: int, number: int | None = None) -> Season | None:
    """A server's season; by default the current one."""
    row = await db.one(
        "SELECT id, number, started_at, ended_at FROM seasons"
        " WHERE guild_id = ? AND number = coalesce(?, number) ORDER BY number DESC LIMIT 1",
        *(guild_id, number),
    )
    return Season(*row) if row else None


async def begin_season(tx: Transaction, guild_id: int) -> Season:
    """End the current season, if there is one, and begin the next."""
    sql = "UPDATE seasons SET ended_at = ? WHERE guild_id = ? AND ended_at IS NULL"
    await tx.run(sql, tx.now, guild_id)
    rows = await tx.all(
        "INSERT INTO seasons (guild_id, number, started_at)"
        " SELECT ?1, count(*) + 1, ?2 FROM seasons WHERE guild_id = ?1 RETURNING id, number",
        *(guild_id, tx.now),
    )
    return Season(rows[0]["id"], rows[0]["number"], tx.now, None)


async def next_number(tx: Transaction) -> int:
    return int(await tx.value("SELECT coalesce(max(number), 0) + 1 FROM ratings"))


async def rating_before(db: Reader, entry: Entry) -> Rating | None:
    row = await db.one(
        f"SELECT {', '.join(Rating._fields)} FROM ratings INDEXED BY ratings_by_player"
        " WHERE season_id = ? AND user_id = ? AND number < ? ORDER BY number DESC LIMIT 1",
        *(entry.season_id, entry.user_id, entry.number),
    )
    return Rating(*row) if row else None


async def put_rating(tx: Transaction, entry: Entry, rating: Rating) -> None:
    columns = Entry._fields + Rating._fields
    marks = ", ".join("?" * len(columns))
    await tx.run(f"REPLACE INTO ratings ({', '.join(columns)}) VALUES ({marks})", *entry, *rating)
    await _pass_on(tx, entry)


async def remove_game(tx: Transaction, game_id: int) -> int | None:
    """Returns its season, if it was rated."""
    sql = f"DELETE FROM ratings WHERE game_id = ? RETURNING {', '.join(Entry._fields)}"
    entries = [Entry(*row) for row in await tx.all(sql, game_id)]
    for entry in entries:
        await _pass_on(tx, entry)
    return entries[0].season_id if entries else None


async def stale_seasons(db: Reader, guild_id: int | None = None) -> list[int]:
    """Those with ratings that need recomputing, on one server or on all."""
    rows = await db.all(
        "SELECT id FROM seasons WHERE guild_id = coalesce(?, guild_id)"
        " AND id IN (SELECT season_id FROM ratings INDEXED BY stale_ratings WHERE stale)",
        guild_id,
    )
    return [row[0] for row in rows]


async def first_stale(db: Reader, season_id: int) -> tuple[list[Entry], int | None] | None:
    """A season's earliest game whose ratings need recomputing, and its winner."""
    rows = await db.all(
        f"SELECT {', '.join(Entry._fields)}, (SELECT winner FROM games WHERE id = game_id)"
        " FROM ratings WHERE number = (SELECT min(number) FROM ratings INDEXED BY stale_ratings"
        " WHERE stale AND season_id = ?) ORDER BY seat",
        season_id,
    )
    return ([Entry(*row[:-1]) for row in rows], rows[0][-1]) if rows else None


async def _pass_on(tx: Transaction, entry: Entry) -> None:
    """A rating has changed: so must the player's next, or their standing if it was the last."""
    following = await tx.one(
        "UPDATE ratings SET stale = 1 WHERE number = (SELECT min(number) FROM ratings"
        " INDEXED BY ratings_by_player WHERE season_id = ? AND user_id = ? AND number > ?)"
        " RETURNING 1",
        *(entry.season_id, entry.user_id, entry.number),
    )
    if following is None:
        await _restate(tx, entry.season_id, entry.user_id)


async def relist(tx: Transaction, season_id: int, user_id: int) -> None:
    """After a ban, or its lifting."""
    sql = "UPDATE standings SET listed = 0 WHERE season_id = ? AND user_id = ?"
    await tx.run(sql, season_id, user_id)
    await _restate(tx, season_id, user_id)


async def _restate(tx: Transaction, season_id: int, user_id: int) -> None:
    """Make a player's standing that of their latest rated game."""
    was_listed, ended_at = await tx.one(
        "DELETE FROM standings WHERE season_id = ?1 AND user_id = ?2"
        " RETURNING listed, (SELECT ended_at FROM seasons WHERE id = ?1)",
        *(season_id, user_id),
    ) or (False, None)
    await tx.run(
        f"""
        INSERT INTO standings (season_id, user_id, rating, won, lost, drawn, played_at, listed)
        SELECT season_id, user_id, rating, won, lost, drawn, played_at,
            played_at > {_IDLE_BEFORE} AND (?4 OR user_id > 0 AND ended_at IS NULL
                AND NOT {_IS_BANNED.format(user="?3")})
        FROM ratings INDEXED BY ratings_by_player JOIN seasons ON seasons.id = ?1
        WHERE season_id = ?1 AND user_id = ?3 ORDER BY ratings.number DESC LIMIT 1
        """,
        *(season_id, ended_at or tx.now, user_id, bool(was_listed)),
    )


_IDLE_PLAYERS = (
    "SELECT user_id FROM standings INDEXED BY standings_by_last_game"
    f" WHERE season_id = ?1 AND listed AND played_at <= {_IDLE_BEFORE}"
)


async def has_idle(db: Reader, season_id: int, now: float) -> bool:
    return await db.one(f"{_IDLE_PLAYERS} LIMIT 1", season_id, now) is not None


async def unlist_some_idle(tx: Transaction, season_id: int) -> None:
    await tx.run(
        "UPDATE standings SET listed = 0"
        f" WHERE season_id = ?1 AND user_id IN ({_IDLE_PLAYERS} LIMIT {_BATCH})",
        *(season_id, tx.now),
    )


async def over_time(
    db: Reader, season_id: int, user_id: int, games: int
) -> list[tuple[float, int]]:
    """A player's rating after each of their latest games, and before the first of those."""
    rows = await db.all(
        "SELECT played_at, rating, change FROM ratings INDEXED BY ratings_by_player"
        " WHERE season_id = ? AND user_id = ? ORDER BY number DESC LIMIT ?",
        *(season_id, user_id, games),
    )
    start = [(at, rating - change) for at, rating, change in rows[-1:]]
    return start + [(at, rating) for at, rating, _ in reversed(rows)]


async def run_of_wins(db: Reader, game_id: int, seat: int) -> int:
    """How many rated games in a row a player had won that season, up to and with this one."""
    sql = """
        WITH this AS (SELECT * FROM ratings WHERE game_id = ?1 AND seat = ?2)
        SELECT this.won - coalesce((
            SELECT r.won FROM ratings r INDEXED BY ratings_by_player
            JOIN games g ON g.id = r.game_id
            WHERE r.season_id = this.season_id AND r.user_id = this.user_id
                AND r.number <= this.number AND g.winner IS NOT r.seat
            ORDER BY r.number DESC LIMIT 1), 0)
        FROM this
    """
    return await db.value(sql, game_id, seat) or 0


async def season_last_changed_by(db: Reader, game_id: int) -> int | None:
    """Its season, unless that has had a rated game since."""
    season_id: int | None = await db.value(
        "SELECT season_id FROM ratings r WHERE game_id = ? AND NOT EXISTS"
        " (SELECT 1 FROM ratings WHERE number > r.number AND season_id = r.season_id)",
        game_id,
    )
    return season_id


async def size(db: Reader, season_id: int) -> int:
    return int(await db.value("SELECT total(players) FROM rungs WHERE season_id = ?", season_id))


async def page(db: Reader, season_id: int, offset: int, limit: int) -> list[Standing]:
    chosen = (
        "SELECT user_id FROM standings INDEXED BY standings_in_order"
        " WHERE season_id = ?1 AND listed = 1 ORDER BY rating DESC, user_id LIMIT ?2 OFFSET ?3"
    )
    return await _standings(db, chosen, season_id, limit, offset)


async def standing(db: Reader, season_id: int, user_id: int) -> Standing | None:
    return next(iter(await _standings(db, "?2", season_id, user_id)), None)


async def some(db: Reader, season_id: int, user_ids: Sequence[int]) -> list[Standing]:
    chosen = "SELECT value FROM json_each(?2)"
    return await _standings(db, chosen, season_id, json.dumps(user_ids))


async def _standings(db: Reader, users: str, *values: object) -> list[Standing]:
    rows = await db.all(
        f"""
        SELECT s.user_id, m.name,
            1 + (SELECT coalesce(sum(players), 0) FROM rungs r
                 WHERE r.season_id = ?1 AND r.rating > s.rating),
            s.rating, s.won, s.lost, s.drawn, s.listed,
            (SELECT coalesce(group_concat(outcome, ''), '') FROM (
                SELECT iif(g.winner IS NULL, 'D', iif(g.winner = r.seat, 'W', 'L')) AS outcome
                FROM ratings r INDEXED BY ratings_by_player JOIN games g ON g.id = r.game_id
                WHERE r.season_id = ?1 AND r.user_id = s.user_id
                ORDER BY r.number DESC LIMIT {FORM_GAMES})),
            {_IS_BANNED.format(user="s.user_id")}
        FROM standings s LEFT JOIN members m
            ON m.user_id = s.user_id AND m.guild_id = (SELECT guild_id FROM seasons WHERE id = ?1)
        WHERE s.season_id = ?1 AND s.user_id IN ({users}) ORDER BY s.rating DESC, s.user_id
        """,
        *values,
    )
    return [Standing(*row) for row in rows]
