"""Challenges, open and closed."""

from bot.model.bells import Bell
from bot.model.challenges import Challenge, State
from bot.model.clock import Pace
from bot.model.durations import DAY
from bot.model.games import Terms, Venue
from bot.store.database import Reader, Row, Transaction
from bot.store.games import terms_of, venue_of


def _challenge(row: Row, now: float) -> Challenge:
    """One whose time for a live game is up is daily, even before `turn_daily` has stored that."""
    terms, expires_at, live_until = terms_of(row), row["expires_at"], None
    if row["turns_daily"]:
        expires_at, live_until = row["created_at"] + DAY, expires_at
        if live_until <= (row["closed_at"] or now):
            terms, live_until = terms._replace(pace=Pace.DAILY), None
    return Challenge(
        row["id"],
        venue_of(row),
        terms,
        row["challenger_id"],
        row["challenger_name"],
        row["opponent_id"],
        row["opponent_name"],
        row["rematch_of"],
        State(row["state"]),
        row["created_at"],
        expires_at,
        bool(row["capped"]),
        row["game_id"],
        row["played_in"],
        bool(row["has_newcomer"]),
        (row["challenger_by_dm"] != 0, row["opponent_by_dm"] != 0),
        bool(row["queued"]),
        row["closed_at"],
        row["best_of"],
        live_until,
    )


async def _where(db: Reader, condition: str, *values: object) -> list[Challenge]:
    rows = await db.all(
        f"""
        SELECT c.*, a.name AS challenger_name, b.name AS opponent_name,
            (SELECT channel_id FROM games WHERE id = c.game_id) AS played_in,
            (SELECT by_dm FROM users WHERE user_id = c.challenger_id) AS challenger_by_dm,
            (SELECT by_dm FROM users WHERE user_id = c.opponent_id) AS opponent_by_dm,
            NOT (EXISTS (SELECT 1 FROM seats WHERE user_id = c.challenger_id)
                 AND EXISTS (SELECT 1 FROM seats WHERE user_id = c.opponent_id)) AS has_newcomer
        FROM challenges c
        LEFT JOIN members a ON a.user_id = c.challenger_id AND a.guild_id = c.guild_id
        LEFT JOIN members b ON b.user_id = c.opponent_id AND b.guild_id = c.guild_id
        WHERE {condition}
        """,
        *values,
    )
    return [_challenge(row, db.clock()) for row in rows]


async def load(db: Reader, challenge_id: int) -> Challenge | None:
    return next(iter(await _where(db, "c.id = ?", challenge_id)), None)


async def open_by(db: Reader, user_id: int) -> list[Challenge]:
    return await _where(db, "c.challenger_id = ? AND c.state = 'open'", user_id)


async def open_involving(db: Reader, user_id: int) -> list[Challenge]:
    return await _where(db, "c.state = 'open' AND ? IN (c.challenger_id, c.opponent_id)", user_id)


async def open_at(db: Reader, guild_id: int, channel_id: int | None) -> list[Challenge]:
    condition = "c.state = 'open' AND c.guild_id = ? AND c.channel_id = coalesce(?, c.channel_id)"
    return await _where(db, condition, guild_id, channel_id)


async def waiting(db: Reader, guild_id: int) -> list[Challenge]:
    """Those that anyone may accept, oldest first."""
    condition = "c.state = 'open' AND c.opponent_id IS NULL AND c.guild_id = ? ORDER BY c.id"
    return [it for it in await _where(db, condition, guild_id) if it.expires_at > db.clock()]


async def servers_with_a_queue(db: Reader) -> list[int]:
    """Those on which two are waiting at one pace, and at least one of them is in the queue."""
    rows = await db.all(
        "SELECT DISTINCT guild_id FROM challenges WHERE state = 'open' AND opponent_id IS NULL"
        " GROUP BY guild_id, pace HAVING count(*) > 1 AND max(queued)"
    )
    return [row[0] for row in rows]


async def involving(db: Reader, user_id: int) -> list[Challenge]:
    return await _where(db, "? IN (c.challenger_id, c.opponent_id)", user_id)


async def unaccepted_since(db: Reader, user_id: int, since: float) -> list[Challenge]:
    condition = "c.challenger_id = ? AND c.created_at > ? AND c.state != 'accepted'"
    return await _where(db, condition, user_id, since)


async def made_to(db: Reader, user_id: int, opponent_id: int) -> list[Challenge]:
    """Oldest first. Closed ones are kept for a day at least."""
    condition = "c.challenger_id = ? AND c.opponent_id = ? ORDER BY c.id"
    return await _where(db, condition, user_id, opponent_id)


async def past_expiry(db: Reader, now: float) -> list[Challenge]:
    """Those that are to be closed, or to turn daily."""
    return await _where(db, "c.state = 'open' AND c.expires_at <= ?", now)


async def create(
    tx: Transaction,
    venue: Venue,
    terms: Terms,
    capped: bool,
    challenger_id: int,
    opponent_id: int | None,
    rematch_of: int | None,
    expires_at: float,
    queued: bool,
    best_of: int,
    turns_daily: bool,
) -> Challenge:
    challenge_id = await tx.value(
        "INSERT INTO challenges (guild_id, channel_id, place, ending, pace, rated, capped,"
        " challenger_id, opponent_id, rematch_of, created_at, expires_at, queued, best_of,"
        " turns_daily) VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?) RETURNING id",
        *(*venue, *terms, capped, challenger_id, opponent_id, rematch_of, tx.now, expires_at),
        *(queued, best_of, turns_daily),
    )
    tx.bells.add(Bell.CLOCK)
    return (await _where(tx, "c.id = ?", challenge_id))[0]


async def turn_daily(tx: Transaction, challenge: Challenge) -> None:
    sql = "UPDATE challenges SET pace = 'daily', turns_daily = 0, expires_at = ? WHERE id = ?"
    await tx.run(sql, challenge.expires_at, challenge.id)


async def close(tx: Transaction, challenge_id: int, state: State, game_id: int | None) -> None:
    sql = "UPDATE challenges SET state = ?, game_id = ?, closed_at = ? WHERE id = ?"
    await tx.run(sql, state, game_id, tx.now, challenge_id)


async def forget_closed(tx: Transaction, before: float) -> None:
    """Not one that has only now lapsed, after an outage: its prompt has still to say so."""
    ended = "max(expires_at, coalesce(closed_at, 0))"
    await tx.run(f"DELETE FROM challenges WHERE state != 'open' AND {ended} < ?", before)


async def bring_back(tx: Transaction) -> None:
    """Those that were made under a host's clock that has since been put back."""
    await tx.run(
        "UPDATE challenges SET expires_at = expires_at - created_at + ?1, created_at = ?1"
        " WHERE created_at > ?1",
        tx.now,
    )
