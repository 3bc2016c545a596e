"""Tournaments, their entrants and their pairings."""

import json
from collections.abc import Collection, Sequence

from bot.model.bells import Bell
from bot.model.games import Venue
from bot.model.servers import Deed
from bot.model.tournaments import (
    Entrant,
    Format,
    Halt,
    Outcome,
    Pairing,
    Paused,
    Phase,
    Plan,
    Status,
    Tournament,
)
from bot.store import timers
from bot.store.backups import UNDER_WAY
from bot.store.database import Reader, Transaction
from bot.store.games import terms_of, venue_of

_UNFINISHED = "phase NOT IN ('over', 'cancelled')"


async def load(db: Reader, tournament_id: int) -> Tournament | None:
    # One statement, so that a read outside a transaction can't see half a round.
    row = await db.one(
        """
        SELECT t.*,
            (SELECT json_group_array(json_array(e.user_id, m.name, status, seed, won, e.id))
             FROM entrants e
             LEFT JOIN members m ON m.user_id = e.user_id AND m.guild_id = t.guild_id
             WHERE tournament_id = t.id) AS entrants,
            (SELECT json_group_array(
                json_array(round, slot, first, second, outcome, played, game_id))
             FROM pairings WHERE tournament_id = t.id) AS pairings
        FROM tournaments t WHERE id = ?
        """,
        tournament_id,
    )
    if row is None:
        return None
    entrants = sorted(json.loads(row["entrants"]), key=lambda it: (it[3], it[5]))
    pairings = sorted(json.loads(row["pairings"]))
    kind, weekly = Format(row["format"]), bool(row["weekly"])
    phase, wake_at = Phase(row["phase"]), row["wake_at"]
    return Tournament(
        tournament_id,
        venue_of(row),
        Plan(
            row["name"],
            kind,
            row["asked_rounds"],
            terms_of(row),
            row["starts_at"],
            weekly,
            row["asked_end"],
            row["pushed_by"],
        ),
        phase,
        wake_at if wake_at is None or phase is Phase.SIGN_UP else db.moment().wall_at(wake_at),
        row["rounds"],
        row["halted"] and Halt(row["halted"]),
        row["paused"] and Paused(row["paused"]),
        bool(row["attended"]),
        [Entrant(it[0], it[1], Status(it[2]), it[3], bool(it[4])) for it in entrants],
        [
            Pairing(
                number, slot, first, second, outcome and Outcome(outcome), bool(played), game_id
            )
            for number, slot, first, second, outcome, played, game_id in pairings
        ],
        row["ends_at"],
    )


async def unfinished(db: Reader, guild_id: int) -> list[int]:
    sql = f"SELECT id FROM tournaments WHERE guild_id = ? AND {_UNFINISHED} ORDER BY id"
    return [row[0] for row in await db.all(sql, guild_id)]


async def weekly_venues(db: Reader) -> list[Venue]:
    rows = await db.all(f"SELECT * FROM tournaments WHERE weekly AND {_UNFINISHED}")
    return list(map(venue_of, rows))


async def latest(db: Reader, guild_id: int, most: int) -> list[int]:
    sql = "SELECT id FROM tournaments WHERE guild_id = ? ORDER BY id DESC LIMIT ?"
    return [row[0] for row in await db.all(sql, guild_id, most)]


async def entered_by(db: Reader, user_id: int) -> list[int]:
    rows = await db.all("SELECT tournament_id FROM entrants WHERE user_id = ?", user_id)
    return [row[0] for row in rows]


async def due(db: Reader) -> list[int]:
    """By the last heartbeat. Sign-up ends at a time of day, and the other phases in play time."""
    rows = await db.all(
        "SELECT id FROM tournaments WHERE wake_at IS NOT NULL AND paused IS NULL"
        " AND wake_at <= iif(phase = 'sign-up', ?, ?)",
        *db.play_time.heard,
    )
    return [row[0] for row in rows]


async def under_way(db: Reader) -> list[int]:
    rows = await db.all(f"SELECT id FROM tournaments WHERE {UNDER_WAY}", db.clock())
    return [row[0] for row in rows]


async def organiser(db: Reader, tournament_id: int) -> int | None:
    """The moderator who created or last edited it, or an earlier one of its weekly run."""
    moderator_id: int | None = await db.value(
        "SELECT moderator_id FROM tournaments this"
        " JOIN tournaments first USING (guild_id, name) JOIN deeds USING (guild_id)"
        " WHERE this.id = ? AND first.id <= this.id AND deed IN (?, ?)"
        " AND detail = cast(first.id AS TEXT) ORDER BY deeds.id DESC",
        *(tournament_id, Deed.CREATE, Deed.EDIT),
    )
    return moderator_id


async def finished_games(db: Reader, tournament_id: int) -> list[int]:
    sql = "SELECT id FROM games WHERE tournament_id = ? AND finished_at IS NOT NULL ORDER BY id"
    return [row[0] for row in await db.all(sql, tournament_id)]


async def blocked_pairs(db: Reader, tournament_id: int) -> set[frozenset[int]]:
    """The seeds of each two entrants, of whom one has blocked the other."""
    rows = await db.all(
        "SELECT a.seed, b.seed FROM entrants a JOIN blocks ON blocks.user_id = a.user_id"
        " JOIN entrants b ON b.tournament_id = ?1 AND b.user_id = blocked_id"
        " WHERE a.tournament_id = ?1",
        tournament_id,
    )
    return {frozenset(row) for row in rows}


async def threads(db: Reader, tournament_id: int, number: int) -> dict[int, int]:
    """Of a round's games that have one."""
    rows = await db.all(
        "SELECT id, channel_id FROM games WHERE tournament_id = ? AND round = ? AND parent_id",
        *(tournament_id, number),
    )
    return {row[0]: row[1] for row in rows}


async def reminders(db: Reader) -> dict[int, float]:
    rows = await db.all("SELECT id, remind_at FROM tournaments WHERE remind_at IS NOT NULL")
    return {row[0]: row[1] for row in rows}


async def set_reminder(tx: Transaction, tournament_id: int, at: float | None) -> None:
    await tx.run("UPDATE tournaments SET remind_at = ? WHERE id = ?", at, tournament_id)
    tx.bells.add(Bell.CALENDAR)


_PLAN = (
    "name, format, asked_rounds, ending, pace, rated, starts_at, weekly, asked_end, pushed_by",
    ", ".join("?" * 10),
)


def _flat(plan: Plan) -> tuple[object, ...]:
    name, kind, rounds, terms, *rest = plan
    return (name, kind, rounds, *terms, *rest)


async def create(tx: Transaction, venue: Venue, plan: Plan) -> int:
    return int(
        await tx.value(
            "INSERT INTO tournaments (guild_id, channel_id, place, phase, touched_at, {})"
            " VALUES (?, ?, ?, ?, ?, {}) RETURNING id".format(*_PLAN),
            *(*venue, Phase.SIGN_UP, tx.now, *_flat(plan)),
        )
    )


async def set_plan(tx: Transaction, tournament_id: int, plan: Plan) -> None:
    sql = "UPDATE tournaments SET ({}) = ({}) WHERE id = ?".format(*_PLAN)
    await tx.run(sql, *_flat(plan), tournament_id)


async def set_end(tx: Transaction, tournament_id: int, ends_at: float) -> None:
    await tx.run("UPDATE tournaments SET ends_at = ? WHERE id = ?", ends_at, tournament_id)


async def set_phase(
    tx: Transaction,
    tournament_id: int,
    phase: Phase,
    until: float | None,
    halted: Halt | None = None,
) -> None:
    now = tx.moment()
    if until is not None:
        await timers.watch(tx, now.play_at(until))
        tx.bells.add(Bell.CLOCK)
    wake_at = until if until is None or phase is Phase.SIGN_UP else now.play_at(until)
    await tx.run(
        "UPDATE tournaments SET phase = ?, wake_at = ?, halted = ?, touched_at = ?, began = ?"
        " WHERE id = ?",
        *(phase, wake_at, halted, *now, tournament_id),
    )


async def set_paused(tx: Transaction, tournament_id: int, why: Paused | None) -> None:
    await tx.run("UPDATE tournaments SET paused = ? WHERE id = ?", why, tournament_id)


async def set_attended(tx: Transaction, tournament_id: int, attended: bool) -> None:
    await tx.run("UPDATE tournaments SET attended = ? WHERE id = ?", attended, tournament_id)


async def begin_check_in_again(tx: Transaction, tournament_id: int, if_older_than: float) -> bool:
    row = await tx.one(
        "UPDATE tournaments SET wake_at = wake_at + ?1 - began, began = ?1"
        " WHERE id = ?2 AND phase = 'check-in' AND began < ?1 - ?3 RETURNING 1",
        *(tx.moment().play, tournament_id, if_older_than),
    )
    return row is not None


async def stop_repeating(tx: Transaction, guild_id: int, channel_id: int | None) -> None:
    await tx.run(
        "UPDATE tournaments SET weekly = 0"
        " WHERE guild_id = ? AND channel_id = coalesce(?, channel_id)",
        guild_id,
        channel_id,
    )


async def set_status(tx: Transaction, tournament_id: int, user_id: int, status: Status) -> None:
    await tx.run(
        "INSERT INTO entrants (tournament_id, user_id, status) VALUES (?1, ?2, ?3)"
        " ON CONFLICT DO UPDATE SET status = ?3, no_show = 0",
        *(tournament_id, user_id, status),
    )


async def set_seed(tx: Transaction, tournament_id: int, user_id: int, seed: int) -> None:
    sql = "UPDATE entrants SET seed = ? WHERE tournament_id = ? AND user_id = ?"
    await tx.run(sql, seed, tournament_id, user_id)


async def change_all(tx: Transaction, tournament_id: int, before: Status, after: Status) -> None:
    sql = "UPDATE entrants SET status = ? WHERE tournament_id = ? AND status = ?"
    await tx.run(sql, after, tournament_id, before)


async def set_no_show(tx: Transaction, tournament_id: int, seed: int) -> None:
    await tx.run(
        "UPDATE entrants SET status = 'out', no_show = 1"
        " WHERE tournament_id = ? AND seed = ? AND status = 'in'",
        *(tournament_id, seed),
    )


async def excuse_no_show(tx: Transaction, tournament_id: int, seed: int) -> None:
    await tx.run(
        "UPDATE entrants SET status = 'in', no_show = 0"
        " WHERE tournament_id = ? AND seed = ? AND no_show",
        *(tournament_id, seed),
    )


async def delete_entrant(tx: Transaction, tournament_id: int, user_id: int) -> None:
    sql = "DELETE FROM entrants WHERE tournament_id = ? AND user_id = ?"
    await tx.run(sql, tournament_id, user_id)


async def set_field(
    tx: Transaction, tournament_id: int, seeded: Sequence[int], rounds: int
) -> None:
    """These users, best first, and nobody else."""
    await tx.run("UPDATE tournaments SET rounds = ? WHERE id = ?", rounds, tournament_id)
    for seed, user_id in enumerate(seeded, 1):
        await set_seed(tx, tournament_id, user_id, seed)
    await tx.run("DELETE FROM entrants WHERE tournament_id = ? AND NOT seed", tournament_id)


async def set_winners(tx: Transaction, tournament_id: int, seeds: Collection[int]) -> None:
    await tx.run(
        "UPDATE entrants SET won = seed IN (SELECT value FROM json_each(?))"
        " WHERE tournament_id = ?",
        *(json.dumps(list(seeds)), tournament_id),
    )


async def put_pairing(tx: Transaction, tournament_id: int, pairing: Pairing) -> None:
    await tx.run(
        f"REPLACE INTO pairings (tournament_id, {', '.join(Pairing._fields)})"
        " VALUES (?,?,?,?,?,?,?,?)",
        *(tournament_id, *pairing),
    )
